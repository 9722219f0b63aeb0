#include "ttt/room/door.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <tuple>

#include "os/local_socket.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

constexpr mode_t folder_mode = 0755;
constexpr mode_t socket_mode = 0666;  // Anyone may knock; the host decides by peer credentials.
constexpr mode_t lock_mode = 0600;

std::string lock_name(const std::string& room) { return "." + room + ".lock"; }

/// Only its owner can change a folder that passes, or in a sticky /tmp put another in its place.
Result<os::FileDescriptor, Unreachable> open_folder(UserId owner) {
  const std::filesystem::path path = folder_of(owner);
  os::FileDescriptor folder{open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)};
  struct stat status {};
  if ((folder ? fstat(folder.get(), &status) : lstat(path.c_str(), &status)) != 0) {
    return Unreachable::Closed;
  }
  if (!S_ISDIR(status.st_mode) || UserId{status.st_uid} != owner ||
      (status.st_mode & (S_IWGRP | S_IWOTH)) != 0) {
    return Unreachable::Unsafe;
  }
  if (!folder) {
    return Unreachable::Closed;
  }
  return folder;
}

std::optional<UserId> peer_of(const os::FileDescriptor& socket) {
  const auto user = os::peer_user(socket);
  return user ? std::optional{UserId{*user}} : std::nullopt;
}

}  // namespace

std::optional<Door> Door::claim(const std::string& room) {
  const std::filesystem::path path = folder_of(own_user());
  if (mkdir(path.c_str(), folder_mode) != 0 && errno != EEXIST) {
    throw std::runtime_error{"cannot make " + path.string() + ": " + os::last_error().message() +
                             "; set TTT_ROOM_DIR to a folder that all players can write to"};
  }
  auto folder = open_folder(own_user());
  if (!folder) {
    throw std::runtime_error{unsafe_folder_message(own_user())};
  }
  std::ignore = fchmod(folder->get(), folder_mode);  // A strict umask would shut guests out.
  os::FileDescriptor lock{
      openat(folder->get(), lock_name(room).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, lock_mode)};
  if (!lock) {
    os::fail("lock the room in " + path.string());
  }
  if (!os::try_lock(lock)) {
    return std::nullopt;
  }
  return Door{room, *std::move(folder), std::move(lock)};
}

Door::Door(std::string room, os::FileDescriptor folder, os::FileDescriptor lock)
    : room_{std::move(room)}, folder_{std::move(folder)}, lock_{std::move(lock)} {
  unlinkat(folder_.get(), room_.c_str(), 0);
  listener_ = os::listen_at(folder_of(own_user()) / room_);
  if (!listener_ || fchmodat(folder_.get(), room_.c_str(), socket_mode, 0) != 0) {
    os::fail("open a socket for the room " + room_);
  }
}

Door::~Door() {
  if (lock_) {
    unlinkat(folder_.get(), room_.c_str(), 0);
  }
  if (lock_ && for_good_) {
    unlinkat(folder_.get(), lock_name(room_).c_str(), 0);
  }
}

std::optional<Caller> Door::accept() const {
  os::FileDescriptor socket = os::accept_from(listener_);
  const auto user = socket ? peer_of(socket) : std::nullopt;
  return user ? std::optional{Caller{std::move(socket), *user}} : std::nullopt;
}

Result<os::FileDescriptor, Unreachable> knock(const Address& address) {
  const auto folder = open_folder(address.owner);
  if (!folder) {
    return folder.error();
  }
  // A link could point this process at a socket that is no room at all.
  struct stat status {};
  const bool present =
      fstatat(folder->get(), address.room.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0;
  if (present && (!S_ISSOCK(status.st_mode) || UserId{status.st_uid} != address.owner)) {
    return Unreachable::Unsafe;
  }
  os::FileDescriptor socket =
      present ? os::connect_to(folder_of(address.owner) / address.room) : os::FileDescriptor{};
  if (!socket) {
    const bool awaited = faccessat(folder->get(), lock_name(address.room).c_str(), F_OK, 0) == 0;
    return awaited ? Unreachable::HostAway : Unreachable::Closed;
  }
  if (peer_of(socket) != address.owner) {
    return Unreachable::Unsafe;
  }
  return socket;
}

std::string unsafe_folder_message(UserId owner) {
  return folder_of(owner).string() + " is not safe: it and its sockets must belong to " +
         login_name(owner).text() +
         ", and only they may write to it; remove it, or set TTT_ROOM_DIR";
}

}  // namespace ttt::room
