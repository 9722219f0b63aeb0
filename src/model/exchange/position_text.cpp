#include "ttt/model/exchange/position_text.hpp"

#include <sstream>

#include "ttt/model/games/ultimate.hpp"
#include "ttt/model/position.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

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
  const std::string name = text::format("board {}", board + 1);
  if (squares.size() != 9 || squares.find_first_not_of("xo.-_") != std::string::npos) {
    return text::format("{} is {}; write nine of X, O and .", name, text::quote(squares));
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
    return text::format("the board to play is {}; write 1 to 9, or - for any", text::quote(word));
  }
  if ((state.boards_closed & ultimate::only(target)) != 0) {
    return text::format("board {} is closed; write - for any open one", word);
  }
  for (int board = 0; board < 9; ++board) {
    if ((ultimate::squares_of(state, board, other(state.turn)) & ultimate::only(target)) != 0) {
      state.recent.front() =
          static_cast<std::uint8_t>(state.rules.index_of(ultimate::cell_of(board, target)) + 1);
      return std::nullopt;
    }
  }
  return text::format("no move of {} can have led to board {}", symbol(other(state.turn)), word);
}

struct GridRow {
  std::string cells;
  bool is_in_threes =
      false;  ///< Wider gaps, or bars, follow its third and sixth cells than any other.
};

/// Empty for a blank line or a rule. Line mode shows a number in each square that can be played.
std::optional<GridRow> grid_row(const std::string& line) {
  GridRow row;
  std::vector<int> gaps{0};  // Before each cell.
  for (const char32_t sign : text::decode(text::fold(line))) {
    if (sign == U'x' || sign == U'o') {
      row.cells += static_cast<char>(sign);
    } else if (std::u32string_view{U".-_·123456789"}.find(sign) != std::u32string_view::npos) {
      row.cells += '.';
    } else if (std::u32string_view{U" |│┃║"}.find(sign) != std::u32string_view::npos) {
      gaps.back() += sign == U' ' ? 1 : 2;
      continue;
    } else {
      return std::nullopt;
    }
    gaps.push_back(0);
  }
  if (row.cells.size() != 9) {
    return std::nullopt;
  }
  row.is_in_threes =
      std::min(gaps[3], gaps[6]) > std::max({gaps[1], gaps[2], gaps[4], gaps[5], gaps[7], gaps[8]});
  return row;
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
  return by_boards ? text::format("{} {} {}", text, mark_words[board.turn()],
                                  has_choice ? "-" : std::to_string(*sent_to + 1))
                   : text;
}

std::string position_with_turn(const Board& board) {
  const bool has_turn = board.rules().game() == Game::Ultimate;
  return position_text(board) + (has_turn ? "" : " " + mark_words[board.turn()]);
}

Result<Board, std::string> parse_position_with_turn(std::string_view text, const Rules& rules) {
  if (rules.game() == Game::Ultimate) {
    return parse_ultimate_position(text);
  }
  const auto [rows, side] = text::split_word(text);
  const auto turn = mark_words.find(side);
  if (!turn) {
    return std::string{"the position's rows must be followed by x or o, for the side to move"};
  }
  auto board =
      parse_position(rows, {rules.game(), rules.win_length(), rules.rule(), Mark::X, turn});
  if (board && board->rules() != rules) {
    return "the position is not on a board of " + to_string(rules.size());
  }
  return board;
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
    return text::format("the counts of marks are wrong: {} X and {} O, with {} to move",
                        state.marks.x.count(), state.marks.o.count(), symbol(*turn));
  }
  if (ultimate::has_line(state.boards_won[*turn])) {
    return text::format("play went on after {} had won", symbol(*turn));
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

std::optional<std::string> ultimate_grid_as_position(std::string_view text, Mark opener,
                                                     bool is_known_as_ultimate) {
  std::string cells;
  bool is_parted = true;
  std::string rows_before_gaps;
  std::string sent_to = "-";
  std::istringstream lines{std::string{text::trim(text)}};
  for (std::string line; std::getline(lines, line);) {
    // OpenSpiel ends a grid with these two lines, and counts the boards from zero.
    if (line.starts_with("Forced board") || line.starts_with("Current player")) {
      const auto board = text::parse_number<int>(text::trim(line.substr(line.find(':') + 1)));
      sent_to = line.starts_with('F') && board < 9 && board ? std::to_string(*board + 1) : sent_to;
    } else if (const auto row = grid_row(line)) {
      cells += row->cells;
      is_parted = is_parted && row->is_in_threes;
    } else if (line.find_first_of("xoXO.") != std::string::npos) {
      return std::nullopt;
    } else {
      rows_before_gaps += std::to_string(cells.size() / 9);
    }
  }
  if (cells.size() != 81 || !(is_known_as_ultimate || is_parted || rows_before_gaps == "36")) {
    return std::nullopt;
  }
  std::string position;
  for (const Cell place : Rules::of(Game::Ultimate).cells()) {
    const Cell cell = ultimate::cell_of(place.row, place.column);
    position += place.column == 0 && place.row > 0 ? "/" : "";
    position += cells.at(static_cast<std::size_t>(Rules::of(Game::Ultimate).index_of(cell)));
  }
  const auto lead = std::ranges::count(cells, 'x') - std::ranges::count(cells, 'o');
  const Mark turn = lead == 0 ? opener : (lead > 0 ? Mark::O : Mark::X);
  position += text::format(" {} ", mark_words[turn]);
  // A board that the player has chosen freely, and not yet played in, is no part of a position.
  return position + (parse_ultimate_position(position + sent_to) ? sent_to : "-");
}

}  // namespace ttt
