#pragma once

#include <string>
#include <vector>

#include "ttt/model/match.hpp"

namespace ttt::room {

[[nodiscard]] UserId own_user();

/// By login name, or by number. The error names the first that is unknown.
Result<std::vector<UserId>, std::string> find_users(const std::vector<std::string>& names);

/// The user's login name, or the user's number if there is no name fit to show.
[[nodiscard]] Name login_name(UserId user);

}  // namespace ttt::room
