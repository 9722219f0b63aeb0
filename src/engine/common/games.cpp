#include "common/games.hpp"

#include "mnk/gomoku/plain_proof.hpp"
#include "mnk/line_facts.hpp"
#include "ultimate/coaching.hpp"

namespace ttt::engine {
namespace {

// Set by src/tools/level_ladder.cpp, so that each level beats the one below about three or four
// times in five.
constexpr Ladder mnk_ladder{{{26, 74, 0},
                             {5, 95, 0},
                             {0, 68, 128},
                             {0, 31, 256},
                             {0, 11, 800},
                             {0, 3, 3500},
                             {0, 0, 16'000}}};
constexpr Ladder ultimate_ladder{
    {{85, 15, 0}, {38, 62, 0}, {0, 100, 0}, {0, 57, 64}, {0, 23, 180}, {0, 8, 550}, {0, 2, 2000}}};

// clang-format off
constexpr auto engines = std::to_array<GameEngine>({
    {.game = Game::Classic, .player = &classic_player, .is_mnk = true,
     .large_board_ladder = &mnk_ladder, .fact_of = line_fact_of},
    {.game = Game::Ultimate, .player = &ultimate_player, .large_board_ladder = &ultimate_ladder,
     .wins_within = ultimate::wins_within, .nodes_for_a_puzzle = 1'500'000,
     .loss_of_a_mistake = 10, .fact_of = ultimate::fact_of,
     .gift_of = ultimate::gift_of},
    {.game = Game::Vanishing},
    {.game = Game::Misere},
});
constexpr GameEngine exact_five_engine{
    .player = &searching_player, .large_board_ladder = &mnk_ladder,
    .wins_within = gomoku::wins_within, .fact_of = line_fact_of};
// clang-format on

/// Plays out a proved win whose search ran out of time or memory before it could. Each step is a
/// part of that proof, and mostly takes a moment. One that does not is given longer.
std::vector<Cell> played_out(const Board& start, Cell first, Mark winner, Limits limits) {
  const auto longest = std::max(4 * limits.think, Limits{}.think);
  limits.nodes.reset();
  std::vector<Cell> line{first};
  for (Board board = *start.play(first); !board.is_over(); board = *board.play(line.back())) {
    limits.think = std::chrono::milliseconds{2};
    Choice choice = best_move(board, limits, 0);
    while (board.turn() == winner && choice.bounds.at_least != Value::Win) {
      if ((limits.think *= 4) > longest) {
        return {};
      }
      choice = best_move(board, limits, 0);
    }
    line.push_back(choice.cell);
  }
  return line;
}

}  // namespace

const GameEngine& engine_for(const Rules& rules) {
  return rules.rule() == Rule::Freestyle ? row_for(rules.game(), engines) : exact_five_engine;
}

Limits part_of(Limits limits, double share) {
  limits.think = std::max(std::chrono::milliseconds{1},
                          std::chrono::floor<std::chrono::milliseconds>(limits.think * share));
  if (limits.nodes) {
    limits.nodes = static_cast<std::uint64_t>(static_cast<double>(*limits.nodes) * share);
  }
  return limits;
}

Analysis analyze(const Board& board, const Limits& limits) {
  Limits kept = limits;
  kept.memory = kept.memory ? kept.memory : make_memory();
  Analysis analysis = player_for(board.rules()).analyze(board, kept);
  if (const Value value = analysis.value.proved().value_or(Value::Draw);
      value != Value::Draw && analysis.proof.line.empty()) {
    const Mark winner = value == Value::Win ? board.turn() : other(board.turn());
    analysis.proof.line = played_out(board, analysis.best, winner, kept);
  }
  return analysis;
}

Bounds evaluate(const Board& board, const Limits& limits) {
  const auto own = player_for(board.rules()).evaluate;
  return own != nullptr ? own(board, limits) : best_move(board, limits, 0).value;
}

Choice best_move(const Board& board, const Limits& limits, std::uint64_t seed) {
  return player_for(board.rules()).best_move(board, limits, seed);
}

Choice explained_move(const Board& board, const Limits& limits) {
  const auto own = player_for(board.rules()).explained_move;
  return own != nullptr ? own(board, limits) : best_move(board, limits, 0);
}

}  // namespace ttt::engine
