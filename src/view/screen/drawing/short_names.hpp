#pragma once

#include "ttt/view/screen/text_fit.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

/// Two names that the locale could only draw as the same question marks give way to the defaults.
[[nodiscard]] inline Names legible_names(const Match& match) {
  const Names names = names_of(match);
  const bool confusable = names.x != names.o && drawable(names.x) == drawable(names.o);
  return confusable ? Names{default_name(Mark::X).text(), default_name(Mark::O).text()} : names;
}

[[nodiscard]] inline Names short_names(const Match& match, int width) {
  const Names names = legible_names(match);
  return {shorten(names.x, width), shorten(names.o, width)};
}

/// For sentences that will be wrapped: each name stays on one line.
[[nodiscard]] inline Names names_to_wrap(const Match& match, int width = 16) {
  const Names names = short_names(match, width);
  return {unbroken(names.x), unbroken(names.o)};
}

}  // namespace ttt::view
