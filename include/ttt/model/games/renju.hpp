#pragma once

#include "ttt/model/board.hpp"

// What renju forbids to X, who would otherwise win by opening.
namespace ttt {

enum class Foul { Overline, TwoFours, TwoThrees };

/// Why renju forbids X this cell, if it does. The cell is free, or X has just taken it.
[[nodiscard]] std::optional<Foul> renju_foul(BoardState state, Cell cell);

/// Why the side to move may not take this free cell. Empty under any other rule.
[[nodiscard]] std::optional<Foul> foul_of(const Board& board, Cell cell);

/// The free cells that X may not take, whoever is to move, in reading order.
[[nodiscard]] std::vector<Cell> forbidden_cells(const Board& board);

/// Sets the result of a move that has made no five, if it has one.
void settle_renju(BoardState& state, Cell cell);

}  // namespace ttt
