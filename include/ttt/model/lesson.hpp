#pragma once

#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"

// Which moves explain a verdict, and which of them is the point.
namespace ttt {

/// The line with which this move ends the round. In Ultimate it joins the middles of small boards.
[[nodiscard]] Segment last_line(const Board& board, Cell cell);

/// How much a move of this kind gains. Zero is for one that needs no answer.
[[nodiscard]] int force_of(Idea idea);

/// Whether the moves go on until one side has won.
[[nodiscard]] bool ends_in_win(const Continuation& line);

/// The index of the move that the others lead up to. In a win, that is the idea that ends the
/// round, such as two threats at once. Otherwise it is the first move, unless a greater and lasting
/// gain follows.
[[nodiscard]] std::size_t crux_of(const Continuation& line);

/// The moves that show what was wrong with a move: its punishment, or what it missed.
struct Lesson {
  bool is_punishment = false;  ///< True if the line starts after the move, and not in its place.
  Continuation line;
};

[[nodiscard]] Lesson lesson_of(const Review& review, std::size_t move);

/// Whether the move is marked, or is the turning point although nobody could have seen that.
[[nodiscard]] inline bool has_lesson(const Review& review, std::size_t move) {
  return move < review.moves.size() && (review.moves[move].grade || review.turning_point == move);
}

}  // namespace ttt
