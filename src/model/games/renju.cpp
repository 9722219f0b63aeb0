// Everything here looks at a cell's run: the unbroken row of X's marks through it in one direction.
// A line that lacks one mark, and that the cell is part of, has its gap at an end of that run. So
// only the two ends ever need to be tried.

#include "ttt/model/games/renju.hpp"

#include <algorithm>

#include "ttt/model/games/games.hpp"

namespace ttt {
namespace {

struct Run {
  int length = 0;
  std::array<Cell, 2> ends;  ///< The cells just beyond it, which may be off the board.
};

/// The cell counts as X's, whether or not it is yet.
Run run_through(const BoardState& state, Cell cell, Direction direction) {
  const int behind = run_length(state, cell, Mark::X, direction, -1);
  const int ahead = run_length(state, cell, Mark::X, direction, 1);
  return {behind + 1 + ahead,
          {stepped(cell, direction, -behind - 1), stepped(cell, direction, ahead + 1)}};
}

BoardState with_x_on(BoardState state, Cell cell) {
  state.marks.x.set(static_cast<std::size_t>(state.rules.index_of(cell)));
  return state;
}

/// Whether X can take this end of a run, and so make the run exactly so long.
bool grows_to(int length, const BoardState& state, Cell end, Direction direction) {
  return state.rules.contains(end) &&
         !state.marks.o[static_cast<std::size_t>(state.rules.index_of(end))] &&
         run_through(state, end, direction).length == length;
}

/// How many ends of the run would make five.
int ways_to_five(const BoardState& state, const Run& run, Direction direction) {
  return static_cast<int>(std::ranges::count_if(
      run.ends, [&](Cell end) { return grows_to(five, state, end, direction); }));
}

bool makes_open_four(const BoardState& state, Cell end, Direction direction) {
  return grows_to(4, state, end, direction) &&
         ways_to_five(with_x_on(state, end), run_through(state, end, direction), direction) == 2;
}

/// A move that makes five as well ends the round, and so makes no open four.
bool may_make_open_four(const BoardState& state, Cell end, Direction direction) {
  return makes_open_four(state, end, direction) && !completes_line(state, end, Mark::X) &&
         !renju_foul(state, end);
}

int count_threes(const BoardState& state, Cell cell,
                 bool (*opens)(const BoardState&, Cell end, Direction)) {
  return static_cast<int>(std::ranges::count_if(line_directions, [&](Direction direction) {
    return std::ranges::any_of(run_through(state, cell, direction).ends,
                               [&](Cell end) { return opens(state, end, direction); });
  }));
}

}  // namespace

std::optional<Foul> renju_foul(BoardState state, Cell cell) {
  state = with_x_on(state, cell);
  int longest = 0;
  int fours = 0;
  for (const Direction direction : line_directions) {
    const Run run = run_through(state, cell, direction);
    if (run.length == five) {
      return std::nullopt;
    }
    longest = std::max(longest, run.length);
    // An open four has two ways to five, and is one four. X.XXX.X has two, and is two.
    fours += std::min(ways_to_five(state, run, direction), run.length == 4 ? 1 : 2);
  }
  if (longest > five || fours > 1) {
    return longest > five ? Foul::Overline : Foul::TwoFours;
  }
  // The first count spares nearly every cell the recursion of the second.
  return count_threes(state, cell, makes_open_four) > 1 &&
                 count_threes(state, cell, may_make_open_four) > 1
             ? std::optional{Foul::TwoThrees}
             : std::nullopt;
}

std::optional<Foul> foul_of(const Board& board, Cell cell) {
  return board.rules().rule() == Rule::Renju && board.turn() == Mark::X
             ? renju_foul(board.state(), cell)
             : std::nullopt;
}

std::vector<Cell> forbidden_cells(const Board& board) {
  const bool applies = board.rules().rule() == Rule::Renju && !board.is_over();
  std::vector<Cell> cells = applies ? free_cells(board) : std::vector<Cell>{};
  std::erase_if(cells, [&](Cell cell) { return !renju_foul(board.state(), cell); });
  return cells;
}

// Over the board, an X with only forbidden cells left would pass while O took them. Nobody can pass
// here, so the round ends at once as it would have then.
void settle_renju(BoardState& state, Cell cell) {
  if (state.turn == Mark::X) {
    state.winner = renju_foul(state, cell) ? std::optional{Mark::O} : std::nullopt;
    return;
  }
  const std::vector<Cell> left = free_cells(Board::set_up(state));
  if (std::ranges::all_of(left, [&](Cell it) { return renju_foul(state, it).has_value(); })) {
    BoardState filled = state;
    filled.marks.o = ~state.marks.x;
    state.is_drawn = true;
    if (std::ranges::any_of(left, [&](Cell it) { return completes_line(filled, it, Mark::O); })) {
      state.winner = Mark::O;
    }
  }
}

}  // namespace ttt
