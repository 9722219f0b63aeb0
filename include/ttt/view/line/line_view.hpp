#pragma once

#include "ttt/text/line_splitter.hpp"
#include "ttt/view/frontend_view.hpp"

namespace ttt::view {

/// The game as prompts and printed boards, with no escape sequences.
class LineView final : public FrontendView {
 public:
  /// At a terminal, a line is dealt with as it is typed. From a pipe, it waits for its prompt.
  explicit LineView(bool at_terminal) : LineView{at_terminal, print} {}
  /// Without `grid` it prints no boards, for speech and braille.
  LineView(bool at_terminal, std::function<void(std::string_view)> output, bool grid = true);
};

}  // namespace ttt::view
