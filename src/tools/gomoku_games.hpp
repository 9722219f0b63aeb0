// Games of five in a row, as gomoku_selfplay and gomoku_tuner print them for gomoku_trainer.
//
// A game is one line: the board's side and the length that wins, and then three numbers for each
// move. They are the square played, the square that the search preferred, and its score.

#pragma once

#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "engine/mnk/geometry.hpp"

namespace ttt::engine::gomoku {

struct Ply {
  static constexpr int not_searched = -1;

  Square played = 0;
  int preferred = not_searched;
  int score = 0;
};

struct PlayedGame {
  Rules rules;
  std::vector<Ply> plies;
};

inline PlayedGame game_from(const std::vector<Cell>& opening, const Rules& rules) {
  PlayedGame game{rules};
  for (const Cell move : opening) {
    game.plies.push_back({static_cast<Square>(rules.index_of(move))});
  }
  return game;
}

inline std::ostream& operator<<(std::ostream& out, const PlayedGame& game) {
  out << game.rules.rows() << ' ' << game.rules.win_length();
  for (const Ply& ply : game.plies) {
    out << ' ' << ply.played << ' ' << ply.preferred << ' ' << ply.score;
  }
  return out;
}

inline PlayedGame parse_game(const std::string& line) {
  std::istringstream numbers{line};
  int side = 0;
  int win_length = 0;
  numbers >> side >> win_length;
  PlayedGame game{*Rules::make({side, side}, win_length)};
  for (Ply ply; numbers >> ply.played >> ply.preferred >> ply.score;) {
    game.plies.push_back(ply);
  }
  return game;
}

}  // namespace ttt::engine::gomoku
