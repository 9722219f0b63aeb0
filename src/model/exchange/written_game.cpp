#include "ttt/model/exchange/written_game.hpp"

#include <algorithm>
#include <array>

namespace ttt {

bool is_rule_of_go(std::string_view written) {
  constexpr std::array<std::string_view, 6> rules{"japanese", "chinese", "korean",
                                                  "aga",      "goe",     "nz"};
  return std::ranges::count(rules, text::fold(written)) > 0;
}

std::optional<Rule> rule_called(std::string_view written) {
  const std::string word = text::fold(written);
  // An editor that was made for Go writes its rules of Go into every file, where they mean nothing.
  if (word.empty() || word == "0" || word == "gomoku" || word.starts_with("free") ||
      is_rule_of_go(word)) {
    return Rule::Freestyle;
  }
  if (word == "1" || word.starts_with("standard") || word.starts_with("exact")) {
    return Rule::Standard;
  }
  // All but the first are renju's procedures for the opening.
  constexpr std::array names{"renju", "rif", "yamaguchi", "sakata", "soosyrv", "tara"};
  const auto starts_word = [&](const char* name) { return word.starts_with(name); };
  return word == "4" || std::ranges::any_of(names, starts_word) ? std::optional{Rule::Renju}
                                                                : std::nullopt;
}

}  // namespace ttt
