#include "screen/match/match.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "ttt/model/games/games.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

constexpr std::size_t max_typed = 12;

bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

/// French and Belgian keyboards give their digits only with Shift.
char32_t azerty_digit(char32_t character) {
  for (const std::u32string_view row : {U"à&é\"'(-è_ç", U"à&é\"'(§è!ç"}) {
    if (const std::size_t digit = row.find(character); digit < row.size()) {
      return U'0' + static_cast<char32_t>(digit);
    }
  }
  return character;
}

/// With edges labelled by letters, a row and a column in digits can mean only one cell too.
Result<Cell, CellError> parse_typed(const BoardUi& ui, const Board& board) {
  const Rules& rules = board.rules();
  const std::string typed = text::encode(ui.typed);
  const auto cell = parse_move(typed, ui.scheme, board);
  const bool in_digits =
      !cell && labels_edges(ui.scheme, rules) && cell.error().written_in == Scheme::Coordinates;
  return in_digits ? parse_cell(typed, Scheme::Coordinates, rules) : cell;
}

bool is_in_reach(const Board& board, Cell cell) {
  return board.objection_to(cell).value_or(MoveError::Taken) == MoveError::Taken;
}

void follow_typing(BoardUi& ui, const Board& board) {
  const auto typed = parse_typed(ui, board);
  if (const auto cell = typed ? *typed : middle_of_typed_board(ui, board)) {
    ui.cursor = *cell;
    ui.focus.reset();
  }
}

void type(BoardUi& ui, char32_t character, const Board& board) {
  const bool idle_space = character == U' ' && (ui.typed.empty() || ui.typed.ends_with(U' '));
  const auto is_cell = [&](char32_t it) {
    return parse_cell(text::encode(it), ui.scheme, board.rules());
  };
  if (widest_label(ui.scheme, board.rules()) == 1 && ui.typed.size() == 1 &&
      is_cell(ui.typed.front()) && is_cell(character)) {
    ui.typed.clear();  // Two such characters can only be a change of mind.
  }
  if (!idle_space && ui.typed.size() < max_typed) {
    ui.typed += character;
    follow_typing(ui, board);
  }
}

std::optional<Cell> enter_cell(BoardUi& ui, const Board& board, const Layout& layout) {
  if (ui.typed.empty()) {
    ui.focus.reset();  // A cursor that has scrolled out of sight is only brought back.
    return is_in_sight(layout, ui.cursor) ? std::optional{ui.cursor} : std::nullopt;
  }
  if (const auto middle = middle_of_typed_board(ui, board)) {
    // The first Enter asks for the square. A second plays the cursor's, and a closed board is
    // refused.
    const bool asks = ui.typed.size() == 1 && is_in_reach(board, *middle);
    ui.typed = asks ? ui.typed + U'-' : U"";
    return asks ? std::nullopt : middle;
  }
  const auto cell = parse_typed(ui, board);
  const std::string typed = text::encode(std::exchange(ui.typed, {}));
  if (!cell) {
    ui.message = {cell_error_line(typed, cell.error(), ui.scheme, board.rules()), bold};
    return std::nullopt;
  }
  return *cell;
}

std::optional<Cell> click(BoardUi& ui, const Rules& rules, const Key& key, const Layout& layout) {
  const auto cell = cell_under(layout, rules, key.point);
  if (!cell || cell != cell_under(layout, rules, key.pressed_at.value_or(key.point))) {
    return std::nullopt;
  }
  ui.cursor = *cell;
  ui.typed.clear();
  return cell;
}

/// To the nearest cell that way which is in reach, keeping to its line if it can.
Cell moved(const Board& board, Cell cursor, Direction direction) {
  const auto ahead = [&](Cell cell) {
    return (cell.row - cursor.row) * direction.rows +
           (cell.column - cursor.column) * direction.columns;
  };
  std::vector<Cell> cells = board.rules().cells();
  std::erase_if(cells, [&](Cell cell) { return ahead(cell) <= 0 || !is_in_reach(board, cell); });
  const auto nearest = std::ranges::min_element(cells, {}, [&](Cell cell) {
    return std::pair{
        std::abs(direction.rows == 0 ? cell.row - cursor.row : cell.column - cursor.column),
        ahead(cell)};
  });
  return nearest != cells.end() ? *nearest : cursor;
}

std::string cell_keys(Scheme scheme, const Rules& rules) {
  if (scheme == Scheme::Coordinates) {
    return "row,col";
  }
  if (own_notation(scheme, rules) != nullptr) {
    return place_label(0, scheme) + "-" + place_label(8, scheme);
  }
  return label({}, scheme, rules) + "-" + last_label(scheme, rules);
}

}  // namespace

std::optional<Cell> middle_of_typed_board(const BoardUi& ui, const Board& board) {
  const Rules& rules = board.rules();
  if (own_notation(ui.scheme, rules) == nullptr || parse_typed(ui, board)) {
    return std::nullopt;
  }
  const auto middle =
      parse_cell(text::encode(ui.typed) + place_label(4, ui.scheme), ui.scheme, rules);
  return middle ? std::optional{*middle} : std::nullopt;
}

bool has_typed_move(const BoardUi& ui, const Board& board) {
  const auto cell = parse_typed(ui, board);
  return cell && *cell == ui.cursor && !board.objection_to(*cell);
}

Controls cell_controls(Scheme scheme, const Rules& rules) {
  const std::string keys = cell_keys(scheme, rules);
  const std::string form = cell_form(scheme, rules) + short_form(scheme, rules);
  Controls controls{
      {keys + " or arrows", "choose", 6},
      {.key = keys, .help = text::format("Choose a cell: type {}.", form)},
      {.key = "Arrows",
       .help = scheme == Scheme::Letter ? "Move the cursor." : "Move the cursor, as do hjkl."},
      {"Enter", "play", 1, "Play the chosen cell. A click plays one too."}};
  for (Control& control : controls) {
    control.for_turn = true;
  }
  return controls;
}

Cell cursor_on(const Board& board, Cell cursor) {
  if (board.is_over() || is_in_reach(board, cursor)) {
    return cursor;
  }
  const auto is_off_centre = [](Cell cell) { return cell.row % 3 != 1 || cell.column % 3 != 1; };
  return std::ranges::min(legal_moves(board), {}, is_off_centre);
}

std::optional<Direction> direction_of(const Key& key, bool vi_keys) {
  const auto is = [&](Kind arrow, char32_t letter) {
    return key.kind == arrow || (vi_keys && key.is(letter)) ? 1 : 0;
  };
  const Direction direction{is(Kind::Down, U'j') - is(Kind::Up, U'k'),
                            is(Kind::Right, U'l') - is(Kind::Left, U'h')};
  return direction.rows + direction.columns != 0 ? std::optional{direction} : std::nullopt;
}

Key interpret_key(BoardUi& ui, const Rules& rules, Key key) {
  const bool after_column = ui.scheme == Scheme::Letter && is_large(rules) && !ui.typed.empty() &&
                            !is_digit(ui.typed.front());
  const bool may_be_hyphen =
      after_column || (own_notation(ui.scheme, rules) != nullptr && ui.typed.size() == 1);
  if (key.kind == Kind::Character && (ui.scheme == Scheme::Number || after_column) &&
      !(may_be_hyphen && key.character == U'-')) {
    key.character = azerty_digit(key.character);
  }
  // In another scheme the h of h8 moves the cursor, and the 8 alone might then be a cell.
  if (const auto column_letter = std::exchange(ui.column_letter, std::nullopt);
      column_letter && is_digit(key.lowered()) && ui.typed.empty()) {
    ui.typed = {column_letter->letter};
    ui.cursor = column_letter->cursor;
  }
  if (is_large(rules) && ui.typed.empty() &&
      key.lowered() - U'a' < static_cast<char32_t>(rules.columns())) {
    ui.column_letter = {key.lowered(), ui.cursor};
  }
  // With NumLock off, the keypad's 7 is Home, and its Enter would play the cursor's cell.
  const bool on_keypad = key.kind == Kind::Home || key.kind == Kind::End ||
                         key.kind == Kind::PageUp || key.kind == Kind::PageDown ||
                         key.kind == Kind::Delete || key.kind == Kind::Keypad;
  const bool doubted = std::exchange(ui.after_keypad_key, on_keypad) && key.kind == Kind::Enter;
  return on_keypad || doubted ? Key{Kind::Keypad} : key;
}

std::optional<Cell> press_on_board(BoardUi& ui, const Board& board, const Key& key,
                                   const Layout& layout) {
  if (const auto direction = direction_of(key, ui.scheme != Scheme::Letter)) {
    ui.cursor = moved(board, ui.cursor, *direction);
    ui.focus.reset();
    ui.typed.clear();
  } else if (key.kind == Kind::Enter) {
    return enter_cell(ui, board, layout);
  } else if (key.kind == Kind::Character) {
    type(ui, key.character, board);
  } else if (key.kind == Kind::Backspace && !ui.typed.empty()) {
    ui.typed.pop_back();
    follow_typing(ui, board);
  } else if (key.kind == Kind::Keypad) {
    ui.typed.clear();
    ui.message = {"That key chooses no cell. Is NumLock off?", bold};
  } else if (key.kind == Kind::Click) {
    return click(ui, board.rules(), key, layout);
  }
  return std::nullopt;
}

}  // namespace ttt::view
