// Five in a row in the Smart Game Format.

#include <algorithm>
#include <map>

#include "exchange/sgf_syntax.hpp"
#include "ttt/model/exchange/written_game.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

using sgf::Branch;
using sgf::Property;
using Fault = std::optional<std::string>;

/// The first value of each property on the main line.
using Heading = std::map<std::string, std::string>;

constexpr text::Keywords<Mark, 2> colours{{"B", "W"}};

Heading heading_of(const Branch& tree) {
  Heading heading;
  for (const Branch* branch = &tree; branch != nullptr;
       branch = branch->branches.empty() ? nullptr : &branch->branches.front()) {
    for (const auto& [name, value] : branch->properties) {
      heading.try_emplace(name, text::trim(value));
    }
  }
  return heading;
}

std::optional<Cell> cell_in(std::string_view value) {
  const std::string letters = text::fold(value);
  return letters.size() == 2 ? std::optional{Cell{letters[1] - 'a', letters[0] - 'a'}}
                             : std::nullopt;
}

/// Follows a file's branches, and fills the game in.
class GameReader {
 public:
  explicit GameReader(WrittenGame& game) : game_{game} {}

  /// A fault in a side line only cuts that line off.
  Fault read(const Branch& branch, std::vector<Cell> line, bool is_main) {
    for (const Property& property : branch.properties) {
      if (Fault fault = take(property, line, is_main)) {
        return fault;
      }
    }
    game_.moves = is_main && branch.branches.empty() ? line : game_.moves;
    const int changes = set_up_changes_;
    for (const Branch& next : branch.branches) {
      if (is_main && &next == &branch.branches.front()) {
        if (Fault fault = read(next, line, true)) {
          return fault;
        }
      } else if (changes != set_up_changes_ || read(next, line, false)) {
        ++game_.lines_cut;  // Or it starts from another position than the main line's.
      }
    }
    return std::nullopt;
  }

 private:
  Fault take(const Property& property, std::vector<Cell>& line, bool is_main) {
    const auto& [name, value] = property;
    const bool sets_up = name == "AB" || name == "AW" || name == "AE";
    if (sets_up && (!is_main || !line.empty())) {
      return text::format("after move {}: {} changes the board without a move", line.size(), name);
    }
    if (name == "C" || name == "GC" || name == "N") {  // A comment, one on the game, or a title.
      add_note(grow(game_.tree, line), value);
    } else if (name == "PL" && is_main && line.empty()) {
      game_.opener = text::fold(value) == "w" || value == "2" ? Mark::O : Mark::X;
    }
    if (sets_up) {
      return set_up(property);
    }
    return is_move(property) ? move(name == "B" ? Mark::X : Mark::O, value, line, is_main)
                             : Fault{};
  }

  /// "aa:cc" is the rectangle between two corners.
  Fault set_up(const Property& property) {
    const std::string_view value = property.value;
    const auto first = cell_in(value.substr(0, value.find(':')));
    const auto last = cell_in(value.substr(value.find(':') + 1));
    if (!first || !last || !game_.rules.contains(*first) || !game_.rules.contains(*last)) {
      return text::format("{} holds {}, which is no cell of the board", property.name,
                          text::quote(value));
    }
    const auto is_inside = [&](Cell it) {
      return (it.row - first->row) * (it.row - last->row) <= 0 &&
             (it.column - first->column) * (it.column - last->column) <= 0;
    };
    for (const Mark mark : both_marks) {
      std::erase_if(game_.set_up[mark], is_inside);
      if (property.name == "A" + colours[mark]) {
        std::ranges::copy_if(game_.rules.cells(), std::back_inserter(game_.set_up[mark]),
                             is_inside);
      }
    }
    ++set_up_changes_;
    return std::nullopt;
  }

  Fault move(Mark mark, const std::string& value, std::vector<Cell>& line, bool is_main) {
    if (std::ssize(line) > Rules::max_cells) {
      return std::nullopt;  // One of the moves so far is sure to be refused.
    }
    const auto cell = cell_in(value);
    const auto place = [&] { return text::format("move {}: ", line.size() + 1); };
    // Some editors end a game with a pass, which on boards up to 19x19 may be written "tt".
    if (text::trim(value).empty() ||
        (text::fold(value) == "tt" && !game_.rules.contains(cell.value()))) {
      has_passed_ = has_passed_ || is_main;
      return is_main ? Fault{} : place();
    }
    if (is_main && has_passed_) {
      return place() + "a player may not pass";
    }
    if (!cell) {
      return place() + text::quote(value) + " is not a cell";
    }
    game_.opener = is_main && line.empty() ? mark : game_.opener;
    if (mark != (line.size() % 2 == 0 ? game_.opener : other(game_.opener))) {
      return text::format("{}{} moves twice running", place(), colours[mark]);
    }
    line.push_back(*cell);
    grow(game_.tree, line);
    return std::nullopt;
  }

  WrittenGame& game_;
  int set_up_changes_ = 0;
  bool has_passed_ = false;
};

/// Editors that were made for Go, and some sites, write GM[1] or no GM into games of five in a row
/// too. So on a board of Go, it takes a field of Go's to tell, or an opening that is spread out.
bool may_be_go(Heading heading, const WrittenGame& game) {
  const std::string size = heading["SZ"].empty() && heading["GM"] == "1" ? "19" : heading["SZ"];
  const auto& moves = game.moves;
  const bool is_spread =
      moves.size() > 1 && std::max(std::abs(moves[0].row - moves[1].row),
                                   std::abs(moves[0].column - moves[1].column)) > 4;
  return (heading["GM"].empty() || heading["GM"] == "1") &&
         (size == "9" || size == "13" || size == "19") &&
         (is_rule_of_go(game.rule) ||
          (game.rule.empty() && (heading.contains("KM") || heading.contains("HA") || is_spread)));
}

std::string cell_text(Cell cell) {
  return {static_cast<char>('a' + cell.column), static_cast<char>('a' + cell.row)};
}

/// The note and the moves from here on. `main` is what is left of the main line, if this is on it.
std::string moves_text(const MoveTree& tree, Mark turn, std::optional<std::span<const Cell>> main) {
  std::vector<std::string> lines(main && main->empty() && !tree.next.empty() ? 1 : 0, "\n;");
  for (const MoveTree& next : tree.next) {
    const bool is_main = main && !main->empty() && main->front() == next.move;
    lines.insert(is_main ? lines.begin() : lines.end(),
                 "\n;" + sgf::written(colours[turn], cell_text(next.move)) +
                     moves_text(next, other(turn),
                                is_main ? std::optional{main->subspan(1)} : std::nullopt));
  }
  const std::string note = tree.note.empty() ? "" : sgf::written("C", text::trim(tree.note));
  return note + (lines.size() > 1 ? "(" + text::join(lines, ")(") + ")" : text::join(lines, ""));
}

std::string set_up_text(const Board& board) {
  std::string text;
  for (const Mark mark : both_marks) {
    std::string name = "A" + colours[mark];
    for (const Cell cell : board.rules().cells()) {
      text += board.at(cell) == mark ? sgf::written(std::exchange(name, ""), cell_text(cell)) : "";
    }
  }
  return text.empty() ? "" : text + sgf::written("PL", colours[board.turn()]);
}

}  // namespace

Result<WrittenGame, std::string> read_sgf(std::string_view text, int number) {
  const auto tree = sgf::read_tree(text, number);
  if (!tree) {
    return tree.error();
  }
  Heading heading = heading_of(*tree);
  if (const std::string& game = heading["GM"];
      !game.empty() && game != "1" && game != "4" && game != "5") {
    return std::string{"it is another game than five in a row, which has GM[4]"};
  }
  std::string sides = heading["SZ"];  // A side, or the columns and then the rows.
  std::ranges::replace(sides, ':', 'x');
  const auto size = parse_size(sides.empty() ? "15" : sides);
  const auto rules = size ? Rules::make({.rows = size->columns, .columns = size->rows}, five)
                          : text::format("SZ holds {}, which is no size", text::quote(sides));
  if (!rules) {
    return rules.error();
  }
  WrittenGame game{.rules = *rules,
                   .rule = heading["RU"],
                   .names = {heading["PB"], heading["PW"]},
                   .result = heading["RE"]};
  if (heading.contains("5A") && (game.rule.empty() || is_rule_of_go(game.rule))) {
    game.rule = rule_words[Rule::Renju];  // Only renju's openings offer a choice of fifth moves.
  }
  const Fault fault = GameReader{game}.read(*tree, {}, true);
  if (!heading.contains("PL") && game.moves.empty() &&
      game.set_up.x.size() > game.set_up.o.size()) {
    game.opener = Mark::O;
  }
  game.may_be_go = may_be_go(heading, game);
  if (fault) {
    return (game.may_be_go ? "it seems to be a game of Go, and as five in a row: " : "") + *fault;
  }
  return game;
}

std::string to_sgf(const Match& match, const MoveTree& tree) {
  const Rules& rules = match.terms.rules;
  const Round& round = match.round;
  const std::string rows =
      rules.rows() == rules.columns() ? "" : ":" + std::to_string(rules.rows());
  std::string text = text::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}{}]{}{}", rules.columns(), rows,
                                  sgf::written("PB", match.seats.x.name.text()),
                                  sgf::written("PW", match.seats.o.name.text()));
  if (rules.rule() != Rule::Freestyle) {
    text += rules.rule() == Rule::Renju ? "RU[Renju]" : "RU[Standard]";
  }
  if (const auto winner = round.winner(); round.is_over()) {
    constexpr text::Keywords<Ending, 5> reasons{{"R", "T", "", "F", ""}};
    const std::string reason = round.early_ending() ? reasons[*round.early_ending()] : "";
    text += text::format("RE[{}]", winner ? colours[*winner] + "+" + reason : "0");
  }
  const std::vector<Cell> main = cells_of(round);
  MoveTree whole = tree;
  grow(whole, main);
  return text + set_up_text(round.opening()) + moves_text(whole, round.opening().turn(), main) +
         ")\n";
}

}  // namespace ttt
