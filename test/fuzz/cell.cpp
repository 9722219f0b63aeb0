// What people type: cells, names and positions.

#include "fuzz/fuzz.hpp"
#include "support/games.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::test {

void fuzz(std::string_view input) {
  for (const Rules& shape : {Rules{}, rules(9, 9, 5), rules(20, 4, 4), Rules::of(Game::Ultimate)}) {
    for (const Scheme scheme : {Scheme::Number, Scheme::Coordinates, Scheme::Letter}) {
      if (!serves(scheme, shape)) {
        continue;
      }
      const auto parsed = parse_cell(input, scheme, shape);
      require(parsed == parse_cell(" " + std::string{input} + "\r", scheme, shape));
      if (parsed) {
        require(shape.contains(*parsed));
        require(parse_cell(label(*parsed, scheme, shape), scheme, shape) == parsed);
      } else {
        const std::string line = view::cell_error_line(input, parsed.error(), scheme, shape);
        require(text::printable(line) == line);
      }
    }
  }
  if (const auto parsed = Name::parse(input)) {
    require(text::printable(parsed->text()) == parsed->text());
    require(Name::parse(parsed->text()) == parsed);
  }
  if (const auto board = parse_position(input)) {
    require(parse_position(diagram(*board)) == board);
  }
}

}  // namespace ttt::test
