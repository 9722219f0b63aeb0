#pragma once

#include "ttt/view/screen/text_fit.hpp"
#include "view/sentences.hpp"

namespace ttt::view {

[[nodiscard]] inline Names short_names(const Match& match, int width) {
  return {shorten(match.seats.x.name.text(), width), shorten(match.seats.o.name.text(), width)};
}

/// For sentences that will be wrapped: each name stays on one line.
[[nodiscard]] inline Names names_to_wrap(const Match& match, int width = 16) {
  const Names names = short_names(match, width);
  return {unbroken(names.x), unbroken(names.o)};
}

}  // namespace ttt::view
