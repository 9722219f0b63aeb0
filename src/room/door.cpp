#include "ttt/room/door.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>

#include "ttt/os/file_lock.hpp"
#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

constexpr mode_t folder_mode = 0755;
constexpr mode_t socket_mode = 0666;  // Anyone may knock; the host decides by the kernel's word.
constexpr mode_t lock_mode = 0600;

std::string lock_name(const std::string& room) { return "." + room + ".lock"; }

/// All later work goes through this descriptor, so the folder that was checked is the one used.
Result<os::FileDescriptor, Unreachable> open_folder(UserId owner) {
  os::FileDescriptor folder{open(folder_of(owner).c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC)};
  struct stat status {};
  if (!folder || fstat(folder.get(), &status) != 0) {
    return Unreachable::Closed;
  }
  if (!S_ISDIR(status.st_mode) || UserId{status.st_uid} != owner ||
      (status.st_mode & (S_IWGRP | S_IWOTH)) != 0) {
    return Unreachable::Unsafe;
  }
  return folder;
}

os::FileDescriptor new_socket() {
  os::FileDescriptor made{socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  if (!made) {
    os::fail("make a socket");
  }
  return made;
}

/// Calls `bind` or `connect`. The path through /proc fits a socket address however deep the
/// folder is.
template <typename Call>
bool call_at(Call call, const os::FileDescriptor& socket, const os::FileDescriptor& folder,
             const std::string& room) {
  sockaddr_un address{.sun_family = AF_UNIX};
  const std::string path = "/proc/self/fd/" + std::to_string(folder.get()) + "/" + room;
  path.copy(std::data(address.sun_path), sizeof address.sun_path - 1);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the socket interface demands it.
  return call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

std::optional<UserId> peer_of(const os::FileDescriptor& socket) {
  ucred credentials{};
  socklen_t size = sizeof credentials;
  return getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &credentials, &size) == 0
             ? std::optional{UserId{credentials.uid}}
             : std::nullopt;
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
  fchmodat(folder->get(), ".", folder_mode, 0);  // A strict umask would shut guests out.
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
    : room_{std::move(room)},
      folder_{std::move(folder)},
      lock_{std::move(lock)},
      listener_{new_socket()} {
  unlinkat(folder_.get(), room_.c_str(), 0);
  if (!call_at(bind, listener_, folder_, room_) ||
      fchmodat(folder_.get(), room_.c_str(), socket_mode, 0) != 0 ||
      listen(listener_.get(), SOMAXCONN) != 0) {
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
  os::FileDescriptor socket{
      accept4(listener_.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC)};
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
  os::FileDescriptor socket = new_socket();
  if (!present || !call_at(connect, socket, *folder, address.room)) {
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
