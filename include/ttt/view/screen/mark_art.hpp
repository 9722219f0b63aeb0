#pragma once

#include <string>
#include <vector>

#include "ttt/model/mark.hpp"
#include "ttt/view/screen/geometry.hpp"

namespace ttt::view {

/// A large X or O as the rows of a cell of this size, which is at least three rows high. It is
/// drawn in half blocks, or without Unicode in its own letter.
[[nodiscard]] std::vector<std::string> mark_art(Mark mark, Size cell, bool unicode);

}  // namespace ttt::view
