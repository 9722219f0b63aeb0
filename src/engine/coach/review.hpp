#pragma once

#include "ttt/engine/engine.hpp"

namespace ttt::engine {

/// Each position's chances for its side to move, from the first to the last.
[[nodiscard]] std::vector<Chances> chances_through(const Round& round,
                                                   const std::vector<Alternatives>& alternatives);

/// Grades the moves by what was found, with no further search.
[[nodiscard]] Review verdicts_on(const Round& round, const std::vector<Alternatives>& alternatives);

/// An estimate is explained by no more than this many moves, since the rest is guesswork.
inline constexpr std::size_t plies_foreseen = 7;

/// The chosen move and what follows it: the proof if there is one, and else the search's forecast.
[[nodiscard]] std::vector<Cell> expected_line(const Choice& choice);

}  // namespace ttt::engine
