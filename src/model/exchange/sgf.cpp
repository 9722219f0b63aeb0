// The Smart Game Format. A file is one or more trees in round brackets, made of properties such as
// B[hh]. At each fork the first branch is the main line, so that line is all that comes before a
// tree's first closing bracket, and reading it needs no recursion.

#include "model/exchange/written_game.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

struct Property {
  std::string name;
  std::string value;
};

using Properties = std::vector<Property>;

std::string line_at(std::string_view text, std::size_t at) {
  return "line " + std::to_string(std::ranges::count(text.substr(0, at), '\n') + 1) + ": ";
}

/// From after an opening square bracket, to its closing one. Empty if there is none.
std::optional<std::string> take_value(std::string_view text, std::size_t& at) {
  std::string value;
  for (; at < text.size() && text[at] != ']'; ++at) {
    at += text[at] == '\\' && at + 1 < text.size() ? 1U : 0U;
    value += text[at];
  }
  return at < text.size() ? std::optional{value} : std::nullopt;
}

/// The properties in a stretch of `text` whose values are all closed. A name is its capitals alone,
/// since old files write B as "Black". Several values may share one.
Properties properties_in(std::string_view text) {
  constexpr std::size_t longer_than_any = 3;
  Properties properties;
  std::string name;
  bool is_name_used = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '[') {
      properties.push_back({name, take_value(text, ++at).value()});
      is_name_used = true;
    } else if (text[at] >= 'A' && text[at] <= 'Z') {
      name.resize(std::exchange(is_name_used, false) ? 0 : std::min(name.size(), longer_than_any));
      name += text[at];
    }
  }
  return properties;
}

/// The whole tree is passed over first, so that a fault in any of its branches is named.
Result<Properties, std::string> main_line(std::string_view text, int number) {
  std::size_t start = 0;
  std::size_t end = 0;
  int depth = 0;
  int trees = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t sign = at;
    if (text[sign] == '(' && ++depth == 1) {
      start = sign;
      end = std::string_view::npos;
    }
    if (depth > max_sgf_nesting) {
      return line_at(text, sign) + "the brackets are nested more than " +
             std::to_string(max_sgf_nesting) + " deep";
    }
    if (depth > 0 && text[sign] == '[' && !take_value(text, ++at)) {
      return line_at(text, sign) + "a [ is never closed";
    }
    if (depth > 0 && text[sign] == ')') {
      end = std::min(end, sign);
      if (--depth == 0 && ++trees == number) {
        return properties_in(text.substr(start, end - start));
      }
    }
  }
  return depth > 0
             ? "it ends before its last ( is closed"
             : "there is no game " + std::to_string(number) + "; it holds " + std::to_string(trees);
}

std::string value_of(const Properties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found != properties.end() ? std::string{text::trim(found->value)} : "";
}

/// SZ is a side, or the columns and then the rows.
Result<Rules, std::string> sgf_rules(const Properties& properties) {
  if (value_of(properties, "GM") != "4") {
    return std::string{"it is another game than five in a row, which has GM[4]"};
  }
  std::string written = value_of(properties, "SZ");
  std::ranges::replace(written, ':', 'x');
  const auto size = parse_size(written.empty() ? "15" : written);
  if (!size) {
    return "SZ holds " + text::quote(written) + ", which is no size";
  }
  return Rules::make({.rows = size->columns, .columns = size->rows}, five);
}

std::string sgf_text(const Name& name) {
  std::string text;
  for (const char sign : name.text()) {
    text += sign == ']' || sign == '\\' ? std::string{'\\', sign} : std::string{sign};
  }
  return text;
}

std::string sgf_colour(Mark mark) { return mark == Mark::X ? "B" : "W"; }

}  // namespace

bool is_sgf(std::string_view text) {
  text = text::trim(text);
  return text.starts_with('(') && text::trim(text.substr(1)).starts_with(';');
}

Result<WrittenGame, std::string> read_sgf(std::string_view text, int number) {
  const auto properties = main_line(text, number);
  const auto rules = properties ? sgf_rules(*properties) : properties.error();
  if (!rules) {
    return rules.error();
  }
  WrittenGame game{Board{*rules}, {value_of(*properties, "PB"), value_of(*properties, "PW")}};
  std::optional<Mark> last;
  for (const auto& [name, value] : *properties) {
    if (name == "AB" || name == "AW" || name == "AE") {
      return name + " sets stones up without moves; give the position as a diagram instead";
    }
    if (name != "B" && name != "W") {
      continue;
    }
    const std::string place = "move " + std::to_string(game.moves.size() + 1) + ": ";
    const Mark mark = name == "B" ? Mark::X : Mark::O;
    const std::string cell = text::fold(value);
    if (cell.size() != 2) {
      return place +
             (cell.empty() ? "a player may not pass" : text::quote(cell) + " is not a cell");
    }
    if (std::exchange(last, mark) == mark) {
      return place + name + " moves twice running";
    }
    game.opening = game.moves.empty() ? Board{*rules, mark} : game.opening;
    game.moves.push_back({cell[1] - 'a', cell[0] - 'a'});
  }
  return game;
}

std::string to_sgf(const Match& match) {
  const Rules& rules = match.terms.rules;
  const Round& round = match.round;
  const std::string rows =
      rules.rows() == rules.columns() ? "" : ":" + std::to_string(rules.rows());
  std::string text = "(;FF[4]GM[4]CA[UTF-8]SZ[" + std::to_string(rules.columns()) + rows + "]PB[" +
                     sgf_text(match.seats.x.name) + "]PW[" + sgf_text(match.seats.o.name) + "]";
  if (const auto winner = round.winner(); round.is_over()) {
    text += "RE[" + (winner ? sgf_colour(*winner) + (round.resigned() ? "+R" : "+") : "0") + "]";
  }
  for (const Step& step : round.moves()) {
    const Cell cell = step.cell.value();
    text += "\n;" + sgf_colour(step.by) + "[" + static_cast<char>('a' + cell.column) +
            static_cast<char>('a' + cell.row) + "]";
  }
  return text + ")\n";
}

}  // namespace ttt
