#include "games/ultimate.hpp"
#include "terminal/text_fit.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

/// A won board is one large mark, and the squares that may be played carry their labels.
std::string ultimate_square(const Board& board, Cell cell, Scheme scheme) {
  const int square = ultimate::square_of(cell);
  if (const auto owner = ultimate::owner_of(board, ultimate::board_of(cell))) {
    return {std::string_view{owner == Mark::X ? "\\ / X / \\" : "/-\\|O|\\-/"}.at(
        static_cast<std::size_t>(square))};
  }
  if (const auto mark = board.at(cell)) {
    return symbol(*mark);
  }
  if (board.objection_to(cell)) {
    return ".";
  }
  return scheme == Scheme::Coordinates ? "+" : place_label(square, scheme);
}

}  // namespace

Line board_taken(const Match& match, const Board& before, Scheme scheme) {
  const Step& step = match.round.moves().back();
  if (step.board.state().boards_won == before.state().boards_won) {
    return std::nullopt;
  }
  return text::format("{} takes board {}.", player(match, step.by),
                      place_label(ultimate::board_of(step.cell.value()), scheme));
}

Line board_to_play(const Board& board, Scheme scheme) {
  if (const auto small = ultimate::only_board(board)) {
    return text::format("{} must play in board {}.", symbol(board.turn()),
                        place_label(*small, scheme));
  }
  return board.is_over() ? Line{} : symbol(board.turn()) + " may play in any open board.";
}

Line board_sent_to(const Match& match, Cell cell, Scheme scheme) {
  const auto next = match.round.board().play(cell);
  if (!next || next->is_over()) {
    return std::nullopt;
  }
  const auto small = ultimate::only_board(*next);
  return label(cell, scheme, next->rules()) +
         (small ? text::format(" sends {} to {}.", name_of(match, next->turn()),
                               unbroken("board " + place_label(*small, scheme)))
                : text::format(" gives {} a free choice.", name_of(match, next->turn())));
}

std::string printed_small_boards(const Board& board, Scheme scheme) {
  const bool axes = scheme == Scheme::Coordinates;
  const std::string margin = axes ? "  " : "";
  std::string text = axes ? "    1 2 3   4 5 6   7 8 9\n" : "";
  for (const Cell cell : board.rules().cells()) {
    for (int across = 0; cell.column == 0 && cell.row % 3 == 0 && across < 3; ++across) {
      text += text::format("{}--[{}{}", across == 0 ? margin + "+" : "",
                           place_label(cell.row + across, scheme), across == 2 ? "]--+\n" : "]--+");
    }
    text += cell.column == 0 && axes ? std::to_string(cell.row + 1) + " " : "";
    text += (cell.column % 3 == 0 ? "| " : "") + ultimate_square(board, cell, scheme) +
            (cell.column == 8 ? " |\n" : " ");
  }
  return text + margin + "+-------+-------+-------+\n";
}

std::string spoken_small_boards(const Board& board, Scheme scheme) {
  std::string text;
  for (int small = 0; small < 9; ++small) {
    std::vector<Cell> squares = board.rules().cells();
    std::erase_if(squares, [&](Cell cell) { return ultimate::board_of(cell) != small; });
    std::string marks = marks_among(squares, board, scheme);
    if ((board.state().boards_closed & ultimate::only(small)) != 0) {
      const auto owner = ultimate::owner_of(board, small);
      marks = owner ? "won by " + symbol(*owner) : "full";
    }
    text += marks.empty() ? "" : text::format("Board {}: {}.\n", place_label(small, scheme), marks);
  }
  return text;
}

}  // namespace ttt::view
