#pragma once

#include "common/hashing.hpp"
#include "ultimate/bit_board.hpp"

// What the network is told about a position: a list of facts, each with a number. "Own" is the side
// to move. Marks on a closed board no longer matter, and are left out.
namespace ttt::ultimate {

/// Each of the 81 squares has these facts.
enum class SquareFact { Own, Opposing, OwnThreat, OpposingThreat, Count };

/// Each of the nine boards has these facts.
enum class BoardFact {
  OwnWon,
  OpposingWon,
  Full,
  OwnDecisive,  ///< Taking it would win the game.
  OpposingDecisive,
  OwnHopeless,  ///< No line is left on it.
  OpposingHopeless,
  OwnThreat,
  OpposingThreat,
  Target,  ///< The move must be played there.
  TargetWithOwnThreat,
  TargetWithOpposingThreat,
  Count
};

inline constexpr int first_board_feature = 81 * static_cast<int>(SquareFact::Count);
inline constexpr int free_choice_feature =
    first_board_feature + 9 * static_cast<int>(BoardFact::Count);
inline constexpr int bias_feature = free_choice_feature + 1;
inline constexpr int feature_count = bias_feature + 1;

[[nodiscard]] constexpr int feature(SquareFact fact, int board, int square) {
  return static_cast<int>(fact) * 81 + board * 9 + square;
}

[[nodiscard]] constexpr int feature(BoardFact fact, int board) {
  return first_board_feature + static_cast<int>(fact) * 9 + board;
}

/// The feature that stands in this one's place when the whole grid is turned or mirrored.
[[nodiscard]] constexpr int mirrored_feature(int original, int symmetry) {
  const auto moved = [symmetry](int place) { return engine::mirrored_place(place, symmetry); };
  if (original < first_board_feature) {
    return original / 81 * 81 + moved(original % 81 / 9) * 9 + moved(original % 9);
  }
  return original < free_choice_feature ? original / 9 * 9 + moved(original % 9) : original;
}

/// The facts that depend on one open board's marks alone, as sets.
struct SmallBoardFacts {
  std::array<Nine, 4> squares{};  ///< Indexed by `SquareFact`.
  Nine board = 0;                 ///< A bit for each `BoardFact`.

  SmallBoardFacts() = default;

  SmallBoardFacts(const BitBoard& position, int small)
      : squares{position.mover.on(small), position.waiter.on(small),
                position.threats_on(small, position.mover),
                position.threats_on(small, position.waiter)} {
    const auto note = [this](BoardFact fact, bool holds) {
      board |= holds ? only(static_cast<int>(fact)) : 0;
    };
    note(BoardFact::OwnHopeless, !facts_of(~squares[1]).has_line);
    note(BoardFact::OpposingHopeless, !facts_of(~squares[0]).has_line);
    note(BoardFact::OwnThreat, squares[2] != 0);
    note(BoardFact::OpposingThreat, squares[3] != 0);
  }

  /// Visits the features that are here and not in `other`.
  template <typename Visit>
  void for_each_not_in(const SmallBoardFacts& other, int small, Visit visit) const {
    for (std::size_t fact = 0; fact < squares.size(); ++fact) {
      for_each_of(squares.at(fact) & ~other.squares.at(fact), [&](int square) {
        visit(feature(static_cast<SquareFact>(fact), small, square));
      });
    }
    for_each_of(board & ~other.board,
                [&](int fact) { visit(feature(static_cast<BoardFact>(fact), small)); });
  }
};

/// Visits the features that change only when a board closes.
template <typename Visit>
void for_each_grid_feature(const BitBoard& position, Visit visit) {
  const auto each = [&](BoardFact fact, Nine boards) {
    for_each_of(boards, [&](int board) { visit(feature(fact, board)); });
  };
  each(BoardFact::OwnWon, position.mover.won);
  each(BoardFact::OpposingWon, position.waiter.won);
  each(BoardFact::Full, position.closed & ~position.mover.won & ~position.waiter.won);
  each(BoardFact::OwnDecisive, facts_of(position.mover.won).completing & ~position.closed);
  each(BoardFact::OpposingDecisive, facts_of(position.waiter.won).completing & ~position.closed);
}

/// Visits all features except those that say where the next move goes.
template <typename Visit>
void for_each_standing_feature(const BitBoard& position, Visit visit) {
  visit(bias_feature);
  for_each_grid_feature(position, visit);
  for_each_of(all_nine & ~position.closed, [&](int board) {
    SmallBoardFacts{position, board}.for_each_not_in({}, board, visit);
  });
}

template <typename Visit>
void for_each_target_feature(const BitBoard& position, Visit visit) {
  if (!std::has_single_bit(position.playable)) {
    visit(free_choice_feature);
    return;
  }
  const int board = std::countr_zero(position.playable);
  visit(feature(BoardFact::Target, board));
  if (position.threats_on(board, position.mover) != 0) {
    visit(feature(BoardFact::TargetWithOwnThreat, board));
  }
  if (position.threats_on(board, position.waiter) != 0) {
    visit(feature(BoardFact::TargetWithOpposingThreat, board));
  }
}

}  // namespace ttt::ultimate
