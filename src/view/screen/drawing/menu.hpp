#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/widgets.hpp"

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
  std::vector<KeyHint> keys;
};

void paint_menu(Canvas& canvas, const Menu& menu);

/// Moves the selection, and returns whether the selected item is to be opened.
bool press_in_menu(Menu& menu, const Key& key, Size window);

}  // namespace ttt::view
