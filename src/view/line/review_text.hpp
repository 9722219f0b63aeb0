#pragma once

#include <string>

#include "ttt/model/advice.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

namespace ttt::view {

/// Every move of the round, the chances and the turning point, as whole lines.
[[nodiscard]] std::string review_text(const Match& match, const Review& review, Scheme scheme,
                                      bool grid);

}  // namespace ttt::view
