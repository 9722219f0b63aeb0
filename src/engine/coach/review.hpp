#pragma once

#include "model/judgement.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::engine {

/// Makes one search or a few, and so answers soon. Called again and again, it ends with a final
/// one.
[[nodiscard]] Judgement deepen(const JudgementOrder& order, Limits limits);

/// Each position's chances for its side to move, from the first to the last.
[[nodiscard]] std::vector<Chances> chances_through(const Round& round,
                                                   const std::vector<Alternatives>& alternatives);

/// Grades the moves by what was found, with no further search.
[[nodiscard]] Review verdicts_on(const Round& round, const std::vector<Alternatives>& alternatives);

}  // namespace ttt::engine
