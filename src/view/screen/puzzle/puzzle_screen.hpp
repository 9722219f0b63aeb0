#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

[[nodiscard]] Screen puzzle_screen(const PuzzleCourse& course, std::optional<Scheme> scheme);

}  // namespace ttt::view
