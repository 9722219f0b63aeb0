#include "ttt/model/diagram.hpp"

#include <algorithm>
#include <array>

#include "ttt/model/notation.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt {
namespace {

using Text = std::u32string;
using Texts = std::vector<Text>;
using Grid = std::vector<Texts>;  ///< What is written for each cell of each row.
using Reading = Result<Diagram, std::string>;

constexpr std::u32string_view free_signs = U".-_·#";  // The last is a cell that renju forbids.
constexpr std::u32string_view padding = U" ,[]()\"'";

bool holds_any(const Text& text, std::u32string_view set) {
  return text.find_first_of(set) != Text::npos;
}
bool holds_only(const Text& text, std::u32string_view set) {
  return text.find_first_not_of(set) == Text::npos;
}
Text trimmed(const Text& text) { return text::decode(text::trim(text::encode(text))); }

Texts split(const Text& text, char32_t separator) {
  Texts parts(1);
  for (const char32_t character : text) {
    if (character == separator) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

Text with_plain_characters(std::string_view typed) {
  Text text = text::decode(typed);
  std::erase_if(text,
                [](char32_t character) { return character == U'\r' || character == U'\uFEFF'; });
  for (char32_t& character : text) {
    if (character != U'\n' && text::is_blank(character)) {
      character = U' ';
    } else if (holds_any({character}, U"│┃║¦")) {
      character = U'|';
    } else if (character >= U'─' && character <= U'╿') {  // The other box-drawing characters.
      character = U'+';
    }
  }
  return text;
}

/// Among rows with bars, dashes alone are a rule. Elsewhere they may be free cells.
bool is_rule(const Text& line, bool has_bars) {
  return holds_only(line, U"-_=+:| ") &&
         (holds_any(line, U"=+:") ||
          (has_bars && (!holds_any(line, U"|") || line.find(U"--") != Text::npos)));
}

/// A diagram of nothing but `b`, `w` and free cells has those for black and white. It may start
/// with a line for the side to move, which the counts tell too.
Text with_own_marks(Text text) {
  if (!holds_only(text, U"bBwW.-_·/ \n")) {
    return text;
  }
  text.erase(0, text.find(U'\n') == 1 && holds_any(text.substr(0, 1), U"BW") ? 2 : 0);
  std::ranges::replace_if(
      text, [](char32_t it) { return it == U'b' || it == U'B'; }, U'x');
  std::ranges::replace_if(
      text, [](char32_t it) { return it == U'w' || it == U'W'; }, U'o');
  return text;
}

Texts rows_of(const Text& text) {
  Texts lines = split(text, U'\n');
  const bool has_bars = holds_any(text, U"|");
  const bool spaces_are_cells = !has_bars && !holds_any(text, free_signs);
  std::erase_if(lines, [&](const Text& line) {
    return line.empty() || (!spaces_are_cells && holds_only(line, U" "));
  });
  if (lines.size() != 1) {
    std::erase_if(lines, [&](const Text& line) {
      return !holds_only(line, U" ") && is_rule(line, has_bars);
    });
    return lines;
  }
  for (const char32_t separator : std::u32string_view{spaces_are_cells ? U"/;]|," : U"/;]|, "}) {
    Texts rows = split(separator == U' ' ? trimmed(lines.front()) : lines.front(), separator);
    std::erase_if(rows, [&](const Text& row) { return separator != U'/' && row.empty(); });
    if (rows.size() > 1 &&
        std::ranges::any_of(rows, [](const Text& row) { return trimmed(row).size() > 1; })) {
      return rows;
    }
  }
  return lines;
}

/// The row without the number at its start, and at its end if it is there too, and without a frame.
std::optional<Text> after_number(const Text& row, std::size_t number) {
  const Text digits = text::decode(std::to_string(number));
  Text inner = row.substr(std::min(row.find_first_not_of(U' '), row.size()));
  if (!inner.starts_with(digits + U' ') && !inner.starts_with(digits + U'|')) {
    return std::nullopt;
  }
  inner.erase(0, digits.size() + (inner[digits.size()] == U' ' ? 1 : 0));
  if (const Text bare = trimmed(inner);
      bare.ends_with(U' ' + digits) || bare.ends_with(U'|' + digits)) {
    inner = bare.substr(0, bare.size() - digits.size());
  }
  if (const Text bare = trimmed(inner);
      bare.starts_with(U'|') && std::ranges::count(bare, U'|') <= 2) {
    std::erase(inner, U'|');
  }
  std::ranges::replace(inner, U'+', U'.');  // A star point.
  return inner;
}

/// Drops the labels of the columns, above the rows or below them or both, and the rows' numbers.
/// Rows that are numbered from the bottom change places, so that each keeps its number.
Texts without_axes(const Texts& rows) {
  const auto starts_with_any = [](const Text& row, std::u32string_view signs) {
    return holds_any(trimmed(row).substr(0, 1), signs);
  };
  if (rows.size() < 2) {
    return rows;
  }
  const bool below =
      starts_with_any(rows.back(), U"aA") || trimmed(rows.back()) == trimmed(rows.front());
  const bool above =
      starts_with_any(rows.front(), below && rows.back() != rows.front() ? U"aA" : U"1aA");
  Texts body{rows.begin() + (above ? 1 : 0), rows.end() - (below ? 1 : 0)};
  if (!body.empty() && !after_number(body.front(), 1)) {
    std::ranges::reverse(body);
  }
  for (std::size_t number = 0; Text & row : body) {
    const auto inner = after_number(row, ++number);
    if (!inner) {
      return rows;
    }
    row = *inner;
  }
  return (above || below) && !body.empty() ? body : rows;
}

Grid between_bars(const Texts& rows) {
  Grid grid;
  for (const Text& row : rows) {
    Text plain = row;
    std::ranges::replace(plain, U'_', U' ');  // A free cell, or a line drawn under a mark.
    Texts& cells = grid.emplace_back(split(plain, U'|'));
    std::ranges::transform(cells, cells.begin(), trimmed);
  }
  const bool has_frame = std::ranges::all_of(grid,
                                             [&](const Texts& cells) {
                                               return cells.size() != grid.size() &&
                                                      cells.size() > 4 && cells.front().empty() &&
                                                      cells.back().empty();
                                             }) &&
                         (grid.front().size() == grid.size() + 2 || rows.front().starts_with(U'|'));
  for (Texts& cells : grid) {
    cells = has_frame ? Texts(cells.begin() + 1, cells.end() - 1) : cells;
  }
  return grid;
}

Grid by_character(const Texts& rows, std::u32string_view skipped) {
  Grid grid;
  for (const Text& row : rows) {
    Texts& cells = grid.emplace_back();
    for (const char32_t character : row) {
      if (!holds_any({character}, skipped)) {
        cells.push_back(trimmed({character}));
      }
    }
  }
  return grid;
}

/// A drawn board shows a free cell's label.
bool is_own_label(const std::string& written, Cell cell, BoardSize size) {
  const auto rules = Rules::make(size);
  return rules &&
         std::ranges::any_of(
             std::array{Scheme::Number, Scheme::Coordinates, Scheme::Letter}, [&](Scheme scheme) {
               return serves(scheme, *rules) && label(cell, scheme, *rules) == written;
             });
}

/// Line mode draws a 4x4 board with bars and capital marks, and a small o there is a label.
Reading read_marks(const Grid& grid, bool o_may_be_label) {
  Diagram diagram{{static_cast<int>(grid.size()), static_cast<int>(grid.front().size())}};
  Cell cell;
  for (const Texts& cells : grid) {
    const std::string row = text::format("row {}", cell.row + 1);
    if (cells.size() != grid.front().size()) {
      return text::format("{} has {} cells but row 1 has {}; make all rows the same length", row,
                          cells.size(), grid.front().size());
    }
    for (const Text& content : cells) {
      const std::string written = text::encode(content);
      const auto mark = mark_words.find(content == U"×" ? "x" : written);
      const bool labelled = is_own_label(written, cell, diagram.size) && (!mark || o_may_be_label);
      if (mark && !labelled) {
        diagram.marks[*mark].push_back(cell);
      } else if (!labelled && (content.size() > 1 || !holds_only(content, free_signs))) {
        return text::format("{} holds the character {}; write only X, O and . with / between rows",
                            row, text::quote(written));
      }
      ++cell.column;
    }
    cell = {cell.row + 1, 0};
  }
  return diagram;
}

/// Cells with nothing between the rows fit only a square board.
Reading read_grid(const Grid& grid, bool o_may_be_label = false) {
  if (grid.size() > 1) {
    return read_marks(grid, o_may_be_label);
  }
  const Texts& cells = grid.front();
  std::ptrdiff_t side = 0;
  while (side * side < std::ssize(cells)) {
    ++side;
  }
  if (side < Rules::min_side || side * side != std::ssize(cells)) {
    return text::format("{} cells make no square board; put / between the rows", cells.size());
  }
  Grid square;
  for (auto row = cells.begin(); row != cells.end(); row += side) {
    square.emplace_back(row, row + side);
  }
  return read_marks(square, false);
}

/// Editors and shells drop the spaces at the end of a row.
Grid padded(Grid grid) {
  std::size_t width = grid.size();
  for (const Texts& cells : grid) {
    width = std::max(width, cells.size());
  }
  for (Texts& cells : grid) {
    cells.resize(width <= Rules::max_side ? width : cells.size());
  }
  return grid;
}

}  // namespace

Result<Diagram, std::string> read_diagram(std::string_view typed) {
  if (typed.size() > max_diagram_bytes) {
    return std::string{"it is too long to be a position; the limit is 64 KiB"};
  }
  const Text text = with_own_marks(with_plain_characters(typed));
  const Texts rows = without_axes(rows_of(text));
  if (rows.empty()) {
    return std::string{"the position is empty; write it as in XO./.X./..."};
  }
  if (std::ssize(rows) > Rules::max_side) {
    return text::format("it has {} rows, and a board has from 3 to 20", rows.size());
  }
  if (std::ranges::all_of(rows, [](const Text& row) { return holds_any(row, U"|"); })) {
    return read_grid(between_bars(rows), !holds_any(text, U"x"));
  }
  Reading spaced = read_grid(by_character(rows, padding));
  if (holds_any(text, free_signs) || !holds_any(text, U" ")) {
    return spaced;
  }
  // With no sign for a free cell, a space may be one, or may only stand between two marks.
  const Grid with_spaces = by_character(rows, padding.substr(1));
  const Reading literal = read_grid(with_spaces);
  const bool is_full_board = spaced && Rules::make(spaced->size);
  if (is_full_board && literal && holds_any(trimmed(text), U" ") &&
      literal->size.rows != literal->size.columns && spaced->size.rows != spaced->size.columns) {
    return std::string{"the spaces may or may not be free cells; write . for each free cell"};
  }
  if (is_full_board && !(literal && literal->size.rows == literal->size.columns)) {
    return spaced;
  }
  return literal ? literal : read_grid(padded(with_spaces));
}

}  // namespace ttt
