#pragma once

#include "model/games/games.hpp"

namespace ttt::test {

/// "gomoku", "ultimate", or a board's size.
inline Rules rules_named(const std::string& word) {
  const auto named = std::ranges::find(named_games(), word, &NamedGame::word);
  return named != named_games().end() ? named->rules : *Rules::make(parse_size(word).value());
}

}  // namespace ttt::test
