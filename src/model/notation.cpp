#include "ttt/model/notation.hpp"

#include <cassert>
#include <limits>

#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

constexpr Cell nowhere{-1, -1};

/// Counts from zero. A number too large to hold is still a number, and off every board.
int ordinal(std::string_view digits) {
  return text::parse_number<int>(digits).value_or(std::numeric_limits<int>::max()) - 1;
}

Cell cell_numbered(int index, const Rules& rules) {
  return index >= 0 && index < rules.cell_count() ? rules.cell_at(index) : nowhere;
}

std::optional<Cell> read_coordinates(std::string_view typed, const Rules& rules) {
  if (typed.starts_with('(') && typed.ends_with(')')) {
    typed = text::trim(typed.substr(1, typed.size() - 2));
  }
  text::Split parts = text::split_word(typed);
  if (const auto at = typed.find_first_of(",;."); at != std::string_view::npos) {
    parts = {text::trim(typed.substr(0, at)), text::trim(typed.substr(at + 1))};
  } else if (typed.size() == 2 && rules.rows() < 10 && rules.columns() < 10) {
    parts = {typed.substr(0, 1), typed.substr(1)};
  }
  if (!text::is_digits(parts.word) || !text::is_digits(parts.rest)) {
    return std::nullopt;
  }
  return Cell{ordinal(parts.word), ordinal(parts.rest)};
}

bool is_letter(char character) { return character >= 'a' && character <= 'z'; }

/// "h8", and also "h 8", "h-8" and "8h".
std::optional<Cell> read_column_and_row(std::string_view typed) {
  if (typed.empty() || is_letter(typed.front()) == is_letter(typed.back())) {
    return std::nullopt;
  }
  const bool letter_first = is_letter(typed.front());
  const char letter = letter_first ? typed.front() : typed.back();
  std::string_view row = text::trim(typed.substr(letter_first ? 1 : 0, typed.size() - 1));
  if (row.starts_with('-') || row.starts_with(',')) {
    row = text::trim(row.substr(1));
  }
  return text::is_digits(row) ? std::optional{Cell{ordinal(row), letter - 'a'}} : std::nullopt;
}

/// The cell, on the board or off it, if the text is in this scheme's form.
std::optional<Cell> read_in(std::string_view typed, Scheme scheme, const Rules& rules) {
  if (scheme == Scheme::Coordinates) {
    return read_coordinates(typed, rules);
  }
  if (const Notation* own = own_notation(scheme, rules)) {
    return own->read(typed, scheme);
  }
  if (scheme == Scheme::Number && text::is_digits(typed)) {
    return cell_numbered(ordinal(typed), rules);
  }
  if (scheme == Scheme::Letter && is_large(rules)) {
    return read_column_and_row(typed);
  }
  if (scheme == Scheme::Letter && typed.size() == 1 && is_letter(typed[0])) {
    return cell_numbered(typed[0] - 'a', rules);
  }
  return std::nullopt;
}

}  // namespace

bool is_large(const Rules& rules) {
  return rules.cell_count() > 16 && game_of(rules).notation == nullptr;
}

int capacity(Scheme scheme) { return scheme == Scheme::Number ? 81 : Rules::max_cells; }

bool serves(Scheme scheme, const Rules& rules) { return rules.cell_count() <= capacity(scheme); }

Scheme scheme_for(const Rules& rules, std::optional<Scheme> wanted) {
  if (wanted && serves(*wanted, rules)) {
    return *wanted;
  }
  return is_large(rules) ? Scheme::Coordinates : Scheme::Number;
}

std::string label(Cell cell, Scheme scheme, const Rules& rules) {
  assert(rules.contains(cell) && serves(scheme, rules));
  if (const Notation* own = own_notation(scheme, rules)) {
    return own->label(cell, scheme);
  }
  if (scheme == Scheme::Number) {
    return std::to_string(rules.index_of(cell) + 1);
  }
  if (scheme == Scheme::Letter && is_large(rules)) {
    return column_label(cell.column, scheme) + std::to_string(cell.row + 1);
  }
  if (scheme == Scheme::Letter) {
    return {static_cast<char>('a' + rules.index_of(cell))};
  }
  return text::format("{},{}", cell.row + 1, cell.column + 1);
}

std::string place_label(int place, Scheme scheme) { return column_label(place, scheme); }

bool labels_edges(Scheme scheme, const Rules& rules) {
  return is_large(rules) && scheme != Scheme::Number;
}

std::string column_label(int column, Scheme scheme) {
  return scheme == Scheme::Letter ? std::string{static_cast<char>('a' + column)}
                                  : std::to_string(column + 1);
}

std::string last_label(Scheme scheme, const Rules& rules) {
  return label(rules.cell_at(rules.cell_count() - 1), scheme, rules);
}

int widest_label(Scheme scheme, const Rules& rules) {
  return static_cast<int>(last_label(scheme, rules).size());
}

Result<Cell, CellError> parse_cell(std::string_view typed, Scheme scheme, const Rules& rules) {
  const std::string folded = text::fold(typed);
  const auto cell = read_in(folded, scheme, rules);
  if (cell && rules.contains(*cell)) {
    return *cell;
  }
  CellError error{.kind = cell ? CellError::Kind::OffBoard : CellError::Kind::NotACell};
  for (const Scheme another : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
    if (serves(another, rules) &&
        rules.contains(read_in(folded, another, rules).value_or(nowhere))) {
      error.written_in = another;
    }
  }
  return error;
}

Result<Cell, CellError> parse_move(std::string_view typed, Scheme scheme, const Board& board) {
  const Notation* own = own_notation(scheme, board.rules());
  return parse_cell(own != nullptr ? own->complete(text::fold(typed), scheme, board) : typed,
                    scheme, board.rules());
}

}  // namespace ttt
