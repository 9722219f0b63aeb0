#include "ttt/room/door.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <stdexcept>
#include <tuple>

#include "ttt/os/file_lock.hpp"
#include "ttt/os/files.hpp"
#include "ttt/os/local_socket.hpp"
#include "ttt/room/folders.hpp"
#include "ttt/room/home_lock.hpp"
#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

constexpr mode_t folder_mode = 0755;
constexpr mode_t socket_mode = 0666;  // Anyone may knock; the host decides by peer credentials.
constexpr mode_t lock_mode = 0600;

/// Only its owner can change a folder that passes, or in a sticky /tmp put another in its place.
Result<os::FileDescriptor, Unreachable> open_folder(const std::filesystem::path& path,
                                                    UserId owner) {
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

}  // namespace

std::optional<Door> Door::claim(const std::string& room) {
  Door door{room, HomeLock::take(room)};
  return door.home_lock_ && door.bind() ? std::optional{std::move(door)} : std::nullopt;
}

bool Door::bind() {
  const std::filesystem::path path = make_folder_for({own_user(), room_});
  auto folder = open_folder(path, own_user());
  if (!folder) {
    throw std::runtime_error{unsafe_folder_message(own_user())};
  }
  std::ignore = fchmod(folder->get(), folder_mode);  // Whatever the umask.
  flock(folder->get(), LOCK_SH | LOCK_NB);           // systemd-tmpfiles leaves such a folder alone.
  if (!holds_lock()) {
    os::FileDescriptor lock{
        openat(folder->get(), lock_name(room_).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, lock_mode)};
    if (!lock) {
      os::fail("lock the room in " + path.string());
    }
    if (!os::try_lock(lock)) {
      return false;
    }
    lock_ = std::move(lock);
  }
  path_ = path;
  folder_ = *std::move(folder);
  unlinkat(folder_.get(), room_.c_str(), 0);
  os::FileDescriptor listener = os::listen_at(path_ / room_);
  if (!listener || fchmodat(folder_.get(), room_.c_str(), socket_mode, 0) != 0) {
    os::fail("open a socket for the room " + room_);
  }
  listener_ = std::move(listener);
  return true;
}

bool Door::holds_lock() const {
  return lock_ && os::identity_of(path_ / lock_name(room_)) == os::identity_of(lock_);
}

void Door::mend() {
  try {
    if (!for_good_ && (!holds_lock() || !os::identity_of(path_ / room_))) {
      bind();
    }
  } catch (const std::runtime_error&) {
    return;  // Those who are in the room play on, and the next wake-up tries again.
  }
}

Door::~Door() {
  if (!holds_lock()) {
    return;
  }
  unlinkat(folder_.get(), room_.c_str(), 0);
  if (for_good_) {
    unlinkat(folder_.get(), lock_name(room_).c_str(), 0);
  }
}

std::optional<Caller> Door::accept() const {
  os::FileDescriptor socket = os::accept_from(listener_);
  const auto user = socket ? os::peer_user(socket) : std::nullopt;
  return user ? std::optional{Caller{std::move(socket), UserId{*user}}} : std::nullopt;
}

Result<os::FileDescriptor, Unreachable> knock(const Address& address) {
  const std::filesystem::path path = folder_for(address).value_or(folder_of(address.owner));
  const auto folder = open_folder(path, address.owner);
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
  os::FileDescriptor socket = present ? os::connect_to(path / address.room) : os::FileDescriptor{};
  if (!socket) {
    const bool awaited = faccessat(folder->get(), lock_name(address.room).c_str(), F_OK, 0) == 0;
    return awaited ? Unreachable::HostAway : Unreachable::Closed;
  }
  if (os::peer_user(socket) != static_cast<std::uint32_t>(address.owner)) {
    return Unreachable::Unsafe;
  }
  return socket;
}

std::string unsafe_folder_message(UserId owner) {
  return text::format(
      "{} is not safe: it and its sockets must belong to {}, and only they may write to it; remove "
      "it, or set TTT_ROOM_DIR",
      folder_of(owner).string(), login_name(owner).text());
}

}  // namespace ttt::room
