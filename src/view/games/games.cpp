#include "view/games/games.hpp"

#include "ttt/view/printed_board.hpp"
#include "view/games/ultimate.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

Line vanished(const Match& match, const Board& before, Scheme scheme) {
  const auto faded = fading_cell(before);
  if (!faded || match.round.board().at(*faded)) {
    return std::nullopt;
  }
  return symbol(before.turn()) + " vanishes from " + label(*faded, scheme, before.rules()) + ".";
}

Line next_to_vanish(const Board& board, Scheme scheme) {
  if (const auto fading = fading_cell(board)) {
    return "The " + symbol(board.at(*fading).value()) + " on " +
           label(*fading, scheme, board.rules()) + " goes next.";
  }
  if (board.is_over() && !board.winner()) {
    return "That was move " + std::to_string(board.move_count()) + ", the last.";
  }
  return std::nullopt;
}

Line made_line(const Match& match, const Board& before, Scheme /*scheme*/) {
  return match.round.winner() ? player(match, before.turn()) + " has made three in a row." : Line{};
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

constexpr std::string_view large_thumbnail = "X . O . . ."
                                             ". X O . O ."
                                             ". . X O . ."
                                             ". O . X . ."
                                             ". . . . X .";
// clang-format on

}  // namespace

const GameView& view_of(const Rules& rules) { return row_for(rules.game(), views); }

std::string goal(const Rules& rules) {
  const std::string own{view_of(rules).goal};
  return own.empty() ? std::to_string(rules.win_length()) + " in a row wins" : own;
}

std::string description_of(const Rules& rules) {
  return needs_explaining(rules) ? std::string{view_of(rules).description}
                                 : goal(rules) + ", on " + to_string(rules.size()) + ".";
}

std::string_view thumbnail_of(const Rules& rules) {
  return is_large(rules) ? large_thumbnail : view_of(rules).thumbnail;
}

std::string rules_text(const Rules& rules) {
  if (needs_explaining(rules)) {
    return description_of(rules) + " " + std::string{view_of(rules).details};
  }
  const bool has_longer_lines = std::max(rules.rows(), rules.columns()) > rules.win_length();
  const std::string longer = " So does " + std::to_string(rules.win_length() + 1) + " or more.";
  return "Take turns to mark a free cell. " + goal(rules) + ": across, down or diagonally." +
         (has_longer_lines ? longer : "") + " A full board without one is a draw.";
}

std::string printed_board(const Board& board, Scheme scheme) {
  return view_of(board.rules()).printed(board, scheme);
}

std::string spoken_board(const Board& board, Scheme scheme) {
  const std::string text = view_of(board.rules()).spoken(board, scheme);
  return text.empty() ? "The board is empty.\n" : text;
}

}  // namespace ttt::view
