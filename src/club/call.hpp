#pragma once

#include "ttt/club/client.hpp"

namespace ttt::club {

/// Gives a connection that the club has greeted, and starts the club first if need be. Throws, with
/// the cause, if it cannot.
[[nodiscard]] room::Connection call_club(const Hello& hello);

}  // namespace ttt::club
