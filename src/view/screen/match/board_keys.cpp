#include "view/screen/match/board_keys.hpp"

#include <array>
#include <utility>

#include "ttt/text/utf8.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

using Kind = Key::Kind;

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
Result<Cell, CellError> parse_typed(const MatchUi& ui, const Rules& rules) {
  const std::string typed = text::encode(ui.typed);
  const auto cell = parse_cell(typed, ui.scheme, rules);
  const bool in_digits =
      !cell && labels_edges(ui.scheme, rules) && cell.error().written_in == Scheme::Coordinates;
  return in_digits ? parse_cell(typed, Scheme::Coordinates, rules) : cell;
}

void follow_typing(MatchUi& ui, const Rules& rules) {
  if (const auto cell = parse_typed(ui, rules)) {
    ui.cursor = *cell;
    ui.focus.reset();
  }
}

void type(MatchUi& ui, char32_t character, const Rules& rules) {
  const bool idle_space = character == U' ' && (ui.typed.empty() || ui.typed.ends_with(U' '));
  if (!idle_space && ui.typed.size() < max_typed) {
    ui.typed += character;
    follow_typing(ui, rules);
  }
}

std::optional<Cell> enter_cell(MatchUi& ui, const Rules& rules, const Layout& layout) {
  if (ui.typed.empty()) {
    ui.focus.reset();  // A cursor that has scrolled out of sight is only brought back.
    return is_in_sight(layout, ui.cursor) ? std::optional{ui.cursor} : std::nullopt;
  }
  const auto cell = parse_typed(ui, rules);
  const std::string typed = text::encode(std::exchange(ui.typed, {}));
  if (!cell) {
    ui.message = {cell_error_line(typed, cell.error(), ui.scheme, rules), bold};
    return std::nullopt;
  }
  return *cell;
}

std::optional<Cell> click(MatchUi& ui, const Rules& rules, const Key& key, const Layout& layout) {
  const auto cell = cell_under(layout, rules, key.point);
  if (!cell || cell != cell_under(layout, rules, key.pressed_at.value_or(key.point))) {
    return std::nullopt;
  }
  ui.cursor = *cell;
  ui.typed.clear();
  return cell;
}

}  // namespace

std::optional<Direction> direction_of(const Key& key, bool vi_keys) {
  struct Binding {
    Kind arrow{};
    char32_t letter{};
    Direction direction;
  };
  constexpr std::array<Binding, 4> bindings{{{Kind::Up, U'k', {-1, 0}},
                                             {Kind::Down, U'j', {1, 0}},
                                             {Kind::Left, U'h', {0, -1}},
                                             {Kind::Right, U'l', {0, 1}}}};
  for (const Binding& binding : bindings) {
    if (key.kind == binding.arrow || (vi_keys && key.is(binding.letter))) {
      return binding.direction;
    }
  }
  return std::nullopt;
}

Key as_meant(MatchUi& ui, const Rules& rules, Key key) {
  const bool after_column = ui.scheme == Scheme::Letter && is_large(rules) && !ui.typed.empty() &&
                            !is_digit(ui.typed.front());
  if (key.kind == Kind::Character &&
      (ui.scheme == Scheme::Number || (after_column && key.character != U'-'))) {
    key.character = azerty_digit(key.character);
  }
  // In another scheme the h of h8 moves the cursor, and the 8 alone might then be a cell.
  if (const auto detour = std::exchange(ui.detour, std::nullopt);
      detour && is_digit(key.lowered()) && ui.typed.empty()) {
    ui.typed = {detour->letter};
    ui.cursor = detour->cursor;
  }
  if (is_large(rules) && ui.typed.empty() &&
      key.lowered() - U'a' < static_cast<char32_t>(rules.columns())) {
    ui.detour = {key.lowered(), ui.cursor};
  }
  // With NumLock off, the keypad's 7 is Home, and its Enter would play the cursor's cell.
  const bool on_keypad = key.kind == Kind::Home || key.kind == Kind::End ||
                         key.kind == Kind::PageUp || key.kind == Kind::PageDown ||
                         key.kind == Kind::Keypad;
  const bool doubted = std::exchange(ui.doubts_enter, on_keypad) && key.kind == Kind::Enter;
  return on_keypad || doubted ? Key{Kind::Keypad} : key;
}

std::optional<Cell> press_on_board(MatchUi& ui, const Rules& rules, const Key& key,
                                   const Layout& layout) {
  if (const auto direction = direction_of(key, ui.scheme != Scheme::Letter)) {
    const Cell next = stepped(ui.cursor, *direction, 1);
    ui.cursor = rules.contains(next) ? next : ui.cursor;
    ui.focus.reset();
    ui.typed.clear();
  } else if (key.kind == Kind::Enter) {
    return enter_cell(ui, rules, layout);
  } else if (key.kind == Kind::Character) {
    type(ui, key.character, rules);
  } else if (key.kind == Kind::Backspace && !ui.typed.empty()) {
    ui.typed.pop_back();
    follow_typing(ui, rules);
  } else if (key.kind == Kind::Keypad) {
    ui.typed.clear();
    ui.message = {"That key chooses no cell. Is NumLock off?", bold};
  } else if (key.kind == Kind::Click) {
    return click(ui, rules, key, layout);
  }
  return std::nullopt;
}

}  // namespace ttt::view
