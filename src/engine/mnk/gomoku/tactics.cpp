#include "mnk/gomoku/tactics.hpp"

namespace ttt::engine::gomoku {
namespace {

/// Adds the squares that make up the side's shapes of at least this strength on one square. Every
/// free square of such a line has a shape of the same length, so no other need be looked at.
void add_partners(const PatternBoard& board, Square square, Mark mark, Shape least,
                  SquareSet& squares) {
  for (std::size_t direction = 0; direction < directions; ++direction) {
    const Shape shape = board.shape(square, mark, direction);
    if (shape < least) {
      continue;
    }
    const Shape same_length = shape >= Shape::Four ? Shape::Four : Shape::Three;
    board.for_each_in_line(square, direction, [&](Square partner, std::size_t /*place*/) {
      if (board.shape(partner, mark, direction) >= same_length) {
        squares.insert(partner);
      }
    });
  }
}

/// The moves that spoil one open four.
SquareSet against_open_four(const PatternBoard& board, Square square, Mark attacker) {
  SquareSet squares;
  squares.insert(square);
  add_partners(board, square, attacker, Shape::Four, squares);
  return squares;
}

/// The moves that spoil one four-three: those on either of its lines, and those that turn the
/// forced block into a four of the defender's. Nothing if that block is a four already.
std::optional<SquareSet> against_four_three(const PatternBoard& board, Square square,
                                            Mark attacker) {
  SquareSet blocks;
  add_partners(board, square, attacker, Shape::Four, blocks);
  SquareSet squares;
  bool block_is_four = false;
  blocks.for_each([&](Square block) {
    block_is_four = block_is_four || board.threat(block, other(attacker)) >= Threat::Four;
    add_partners(board, block, other(attacker), Shape::Three, squares);
  });
  squares.insert(square);
  add_partners(board, square, attacker, Shape::OpenThree, squares);
  return block_is_four ? std::nullopt : std::optional{squares};
}

/// Whether a four-three is sure to lead to an open four. For X in renju, that is known only if no
/// move that would make the open four has a four or an open three in another direction.
bool is_sure_four_three(const PatternBoard& board, Square square, Mark attacker) {
  bool is_sure = true;
  if (board.is_renju() && attacker == Mark::X) {
    for (std::size_t direction = 0; direction < directions; ++direction) {
      if (force_of(board.shape(square, attacker, direction)) == force_of(Shape::OpenThree)) {
        board.for_each_in_line(square, direction, [&](Square partner, std::size_t /*place*/) {
          is_sure = is_sure && (board.shape(partner, attacker, direction) < Shape::OpenThree ||
                                board.threat(partner, attacker) == Threat::OpenThree);
        });
      }
    }
  }
  return is_sure;
}

/// Whether X might not be allowed to block this four of O's.
bool may_trap(const PatternBoard& board, Square four, Mark mover) {
  bool is_trap = false;
  if (board.is_renju() && mover == Mark::O) {
    SquareSet blocks;
    add_partners(board, four, mover, Shape::Four, blocks);
    blocks.for_each([&](Square block) { is_trap = is_trap || board.looks_forbidden(block); });
  }
  return is_trap;
}

/// Tries fours from `squares`. The mover has no evident win.
std::optional<ForcedWin> follow_fours(PatternBoard& board, Mark mover, const SquareSet& squares,
                                      Budget& budget) {
  const Mark defender = other(mover);
  const int fives_to_block = board.count(defender, Threat::Five);
  std::optional<ForcedWin> win;
  squares.for_each([&](Square four) {
    const bool is_worth_trying =
        fives_to_block == 0
            ? board.threat(four, mover) >= Threat::FourAndMore || may_trap(board, four, mover)
            : board.threat(four, defender) == Threat::Five;
    if (win || fives_to_block > 1 || !is_worth_trying || board.is_forbidden(four, mover)) {
      return;
    }
    budget.tick();
    SquareSet partners;
    add_partners(board, four, mover, Shape::Three, partners);
    board.place(four, mover);
    const Square block = board.find(mover, Threat::Five);
    if (board.is_forbidden(block, defender)) {
      board.undo();
      win = {four, 3};
      return;
    }
    board.place(block, defender);
    win = evident_win(board, mover);
    if (!win) {
      SquareSet next = board.fours(mover);
      if (board.count(defender, Threat::Five) == 0) {
        next &= partners;
      }
      win = follow_fours(board, mover, next, budget);
    }
    board.undo();
    board.undo();
    if (win) {
      win = {four, win->plies + 2};
    }
  });
  return win;
}

}  // namespace

std::optional<ForcedWin> evident_win(const PatternBoard& board, Mark mover) {
  const auto win_by = [&](Threat threat, int plies) {
    return ForcedWin{board.find(mover, threat), plies};
  };
  if (board.count(mover, Threat::Five) > 0) {
    return win_by(Threat::Five, 1);
  }
  if (board.count(mover, Threat::OpenFour) > 0 && board.count(other(mover), Threat::Five) == 0) {
    return win_by(Threat::OpenFour, 3);
  }
  for (const Threat threat : {Threat::FourThree, Threat::DoubleThree}) {
    if (board.count(mover, threat) > 0 && board.fours(other(mover)).empty()) {
      const ForcedWin win = win_by(threat, 5);
      return is_sure_four_three(board, win.first, mover) ? std::optional{win} : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<ForcedWin> win_by_fours(PatternBoard& board, Mark mover, Budget& budget) {
  if (const auto win = evident_win(board, mover)) {
    return win;
  }
  return follow_fours(board, mover, SquareSet{board.fours(mover)}, budget);
}

std::optional<Defences> defences(const PatternBoard& board, Mark mover) {
  const Mark attacker = other(mover);
  const Threat worst = board.best_threat(attacker);
  if (worst < Threat::FourThree) {
    return std::nullopt;
  }
  if (worst == Threat::Five) {
    Defences block{.plies_otherwise = 2};
    block.squares.insert(board.find(attacker, Threat::Five));
    return block;
  }
  // A defence must spoil all the threats at once, or put them off with a four.
  std::optional<Defences> all;
  board.fours(attacker).for_each([&](Square square) {
    if (board.threat(square, attacker) != worst ||
        (worst == Threat::FourThree && !is_sure_four_three(board, square, attacker))) {
      return;
    }
    const auto spoiling = worst == Threat::OpenFour ? against_open_four(board, square, attacker)
                                                    : against_four_three(board, square, attacker);
    if (spoiling && all) {
      all->squares &= *spoiling;
    } else if (spoiling) {
      all = {*spoiling, worst == Threat::OpenFour ? 4 : 6};
    }
  });
  if (all) {
    all->squares |= board.fours(mover);
  }
  return all;
}

}  // namespace ttt::engine::gomoku
