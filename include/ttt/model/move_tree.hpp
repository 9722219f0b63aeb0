#pragma once

#include <span>
#include <string>
#include <vector>

#include "ttt/model/board.hpp"

namespace ttt {

/// The lines of play from a position, with their notes. A line is named by its moves from the root.
struct MoveTree {
  Cell move;         ///< The move that led here. At the root it means nothing.
  std::string note;  ///< Lines of printable text, each with its newline.
  std::vector<MoveTree> next;

  bool operator==(const MoveTree&) const = default;
};

/// The position after these moves, which are added as far as they are new.
MoveTree& grow(MoveTree& tree, std::span<const Cell> moves);

/// Null if the tree has no such line.
[[nodiscard]] const MoveTree* follow(const MoveTree& tree, std::span<const Cell> moves);

/// These moves, and then the first of each position's until there is none.
[[nodiscard]] std::vector<Cell> to_its_end(const MoveTree& tree, std::vector<Cell> moves);

/// Cuts each line off where it cannot be played from this board. Returns how many were.
int prune(MoveTree& tree, const Board& board);

/// Adds any text to the note, without what a terminal might obey.
void add_note(MoveTree& tree, std::string_view text);

}  // namespace ttt
