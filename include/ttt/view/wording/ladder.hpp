#pragma once

#include "ttt/model/progress.hpp"

// Words for the levels that a person has beaten.
namespace ttt::view {

/// "beaten levels 1 to 3 and drawn with level 8". Empty if this ladder has no step.
[[nodiscard]] std::string ladder_clause(const Progress& progress, const Name& name,
                                        const Rules& rules);

/// A line for each name and game, such as "Classic: Alice has beaten level 1." Those of `first`
/// come first.
[[nodiscard]] std::vector<std::string> ladder_lines(const Progress& progress,
                                                    const std::optional<Name>& first);

/// "First win at level 3!"
[[nodiscard]] std::string first_time_line(const LadderStep& step);

/// Says why a result that would have climbed the ladder does not.
[[nodiscard]] std::optional<std::string> helped_line(const Match& match);

}  // namespace ttt::view
