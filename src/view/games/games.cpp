#include "ttt/view/games/games.hpp"

#include "games/ultimate.hpp"
#include "ttt/model/games/renju.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

Line vanished(const Match& match, const Board& before, Scheme scheme) {
  const auto faded = fading_cell(before);
  if (!faded || match.round.board().at(*faded)) {
    return std::nullopt;
  }
  return text::format("{} vanishes from {}.", symbol(before.turn()),
                      label(*faded, scheme, before.rules()));
}

Line next_to_vanish(const Board& board, Scheme scheme) {
  if (const auto fading = fading_cell(board)) {
    return text::format("The {} on {} goes next.", symbol(board.at(*fading).value()),
                        label(*fading, scheme, board.rules()));
  }
  if (board.is_over() && !board.winner()) {
    return text::format("That was move {}, the last.", board.move_count());
  }
  return std::nullopt;
}

Line made_line(const Match& match, const Board& before, Scheme /*scheme*/) {
  return match.round.winner() ? player(match, before.turn()) + " has made three in a row." : Line{};
}

Line forbidden_to_x(const Board& board, Scheme scheme) {
  const std::vector<Cell> cells = forbidden_cells(board);
  return cells.empty() || board.turn() != Mark::X
             ? Line{}
             : text::format("Forbidden to X: {}.", in_order(cells, scheme, board.rules(), ", "));
}

// clang-format off
constexpr auto views = std::to_array<GameView>({
    {.game = Game::Classic,
     .thumbnail = " X | O |   "
                  "---+---+---"
                  "   | X | O "
                  "---+---+---"
                  "   |   | X "},
    {.game = Game::Ultimate,
     .description = "Win three small boards in a row. The square you take sends your opponent to "
                    "the board in that place.",
     .goal = "3 boards in a row win",
     .details = "A board that is won or full is closed, and whoever is sent there may play in any "
                "open one. With none left it is a draw.",
     .picture = "...|...|###  A top right\n"
                "...|...|###  square sends\n"
                "...|...|###  the reply to\n"
                "---+---+---  the top right\n"
                "...|..X|...  board.\n"
                "...|...|...\n"
                "...|...|...\n",
     .thumbnail = "X.O|.X.|..O"
                  "---+---+---"
                  ".O.|XXX|O.X"
                  "---+---+---"
                  "O..|.XO|.O.",
     .cell_form = "a board and a square",
     .short_form = ", or the square alone where you have no choice of board",
     .sequel = board_taken, .situation = board_to_play, .preview = board_sent_to,
     .printed = printed_small_boards, .spoken = spoken_small_boards, .paint = paint_small_boards,
     .is_boxed = true},
    {.game = Game::Vanishing,
     .description = "Three in a row wins, but you keep only three marks: your fourth makes your "
                    "oldest vanish.",
     .details = "It goes before lines are counted, and its cell is taken until then. After 100 "
                "moves it is a draw.",
     .picture = "X X .      . X X\n"
                "O . O  ->  O . O\n"
                ". X O      . X O\n"
                "No line: the oldest has gone.\n",
     .thumbnail = " x | O |   "
                  "---+---+---"
                  " O | X | X "
                  "---+---+---"
                  "   |   | O ",
     .sequel = vanished, .situation = next_to_vanish},
    {.game = Game::Misere,
     .description = "Whoever makes three in a row loses. Leave your opponent nowhere else to go.",
     .goal = "3 in a row loses",
     .details = "A full board without a line is a draw.",
     .picture = "X X .      X X X\n"
                "O O X  ->  O O X\n"
                "X O O      X O O\n"
                "The last move loses.\n",
     .thumbnail = " X | X | ? "
                  "---+---+---"
                  " O | O | X "
                  "---+---+---"
                  " X | O | O ",
     .losing_move = "makes three in a row", .sequel = made_line},
});

constexpr GameView standard_view{
    .description = "Exactly five in a row wins. Six or more count for nothing.",
    .goal = "Exactly 5 in a row wins",
    .details = "A line runs across, down or diagonally. A full board without one is a draw."};

constexpr GameView renju_view{
    .description = "Five in a row wins. X may not make six, two fours or two open threes: # marks "
                   "those cells.",
    .goal = "5 in a row wins, by renju",
    .details = "A move that makes exactly five is never forbidden, and O also wins with six or "
               "more. A three counts only if X could make an open four of it by a move that is not "
               "forbidden.",
    .situation = forbidden_to_x};

constexpr std::string_view large_thumbnail = "X . O . . ."
                                             ". X O . O ."
                                             ". . X O . ."
                                             ". O . X . ."
                                             ". . . . X .";
// clang-format on

}  // namespace

const GameView& view_of(const Rules& rules) {
  if (rules.rule() != Rule::Freestyle) {
    return rules.rule() == Rule::Renju ? renju_view : standard_view;
  }
  return row_for(rules.game(), views);
}

std::string goal(const Rules& rules) {
  const std::string own{view_of(rules).goal};
  return own.empty() ? text::format("{} in a row wins", rules.win_length()) : own;
}

std::string description_of(const Rules& rules) {
  return needs_explaining(rules) ? std::string{view_of(rules).description}
                                 : text::format("{}, on {}.", goal(rules), to_string(rules.size()));
}

std::string_view thumbnail_of(const Rules& rules) {
  return is_large(rules) ? large_thumbnail : view_of(rules.freestyle()).thumbnail;
}

std::string rules_text(const Rules& rules) {
  if (needs_explaining(rules)) {
    return description_of(rules) + " " + std::string{view_of(rules).details};
  }
  const bool has_longer_lines = std::max(rules.rows(), rules.columns()) > rules.win_length();
  const std::string longer = text::format(" So does {} or more.", rules.win_length() + 1);
  return text::format(
      "Take turns to mark a free cell. {}: across, down or diagonally.{} A full board without one "
      "is a draw.",
      goal(rules), has_longer_lines ? longer : "");
}

std::string printed_board(const Board& board, Scheme scheme) {
  return view_of(board.rules()).printed(board, scheme);
}

std::string spoken_board(const Board& board, Scheme scheme) {
  const std::string text = view_of(board.rules()).spoken(board, scheme);
  return text.empty() ? "The board is empty.\n" : text;
}

}  // namespace ttt::view
