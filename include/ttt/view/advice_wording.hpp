#pragma once

#include <cstddef>
#include <string>

#include "ttt/model/advice.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"

// Hints and reviews in words. An estimate is always worded as one.
namespace ttt::view {

[[nodiscard]] std::string hint_line(const Hint& hint, Scheme scheme, const Rules& rules);

/// One move of the round under review, numbered, with what is known about it. A marked move takes
/// three lines.
[[nodiscard]] std::string review_line(const Match& match, const Review& review, std::size_t move,
                                      Scheme scheme);

[[nodiscard]] std::string review_summary(const Match& match, const Review& review);

}  // namespace ttt::view
