#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ttt/model/match.hpp"

namespace ttt::room {

[[nodiscard]] UserId own_user();

/// By login name, or by number. The error names the first that is unknown.
Result<std::vector<UserId>, std::string> find_users(const std::vector<std::string>& names);

/// The number, for a user that has no name fit to show.
[[nodiscard]] Name login_name(UserId user);

}  // namespace ttt::room
