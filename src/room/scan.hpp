#pragma once

#include <stop_token>

#include "ttt/room/visit.hpp"

namespace ttt::room {

/// Asks every room whether it is open to this user, or with a name only the rooms of that name.
[[nodiscard]] std::vector<OpenRoom> scan_rooms(const std::string& name,
                                               const std::stop_token& stop);

}  // namespace ttt::room
