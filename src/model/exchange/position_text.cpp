#include "model/exchange/position_text.hpp"

#include "model/games/ultimate.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

/// The small boards, and then the last two words.
std::vector<std::string> ultimate_words(std::string_view typed) {
  std::string folded = text::fold(typed);
  std::ranges::replace(folded, '/', ' ');
  return text::split_list(folded);
}

/// Returns the cause if the squares cannot be a small board's.
std::optional<std::string> fill_small_board(BoardState& state, int board,
                                            const std::string& squares) {
  const std::string name = "board " + std::to_string(board + 1);
  if (squares.size() != 9 || squares.find_first_not_of("xo.-_") != std::string::npos) {
    return name + " is " + text::quote(squares) + "; write nine of X, O and .";
  }
  for (int square = 0; const char sign : squares) {
    const Cell cell = ultimate::cell_of(board, square++);
    if (const auto mark = mark_words.find(std::string{sign})) {
      state.marks[*mark].set(static_cast<std::size_t>(state.rules.index_of(cell)));
      ++state.move_count;
    }
  }
  const auto own = static_cast<std::uint16_t>(ultimate::only(board));
  for (const Mark mark : both_marks) {
    if (ultimate::has_line(ultimate::squares_of(state, board, mark))) {
      state.boards_won[mark] |= own;
      state.boards_closed |= own;
    }
  }
  if (squares.find_first_not_of("xo") == std::string::npos) {
    state.boards_closed |= own;
  }
  return (state.boards_won.x & state.boards_won.o) != 0
             ? std::optional{name + " has a line of X and one of O"}
             : std::nullopt;
}

/// A board keeps the last move rather than where it leads, so this finds one that leads there.
std::optional<std::string> send_to(BoardState& state, const std::string& word) {
  const int target = text::parse_number<int>(word).value_or(0) - 1;
  if (target < 0 || target > 8) {
    return "the board to play is " + text::quote(word) + "; write 1 to 9, or - for any";
  }
  if ((state.boards_closed & ultimate::only(target)) != 0) {
    return "board " + word + " is closed; write - for any open one";
  }
  for (int board = 0; board < 9; ++board) {
    if ((ultimate::squares_of(state, board, other(state.turn)) & ultimate::only(target)) != 0) {
      state.recent.front() =
          static_cast<std::uint8_t>(state.rules.index_of(ultimate::cell_of(board, target)) + 1);
      return std::nullopt;
    }
  }
  return "no move of " + symbol(other(state.turn)) + " can have led to board " + word;
}

}  // namespace

std::string position_text(const Board& board) {
  const Rules& rules = board.rules();
  const bool by_boards = rules.game() == Game::Ultimate;
  std::string text;
  for (const Cell place : rules.cells()) {
    const auto mark = board.at(by_boards ? ultimate::cell_of(place.row, place.column) : place);
    text += (place.column == 0 && place.row > 0 ? "/" : "") + (mark ? mark_words[*mark] : ".");
  }
  const auto sent_to = by_boards ? ultimate::only_board(board) : std::nullopt;
  const bool has_choice =
      !sent_to || (board.state().boards_closed | ultimate::only(*sent_to)) == ultimate::all_nine;
  return by_boards ? text + " " + mark_words[board.turn()] + " " +
                         (has_choice ? "-" : std::to_string(*sent_to + 1))
                   : text;
}

bool is_ultimate_position(std::string_view text) {
  const std::vector<std::string> words = ultimate_words(text);
  return words.size() > 2 && words.front().size() > 7 && text.find('/') != std::string_view::npos &&
         words[words.size() - 2].size() == 1 && words.back().size() <= 2;
}

Result<Board, std::string> parse_ultimate_position(std::string_view text) {
  const std::vector<std::string> words = ultimate_words(text);
  const auto turn = words.size() == 11 ? mark_words.find(words[9]) : std::nullopt;
  if (!turn) {
    return std::string{
        "an Ultimate position is nine boards joined by /, then x or o for the side to move, then "
        "the board to play or -"};
  }
  BoardState state{.rules = Rules::of(Game::Ultimate), .turn = *turn};
  for (int board = 0; board < 9; ++board) {
    if (const auto cause = fill_small_board(state, board, words[static_cast<std::size_t>(board)])) {
      return *cause;
    }
  }
  const std::size_t own = state.marks[*turn].count();
  if (const std::size_t others = state.marks[other(*turn)].count();
      others != own && others != own + 1) {
    return "the counts of marks are wrong: " + std::to_string(state.marks.x.count()) + " X and " +
           std::to_string(state.marks.o.count()) + " O, with " + symbol(*turn) + " to move";
  }
  if (ultimate::has_line(state.boards_won[*turn])) {
    return "play went on after " + symbol(*turn) + " had won";
  }
  if (ultimate::has_line(state.boards_won[other(*turn)])) {
    state.winner = other(*turn);
  }
  state.is_drawn = !state.winner && state.boards_closed == ultimate::all_nine;
  const bool has_choice = words.back() == "-" || state.winner || state.is_drawn;
  if (const auto cause = has_choice ? std::nullopt : send_to(state, words.back())) {
    return *cause;
  }
  return Board::set_up(state);
}

}  // namespace ttt
