#pragma once

#include <stop_token>

#include "model/puzzle.hpp"

// Both are bounded by nodes and never by the clock, so they give the same on any machine.
namespace ttt::engine {

[[nodiscard]] Puzzle make_puzzle(const PuzzleOrder& order, const std::stop_token& stop = {});

/// The round must not be over.
[[nodiscard]] PuzzleAnswer answer_try(const PuzzleTry& attempt, const std::stop_token& stop = {});

}  // namespace ttt::engine
