#include "ttt/model/rules.hpp"

#include <algorithm>

#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

int default_win_length(int shorter_side) {
  if (shorter_side == 3) {
    return 3;
  }
  return shorter_side <= 6 ? 4 : 5;
}

}  // namespace

std::optional<BoardSize> parse_size(std::string_view typed) {
  std::string size = text::fold(typed);
  constexpr std::string_view times_sign = "×";
  if (const auto at = size.find(times_sign); at != std::string::npos) {
    size.replace(at, times_sign.size(), 1, 'x');
  }
  const auto cross = size.find('x');
  const auto rows = text::parse_number<int>(text::trim(size.substr(0, cross)));
  const auto columns = cross == std::string::npos
                           ? rows
                           : text::parse_number<int>(text::trim(size.substr(cross + 1)));
  if (!rows || !columns) {
    return std::nullopt;
  }
  return BoardSize{*rows, *columns};
}

std::string to_string(BoardSize size) { return text::format("{}x{}", size.rows, size.columns); }

Result<Rules, std::string> Rules::make(BoardSize size, std::optional<int> win_length) {
  const auto [shorter, longer] = std::minmax(size.rows, size.columns);
  if (shorter < min_side || longer > max_side) {
    return text::format("a board cannot be {}; each side takes {} to {} cells", to_string(size),
                        min_side, max_side);
  }
  const int length = win_length.value_or(default_win_length(shorter));
  if (length < min_win_length || length > longer) {
    const std::string up_to = longer > min_win_length ? text::format(" to {}", longer) : "";
    return text::format(
        "{} in a row cannot win on a {} board; the winning length there is {}{}, and a longer one "
        "needs a longer side",
        length, to_string(size), min_win_length, up_to);
  }
  return Rules{size, length};
}

Rules Rules::of(Game game) {
  Rules rules{rules_of(game).only_size.value_or(BoardSize{}), min_win_length};
  rules.game_ = game;
  return rules;
}

Result<Rules, std::string> Rules::under(Rule rule) const {
  if (rule != Rule::Freestyle && !is_five_in_a_row()) {
    return text::format("the {} rule is for five in a row", rule_words[rule]);
  }
  if (rule == Rule::Renju && size_ != BoardSize{15, 15}) {
    return "renju is played on 15x15, not on " + to_string(size_);
  }
  Rules rules = *this;
  rules.rule_ = rule;
  return rules;
}

int Rules::move_limit() const { return rules_of(game_).move_limit.value_or(cell_count()); }

std::vector<Cell> Rules::cells() const {
  std::vector<Cell> all;
  all.reserve(static_cast<std::size_t>(cell_count()));
  for (int index = 0; index < cell_count(); ++index) {
    all.push_back(cell_at(index));
  }
  return all;
}

}  // namespace ttt
