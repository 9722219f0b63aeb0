#pragma once

#include "model/progress.hpp"

// Words for the levels that a person has beaten.
namespace ttt::view {

/// "beaten levels 1 to 3 and drawn with level 8". Empty if this ladder has no step.
[[nodiscard]] std::string ladder_clause(const Progress& progress, const Name& name,
                                        const Rules& rules);

/// One for each name and game, and those of `first` before the rest: "Classic: Alice has beaten
/// level 1."
[[nodiscard]] std::vector<std::string> ladder_lines(const Progress& progress,
                                                    const std::optional<Name>& first);

/// "First win at level 3!"
[[nodiscard]] std::string first_time_line(const LadderStep& step);

}  // namespace ttt::view
