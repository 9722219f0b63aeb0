// Cells in words: lists of them, how to type one, and why a text is none.

#include "ttt/text/strings.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::vector<std::string> labels_of(const std::vector<Cell>& cells, Scheme scheme,
                                   const Rules& rules) {
  std::vector<std::string> labels(cells.size());
  std::ranges::transform(cells, labels.begin(), [&](Cell it) { return label(it, scheme, rules); });
  return labels;
}

}  // namespace

std::string either_of(const std::vector<Cell>& cells, Scheme scheme, const Rules& rules) {
  return text::join(labels_of(cells, scheme, rules), ", at ", " or at ");
}

std::string in_order(const std::vector<Cell>& cells, Scheme scheme, const Rules& rules,
                     std::string_view joint) {
  return text::join(labels_of(cells, scheme, rules), joint);
}

std::string short_form(Scheme scheme, const Rules& rules) {
  return own_notation(scheme, rules) != nullptr ? std::string{view_of(rules).short_form} : "";
}

std::string cell_form(Scheme scheme, const Rules& rules) {
  const std::string range =
      text::format(" from {} to {}", label({}, scheme, rules), last_label(scheme, rules));
  if (own_notation(scheme, rules) != nullptr) {
    return std::string{view_of(rules).cell_form} + range;
  }
  if (scheme == Scheme::Letter && is_large(rules)) {
    return "a column and row" + range;
  }
  return (scheme == Scheme::Coordinates ? "row,column" : "a " + scheme_words[scheme]) + range;
}

std::string not_played(const std::string& cause) { return text::format("Not played: {}.", cause); }

std::string cell_error_line(std::string_view typed, const CellError& error, Scheme scheme,
                            const Rules& rules) {
  return not_played(cell_cause(typed, error, scheme, rules));
}

std::string cell_cause(std::string_view typed, const CellError& error, Scheme scheme,
                       const Rules& rules) {
  const bool off_board = error.kind == CellError::Kind::OffBoard;
  return text::format("{} is {}; type {}", text::quote(text::trim(typed)),
                      off_board ? "off the board" : "not a cell", cell_form(scheme, rules));
}

}  // namespace ttt::view
