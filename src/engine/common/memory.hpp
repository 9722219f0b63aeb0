#pragma once

#include <optional>

#include "mnk/gomoku/search.hpp"
#include "ultimate/tree.hpp"

namespace ttt::engine {

struct Memory {
  std::optional<ultimate::Tree> ultimate_tree;
  std::optional<gomoku::Transpositions> transpositions;
};

// At their largest the solver's table takes 64 MiB, its draw prover's 16 and the search's 32.

[[nodiscard]] std::size_t solver_table_size(const Limits& limits, int free_cells);

/// The table in `limits.memory`, which is made if there is none.
[[nodiscard]] gomoku::Transpositions& transpositions_for(Limits& limits, int free_cells);

}  // namespace ttt::engine
