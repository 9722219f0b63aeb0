#pragma once

#include <string>

#include "ttt/view/screen/canvas.hpp"

// The marks and the title at the top of menus and forms.
namespace ttt::view {

/// The title's row. The screen's own rows follow it.
[[nodiscard]] int title_row(Size window);

void paint_masthead(Canvas& canvas, const std::string& title);

}  // namespace ttt::view
