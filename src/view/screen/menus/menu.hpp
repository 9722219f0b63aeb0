#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

struct MenuItem {
  std::string label;
  std::string detail;
  bool needs_detail = false;  ///< Otherwise it is left out in a narrow window.
};

/// A list to choose from, by keys or mouse.
struct Menu {
  std::string title;
  std::vector<MenuItem> items;
  std::size_t selected = 0;
  /// If set, so many at the top grow upwards into rows kept free, and leave the rest in place.
  std::optional<std::size_t> late_items;
  std::string message;
};

/// Adds the keys that move the selection.
[[nodiscard]] Screen menu_screen(Menu menu, const std::string& help, std::vector<Control> controls,
                                 const Context& context);

}  // namespace ttt::view
