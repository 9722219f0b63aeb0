#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "ttt/room/address.hpp"
#include "ttt/room/visit.hpp"

// A user's rooms are in `folder_of` that user. Anyone may take that name first in a shared /tmp,
// and the user's rooms then go in a folder whose name has a random ending.
namespace ttt::room {

/// The folder that holds this room, or else the one that would. Empty if its owner has none.
[[nodiscard]] std::optional<std::filesystem::path> folder_for(const Address& address);

/// Like `folder_for`, but makes the folder if need be. Throws if it cannot.
[[nodiscard]] std::filesystem::path make_folder_for(const Address& own_address);

/// Whose rooms a folder with this name claims to hold.
[[nodiscard]] std::optional<UserId> claimed_owner(const std::filesystem::path& folder);

/// A file beside the socket, which stays for as long as the host is expected back.
[[nodiscard]] std::string lock_name(const std::string& room);

/// The answer of a room whose seat is taken, or which is not open to this user. It seldom changes
/// while the room's socket is the same one, so a screen that keeps looking seldom wakes that host.
struct SettledRoom {
  std::filesystem::file_time_type opened;
  std::chrono::steady_clock::time_point asked;
  std::optional<Listing> listing;
};
using SettledRooms = std::map<std::string, SettledRoom>;  ///< The key is the room's address.

/// Asks every room whether it is open to this user, or with a name only the rooms of that name.
[[nodiscard]] std::vector<OpenRoom> scan_rooms(const std::string& name, const std::stop_token& stop,
                                               SettledRooms& settled);

}  // namespace ttt::room
