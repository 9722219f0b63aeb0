#pragma once

#include <stop_token>

#include "model/puzzle.hpp"

// All are bounded by nodes and never by the clock, so they give the same on any machine.
namespace ttt::engine {

[[nodiscard]] Puzzle make_puzzle(const PuzzleOrder& order, const std::stop_token& stop = {});

/// No two within 53 weeks are alike, even as mirror images or with the sides swapped.
[[nodiscard]] Puzzle daily_puzzle(Day day, const std::stop_token& stop = {});

/// Whether the side to move has a choice, and wins as a `Puzzle` says.
[[nodiscard]] bool is_puzzle(const Board& board, int moves);

/// With the replies that `answer_try` gives.
[[nodiscard]] PuzzleSolution solve_puzzle(const SolutionOrder& order,
                                          const std::stop_token& stop = {});

/// The round must not be over.
[[nodiscard]] PuzzleAnswer answer_try(const PuzzleTry& attempt, const std::stop_token& stop = {});

}  // namespace ttt::engine
