#pragma once

#include <random>

#include "ttt/engine/engine.hpp"
#include "ttt/model/games/games.hpp"

namespace ttt::tools {

/// "gomoku", "ultimate", a rule, or a board's size.
inline Rules rules_named(const std::string& word) {
  if (const auto rule = rule_words.find(word)) {
    return *rules_named(std::string{gomoku_word}).under(*rule);
  }
  const auto named = std::ranges::find(named_games(), word, &NamedGame::word);
  return named != named_games().end() ? named->rules : *Rules::make(parse_size(word).value());
}

inline void add_move(Round& round, Cell cell) {
  round.add({round.board().turn(), cell, *round.board().play(cell)});
}

/// Each side has one of the levels 3 to 6.
inline Round game_between_levels(const Rules& rules, std::mt19937_64& random) {
  const PerMark<Level> levels{Level{3 + static_cast<int>(random() % 4)},
                              Level{3 + static_cast<int>(random() % 4)}};
  Round round{Board{rules}};
  while (!round.is_over()) {
    add_move(round, engine::choose_move(round.board(), levels[round.board().turn()], {}, random()));
  }
  return round;
}

}  // namespace ttt::tools
