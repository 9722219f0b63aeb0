// Turns games of five in a row into what the network is to learn.

#pragma once

#include <cmath>
#include <istream>

#include "engine/mnk/gomoku/tactics.hpp"
#include "tools/gomoku_games.hpp"

namespace ttt::engine::gomoku {

/// A move that the search would look at.
struct Option {
  std::uint16_t sight;                   ///< The move's index among the example's sights.
  std::array<std::uint8_t, 2> bearings;  ///< Its bearings to the last two moves.
};

/// A position of the kind that the search asks the network about.
struct Example {
  Mark mover = Mark::X;
  PerMark<Threat> best_threats{};
  std::vector<Sight> sights;
  std::vector<Option> options;  ///< The preferred one first. None in a lost position.
  float chance = 0;             ///< The chance that the mover wins.
};

inline float logistic(float log_odds) {
  return 1 / (1 + std::exp(-std::clamp(log_odds, -30.F, 30.F)));
}

/// A position's chance is a blend of its own search's and the later ones': TD(lambda). Those know
/// more, but say nothing about it once a side has strayed from its best move.
inline std::vector<float> chances_in(const std::vector<Ply>& plies) {
  constexpr float trust_in_later_scores = 0.75F;
  std::vector<float> chances(plies.size());
  for (std::size_t at = plies.size(); at-- > 0;) {
    chances[at] = logistic(static_cast<float>(plies[at].score) / score_unit);
    if (at + 1 < plies.size() && plies[at].played == plies[at].preferred) {
      chances[at] = std::lerp(chances[at], 1 - chances[at + 1], trust_in_later_scores);
    }
  }
  return chances;
}

/// The example for the position before the last of these plies.
inline Example example_of(const PatternBoard& board, Mark mover, std::span<const Ply> plies,
                          float chance) {
  constexpr float hopeless = 0.02F;
  Example example{.mover = mover,
                  .best_threats = {board.best_threat(Mark::X), board.best_threat(Mark::O)},
                  .chance = chance};
  const auto forced = defences(board, mover);
  const SquareSet considered = forced ? forced->squares : board.near_squares();
  example.sights.reserve(static_cast<std::size_t>(board.free_count()));
  board.free_squares().for_each([&](Square square) {
    const auto bearing_to = [&](std::size_t back) {
      return static_cast<std::uint8_t>(
          board.bearing_of(square, plies.last(back + 1).front().played));
    };
    const bool is_preferred = square == plies.back().preferred;
    if (chance > hopeless && (is_preferred || considered.contains(square))) {
      example.options.insert(
          is_preferred ? example.options.begin() : example.options.end(),
          {static_cast<std::uint16_t>(example.sights.size()), {bearing_to(1), bearing_to(2)}});
    }
    example.sights.push_back(board.sight(square));
  });
  return example;
}

inline std::vector<Example> read_examples(std::istream& games) {
  std::vector<Example> examples;
  for (std::string line; std::getline(games, line);) {
    const auto [rules, plies] = parse_game(line);
    const std::vector<float> chances = chances_in(plies);
    PatternBoard board{BoardState{rules}};
    Budget budget{{std::chrono::hours{1}}, rules};
    for (std::size_t at = 0; at < plies.size(); ++at) {
      const Mark mover = both_marks.at(at % 2);
      if (plies[at].preferred != Ply::not_searched &&
          board.count(other(mover), Threat::Five) == 0 && !win_by_fours(board, mover, budget)) {
        examples.push_back(example_of(board, mover, std::span{plies}.first(at + 1), chances[at]));
      }
      board.place(plies[at].played, mover);
    }
  }
  return examples;
}

}  // namespace ttt::engine::gomoku
