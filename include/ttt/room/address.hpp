#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "ttt/model/match.hpp"

namespace ttt::room {

struct Address {
  UserId owner{};
  std::string room;
  bool is_hidden = false;  ///< A guest by SSH is told neither the room's name nor its owner.
};

/// Reads the name of one of this user's own rooms.
Result<Address, std::string> parse_own_address(std::string_view typed);

/// Reads "[USER/]ROOM". Without a user, the room is one of this user's own.
Result<Address, std::string> parse_address(std::string_view typed);

/// "alice/lunch"
[[nodiscard]] std::string to_string(const Address& address);

/// "the room alice/lunch", or only "the room" if the address is hidden.
[[nodiscard]] std::string room_phrase(const Address& address);

/// `$TTT_ROOM_DIR`, or /tmp.
[[nodiscard]] std::filesystem::path rooms_root();

/// The folder that holds a user's sockets.
[[nodiscard]] std::filesystem::path folder_of(UserId owner);

}  // namespace ttt::room
