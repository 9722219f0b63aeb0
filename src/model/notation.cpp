#include "ttt/model/notation.hpp"

#include <cassert>
#include <limits>

#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

constexpr int letter_count = 16;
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

/// The cell, on the board or off it, if the text is in this scheme's form.
std::optional<Cell> read(std::string_view typed, Scheme scheme, const Rules& rules) {
  if (scheme == Scheme::Coordinates) {
    return read_coordinates(typed, rules);
  }
  if (scheme == Scheme::Number && text::is_digits(typed)) {
    return cell_numbered(ordinal(typed), rules);
  }
  if (scheme == Scheme::Letter && typed.size() == 1 && typed[0] >= 'a' && typed[0] <= 'z') {
    return cell_numbered(typed[0] - 'a', rules);
  }
  return std::nullopt;
}

}  // namespace

int capacity(Scheme scheme) {
  if (scheme == Scheme::Coordinates) {
    return Rules::max_cells;
  }
  return scheme == Scheme::Number ? 81 : letter_count;
}

bool serves(Scheme scheme, const Rules& rules) { return rules.cell_count() <= capacity(scheme); }

Scheme scheme_for(const Rules& rules, std::optional<Scheme> wanted) {
  if (wanted && serves(*wanted, rules)) {
    return *wanted;
  }
  return rules.cell_count() <= 16 ? Scheme::Number : Scheme::Coordinates;
}

std::string label(Cell cell, Scheme scheme, const Rules& rules) {
  assert(rules.contains(cell) && serves(scheme, rules));
  if (scheme == Scheme::Number) {
    return std::to_string(rules.index_of(cell) + 1);
  }
  if (scheme == Scheme::Letter) {
    return {static_cast<char>('a' + rules.index_of(cell))};
  }
  return std::to_string(cell.row + 1) + "," + std::to_string(cell.column + 1);
}

std::string last_label(Scheme scheme, const Rules& rules) {
  return label(rules.cell_at(rules.cell_count() - 1), scheme, rules);
}

int widest_label(Scheme scheme, const Rules& rules) {
  return static_cast<int>(last_label(scheme, rules).size());
}

Result<Cell, CellError> parse_cell(std::string_view typed, Scheme scheme, const Rules& rules) {
  const std::string folded = text::fold(typed);
  const auto cell = read(folded, scheme, rules);
  if (cell && rules.contains(*cell)) {
    return *cell;
  }
  CellError error{.kind = cell ? CellError::Kind::OffBoard : CellError::Kind::NotACell};
  for (const Scheme another : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
    if (serves(another, rules) && rules.contains(read(folded, another, rules).value_or(nowhere))) {
      error.written_in = another;
    }
  }
  return error;
}

}  // namespace ttt
