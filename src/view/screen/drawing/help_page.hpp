#pragma once

#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/widgets.hpp"

namespace ttt::view {

struct HelpPage {
  std::string title;
  std::string text;
  std::string_view picture;  ///< Lines in which X and O are marks.
  std::vector<KeyHint> keys;
};

/// How far the page can scroll in this window.
[[nodiscard]] int hidden_lines(const HelpPage& page, Size window);

void paint_help(Canvas& canvas, const HelpPage& page, int first_line);

/// The first line after a key. Empty if the key closes the page.
[[nodiscard]] std::optional<int> press_in_help(const HelpPage& page, int first_line, const Key& key,
                                               Size window);

}  // namespace ttt::view
