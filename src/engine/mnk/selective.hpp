#pragma once

#include "common/chances.hpp"
#include "mnk/gomoku/search.hpp"
#include "ttt/engine/engine.hpp"

// Between the selective search and the engine's own terms.
namespace ttt::engine {

/// For the search's scores, from five in a row on 15x15.
inline constexpr Calibration mnk_calibration{270, 360, 600, 950, 1300, 2000};

/// On an empty board, only the square nearest the centre is searched.
[[nodiscard]] gomoku::Result search_among(const std::vector<Square>& squares, const Board& board,
                                          Limits& limits, Budget& budget);

[[nodiscard]] Forecast forecast_of(const gomoku::Result& result, const Rules& rules,
                                   const Budget& budget);

/// Answers by the selective search alone, which is the only one that holds under every rule.
[[nodiscard]] Analysis analysis_by_search(const Board& board, const Limits& limits);
[[nodiscard]] Choice choice_by_search(const Board& board, const Limits& limits, std::uint64_t seed,
                                      const std::vector<Cell>& left_out = {});
[[nodiscard]] Choice explained_by_search(const Board& board, const Limits& limits);

}  // namespace ttt::engine
