#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "ttt/model/advice.hpp"
#include "ttt/model/judgement.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/puzzle.hpp"

// Choosing and judging moves. Every board passed in must have a move to make.
namespace ttt::engine {

/// What a search keeps for the next move of the same match. Only one search may use it at a time.
struct Memory;
[[nodiscard]] std::shared_ptr<Memory> make_memory();

struct Limits {
  std::chrono::milliseconds think{1000};
  std::stop_token stop;
  /// A limit of nodes replaces the clock, so that a search can be repeated.
  std::optional<std::uint64_t> nodes;
  std::shared_ptr<Memory> memory;
  std::optional<int> depth;  ///< A limit in plies for the selective search of a classic board.
  /// The memory for all of a classic search's tables together.
  std::optional<std::size_t> table_bytes;
  bool is_timed_too = false;  ///< True if the clock applies as well as `nodes`.
  /// True to stop once only one move is left, even if its value is still open.
  bool stops_when_forced = false;
};

/// A move, and what is proved about it for the side that makes it.
struct Verdict {
  Cell cell;
  Bounds bounds;
};

/// What a search expects. Only the selective search of a classic board gives the figures.
struct Forecast {
  /// The depth in plies. Threats are followed further, and unlikely moves less far.
  int depth = 0;
  int score = 0;  ///< The estimate for the mover, in the search's own units. Zero is even.
  std::uint64_t nodes = 0;
  std::vector<Cell> line;  ///< The expected moves, starting with the chosen one.
};

struct Choice {
  Cell cell;
  Bounds bounds;  ///< What is proved about this move.
  Bounds value;   ///< What is proved about the position.
  Proof proof;    ///< Only `explained_move` fills this in, and only for a proved win or loss.
  Chances chances = even_chances;  ///< The mover's chances after this move.
  Forecast forecast;
};

struct Analysis {
  Bounds value;
  Cell best;
  std::vector<Verdict> moves;  ///< Every legal move, in reading order.
  Proof proof;                 ///< Filled in if either side is proved to win.
  std::vector<Cell> ranking;   ///< A few of the best moves by estimate, if the value is not proved.
  Chances chances = even_chances;
};

[[nodiscard]] Analysis analyze(const Board& board, const Limits& limits);

/// The value for the side to move, without judging each move.
[[nodiscard]] Bounds evaluate(const Board& board, const Limits& limits);

/// The strongest move that the time allows. The seed chooses among equals.
[[nodiscard]] Choice best_move(const Board& board, const Limits& limits, std::uint64_t seed);

/// Like `best_move`, and also finds how the game is won if that is proved.
[[nodiscard]] Choice explained_move(const Board& board, const Limits& limits);

/// The move of this level. The same seed gives the same move, unless the clock cuts the search
/// short.
[[nodiscard]] Cell choose_move(const Board& board, Level level, const Limits& limits,
                               std::uint64_t seed);

[[nodiscard]] Hint hint(const Round& round, const Limits& limits);

/// Judges the moves of a round, and the position that they lead to.
[[nodiscard]] Review review(const Round& round, const Limits& limits);

/// Deepens a judgement by one search or a few, and so answers soon. After enough calls the
/// judgement is final.
[[nodiscard]] Judgement deepen(const JudgementOrder& order, Limits limits);

/// The most telling thing that a legal move does. It comes from the board alone, with no search.
[[nodiscard]] Fact fact_of(const Board& board, Cell cell);
[[nodiscard]] Continuation facts_along(Board board, const std::vector<Cell>& moves);

// The work on puzzles is bounded by nodes and never by the clock, so it is the same on any machine.

[[nodiscard]] Puzzle make_puzzle(const PuzzleOrder& order, const std::stop_token& stop = {});

/// No two puzzles within 53 weeks are alike, even as mirror images or with the sides swapped.
[[nodiscard]] Puzzle daily_puzzle(Day day, const std::stop_token& stop = {});

/// Whether the side to move has a choice, and wins as a `Puzzle` says.
[[nodiscard]] bool is_puzzle(const Board& board, int moves);

/// The winning moves, against the same replies that `answer_try` gives.
[[nodiscard]] Continuation solve_puzzle(const SolutionOrder& order,
                                        const std::stop_token& stop = {});

/// Judges the solver's move and finds the reply. The round must not be over.
[[nodiscard]] PuzzleAnswer answer_try(const PuzzleTry& attempt, const std::stop_token& stop = {});

}  // namespace ttt::engine
