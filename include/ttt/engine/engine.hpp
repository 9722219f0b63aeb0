#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "ttt/model/advice.hpp"
#include "ttt/model/match.hpp"

// Choosing and judging moves. Every board passed in must have a move to make.
namespace ttt::engine {

/// What a search keeps for the next move of the same match. Only one search may use it at a time.
struct Memory;
[[nodiscard]] std::shared_ptr<Memory> make_memory();

struct Limits {
  std::chrono::milliseconds think{1000};
  std::stop_token stop;
  std::optional<std::uint64_t> nodes;  ///< In place of the clock, so that a search can be repeated.
  std::shared_ptr<Memory> memory;
  std::optional<int> depth;  ///< In plies, for the selective search of a classic board.
  std::optional<std::size_t> table_bytes;  ///< For all of a classic search's tables together.
  bool is_timed_too = false;               ///< The clock holds as well as `nodes`.
  bool stops_when_forced = false;  ///< Once only one move is left, though its value is still open.
};

/// A move, and what is proved about it for the side that makes it.
struct Verdict {
  Cell cell;
  Bounds bounds;
};

/// How far the selective search of a classic board looked, and what it expects.
struct Forecast {
  int depth = 0;  ///< In plies. It follows threats further, and unlikely moves less far.
  int score = 0;  ///< Its estimate for the mover, in its own units. Zero is even.
  std::uint64_t nodes = 0;
  std::vector<Cell> line;  ///< From the chosen move on.
};

struct Choice {
  Cell cell;
  Bounds bounds;                   ///< For this move.
  Bounds value;                    ///< For the position.
  Proof proof;                     ///< From `explained_move`, if either side is proved to win.
  Chances chances = even_chances;  ///< After this move.
  Forecast forecast;
};

struct Analysis {
  Bounds value;
  Cell best;
  std::vector<Verdict> moves;  ///< The legal ones, in reading order.
  Proof proof;                 ///< If either side is proved to win.
  std::vector<Cell> ranking;   ///< A few of the best moves by estimate, if the value is not proved.
  Chances chances = even_chances;
};

[[nodiscard]] Analysis analyze(const Board& board, const Limits& limits);

/// The value for the side to move, without judging each move.
[[nodiscard]] Bounds evaluate(const Board& board, const Limits& limits);

/// The strongest move that the time allows. The seed chooses among equals.
[[nodiscard]] Choice best_move(const Board& board, const Limits& limits, std::uint64_t seed);

/// The same, and how the game is won if that is proved.
[[nodiscard]] Choice explained_move(const Board& board, const Limits& limits);

/// The same seed gives the same move, unless the clock cuts the search short.
[[nodiscard]] Cell choose_move(const Board& board, Level level, const Limits& limits,
                               std::uint64_t seed);

[[nodiscard]] Hint hint(const Board& board, const Limits& limits);

/// Judges the moves of a round, and the position that they lead to.
[[nodiscard]] Review review(const Round& round, const Limits& limits);

}  // namespace ttt::engine
