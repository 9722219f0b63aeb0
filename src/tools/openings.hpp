#pragma once

#include <algorithm>
#include <cstdlib>
#include <random>
#include <vector>

#include "engine/mnk/gomoku/search.hpp"

namespace ttt::tools {

inline Rules gomoku_rules(int side = 15) { return *Rules::make({side, side}, 5); }

inline Board board_after(const std::vector<Cell>& moves, const Rules& rules = gomoku_rules()) {
  Board board{rules};
  for (const Cell move : moves) {
    board = *board.play(move);
  }
  return board;
}

/// Searches all moves, for so many nodes.
inline engine::gomoku::Result search_for(std::uint64_t nodes, const Board& board,
                                         engine::gomoku::Transpositions& table,
                                         const engine::gomoku::Settings& settings = {}) {
  engine::Budget budget{{.nodes = nodes}, board.rules()};
  return engine::gomoku::search(board.state(), engine::gomoku::legal_squares(board), table, budget,
                                settings);
}

/// Three to eight random moves in a patch somewhere on the board.
inline std::vector<Cell> random_opening(std::mt19937_64& random, const Rules& rules) {
  const auto below = [&](int limit) {
    return static_cast<int>(random() % static_cast<unsigned>(limit));
  };
  const Cell corner{below(rules.rows() - 6), below(rules.columns() - 6)};
  const std::size_t length = 3 + random() % 6;
  std::vector<Cell> moves;
  while (moves.size() < length) {
    const Cell cell{corner.row + below(7), corner.column + below(7)};
    if (std::ranges::count(moves, cell) == 0) {
      moves.push_back(cell);
    }
  }
  return moves;
}

/// A random opening that both a short and a longer search find about even. Free play would not do:
/// the first player wins it by force.
inline std::vector<Cell> balanced_opening(std::mt19937_64& random, std::uint64_t nodes,
                                          const Rules& rules = gomoku_rules(),
                                          int greatest_lead = engine::gomoku::score_unit / 2) {
  while (true) {
    std::vector<Cell> moves = random_opening(random, rules);
    engine::gomoku::Transpositions table{std::size_t{1} << 14U};
    const auto is_even = [&](std::uint64_t effort) {
      return std::abs(search_for(effort, board_after(moves, rules), table).score) < greatest_lead;
    };
    if (is_even(nodes / 20) && is_even(nodes)) {
      return moves;
    }
  }
}

}  // namespace ttt::tools
