#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/room/address.hpp"

// A room's place in the file system: a socket, and a lock beside it, in a folder that only its
// owner can write to.
namespace ttt::room {

class HomeLock;

struct Caller {
  os::FileDescriptor socket;
  UserId user{};  ///< The caller's user, from the socket's peer credentials.
};

/// The socket on which a host listens. Only one process at a time holds a room's door.
class Door {
 public:
  /// Takes the room's door, and replaces a stale socket. Empty if a running host holds it. Throws
  /// if the folder is unsafe.
  static std::optional<Door> claim(const std::string& room);

  Door(const Door&) = delete;
  Door(Door&&) = default;
  Door& operator=(const Door&) = delete;
  Door& operator=(Door&&) = delete;
  ~Door();

  [[nodiscard]] int descriptor() const { return listener_.get(); }
  [[nodiscard]] std::optional<Caller> accept() const;

  /// Puts the socket and its folder back if they have been removed. `descriptor` may change.
  void mend();

  /// Tells guests who are trying to reconnect that the host will not be back, by removing the
  /// lock's file. Otherwise that file stays, as the sign that it is worth waiting.
  void close_for_good() { for_good_ = true; }

 private:
  Door(std::string room, std::shared_ptr<HomeLock> home_lock)
      : room_{std::move(room)}, home_lock_{std::move(home_lock)} {}

  /// False if another host holds the room.
  bool bind();
  [[nodiscard]] bool holds_lock() const;

  std::string room_;
  std::shared_ptr<HomeLock> home_lock_;
  std::filesystem::path path_;  ///< The path of the room's folder.
  os::FileDescriptor folder_;
  os::FileDescriptor lock_;
  os::FileDescriptor listener_;
  bool for_good_ = false;
};

enum class Unreachable {
  Closed,    ///< There is no such room.
  HostAway,  ///< Its host went without closing it.
  Unsafe,    ///< The folder or the socket is not its supposed owner's alone.
};

/// Connects without blocking, and checks who is listening.
Result<os::FileDescriptor, Unreachable> knock(const Address& address);

[[nodiscard]] std::string unsafe_folder_message(UserId owner);

}  // namespace ttt::room
