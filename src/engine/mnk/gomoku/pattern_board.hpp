#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "engine/mnk/gomoku/evaluation.hpp"
#include "ttt/engine/geometry.hpp"
#include "ttt/model/board.hpp"

namespace ttt::engine::gomoku {

/// The search's mutable board. It knows both sides' pattern on every free square, and a move
/// updates only the squares in line with it. Threats, the order of moves and the estimate all
/// follow from the patterns by lookup.
class PatternBoard {
 public:
  PatternBoard(const BoardState& state, const Evaluation& evaluation);

  void place(Square square, Mark mark);

  /// Takes back the last `place`.
  void undo();

  [[nodiscard]] int free_count() const { return now_.free_count; }
  [[nodiscard]] const SquareSet& free_squares() const { return now_.free; }

  /// The free squares close enough to a mark to be worth a first look.
  [[nodiscard]] SquareSet near_squares() const;

  /// A Zobrist hash. Boards of different rules differ too.
  [[nodiscard]] std::uint64_t hash(Mark mover) const {
    return mover == Mark::X ? now_.hash : ~now_.hash;
  }

  [[nodiscard]] Pattern pattern(Square square, Mark mark) const { return patterns_[square][mark]; }
  [[nodiscard]] Threat threat(Square square, Mark mark) const {
    return evaluation_[pattern(square, mark)].threat;
  }

  /// On how many squares the side could make this threat.
  [[nodiscard]] int count(Mark mark, Threat threat) const {
    return now_.sides[mark].counts[static_cast<std::size_t>(threat)];
  }
  [[nodiscard]] Threat best_threat(Mark mark) const;

  /// One of those squares, of which there must be some.
  [[nodiscard]] Square find(Mark mark, Threat wanted) const;

  /// Where the side could make a four or more.
  [[nodiscard]] const SquareSet& fours(Mark mark) const { return now_.sides[mark].fours; }

  /// The score for the side to move, with no search.
  [[nodiscard]] int estimate(Mark mover) const;

  /// How likely a move is to be the best, from the patterns on its square alone.
  [[nodiscard]] int policy(Square square, Mark mover) const {
    return evaluation_[pattern(square, mover)].attack +
           evaluation_[pattern(square, other(mover))].defence;
  }

  [[nodiscard]] std::size_t bearing_of(Square square, Square from) const {
    const int offset = sites_[square].offset - sites_[from].offset + no_offset;
    return bearings_[static_cast<std::size_t>(offset)];
  }

  /// Visits the free squares that share a line with this one along one direction.
  template <typename Visit>
  void for_each_in_line(Square square, std::size_t direction, Visit visit) const {
    const Stretch stretch = stretch_at(sites_[square].spots[direction]);
    const std::uint64_t sides = stretch_mask_ ^ std::uint64_t{1} << reach_;
    for (std::uint64_t free = sides & ~(stretch.x | stretch.o); free != 0; free &= free - 1) {
      const int steps = std::countr_zero(free) - static_cast<int>(reach_);
      visit(static_cast<Square>(square + steps * strides_[direction]));
    }
  }

 private:
  static constexpr int span = 2 * Rules::max_side - 1;
  static constexpr int no_offset = span * span / 2;

  /// A square's place in one of the board's rows, columns or diagonals, which are its tracks.
  struct Spot {
    std::uint8_t track;
    std::uint8_t place;
  };

  struct Site {
    std::array<Spot, Pattern::directions> spots;
    int offset;  ///< The difference of two tells their difference in both row and column.
  };

  /// Totals over the free squares.
  struct Side {
    int moving = 0;
    int waiting = 0;
    std::array<std::int16_t, threat_count> counts{};
    SquareSet fours;
  };

  /// What is cheaper to copy than to work back.
  struct Totals {
    PerMark<Side> sides;
    SquareSet free;
    SquareSet near;
    std::uint64_t hash = 0;
    int free_count = 0;
  };

  struct Move {
    Totals before;
    std::size_t changes_before = 0;
    Square square = 0;
    Mark mark = Mark::X;
  };

  struct Change {
    Square square = 0;
    PerMark<Pattern> before;
  };

  void lay_out(const Rules& rules);
  void toggle(Square square, Mark mark);
  void refresh(Square square, std::size_t direction);
  void recount(Square square, Mark mark, Pattern before, Pattern after);

  [[nodiscard]] Stretch stretch_at(Spot spot) const {
    const Stretch& track = tracks_[spot.track];
    return {track.x >> spot.place & stretch_mask_, track.o >> spot.place & stretch_mask_};
  }

  const Evaluation& evaluation_;
  unsigned reach_;  ///< How far a line goes from a square.
  std::uint64_t stretch_mask_;
  std::span<const std::uint8_t> shape_table_;  ///< Empty unless it takes five to win.
  std::array<int, Pattern::directions> strides_{};
  std::array<Site, Rules::max_cells> sites_{};
  std::array<std::uint8_t, std::size_t{span} * span> bearings_{};
  std::vector<SquareSet> surroundings_;

  std::array<Stretch, Pattern::directions * span> tracks_{};  ///< With `reach_` bits of edge first.
  std::array<PerMark<Pattern>, Rules::max_cells> patterns_{};
  Totals now_;
  std::vector<Move> moves_;
  std::vector<Change> changes_;
};

}  // namespace ttt::engine::gomoku
