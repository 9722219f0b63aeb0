#pragma once

#include <random>

#include "model/games/games.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {

/// "gomoku", "ultimate", or a board's size.
inline Rules rules_named(const std::string& word) {
  const auto named = std::ranges::find(named_games(), word, &NamedGame::word);
  return named != named_games().end() ? named->rules : *Rules::make(parse_size(word).value());
}

inline void add_move(Round& round, Cell cell) {
  round.add({round.board().turn(), cell, *round.board().play(cell)});
}

/// Each side has one of the levels 3 to 6.
inline Round game_between_levels(const Rules& rules, std::mt19937_64& random) {
  const PerMark<Level> levels{levels_by_rank.at(2 + random() % 4),
                              levels_by_rank.at(2 + random() % 4)};
  Round round{Board{rules}};
  while (!round.is_over()) {
    add_move(round, engine::choose_move(round.board(), levels[round.board().turn()], {}, random()));
  }
  return round;
}

}  // namespace ttt::test
