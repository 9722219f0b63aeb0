#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/mnk/gomoku/network.hpp"
#include "ttt/engine/geometry.hpp"
#include "ttt/model/board.hpp"

namespace ttt::engine::gomoku {

/// The search's mutable board. It knows both sides' pattern on every free square, and what the
/// network sees from there. A move updates only the squares in line with it.
class PatternBoard {
 public:
  explicit PatternBoard(const BoardState& state);

  void place(Square square, Mark mark);

  /// Takes back the last `place`.
  void undo();

  [[nodiscard]] int free_count() const { return free_count_; }
  [[nodiscard]] const SquareSet& free_squares() const { return free_; }

  /// The free squares close enough to a mark to be worth a first look.
  [[nodiscard]] SquareSet near_squares() const;

  /// A Zobrist hash. Boards of different rules differ too.
  [[nodiscard]] std::uint64_t hash(Mark mover) const {
    return mover == Mark::X ? now_.hash : ~now_.hash;
  }

  [[nodiscard]] Shape shape(Square square, Mark mark, std::size_t direction) const {
    return prospects_[sight(square)[direction]][mark].shape;
  }
  [[nodiscard]] Threat threat(Square square, Mark mark) const {
    return threat_in(sight(square), mark);
  }
  [[nodiscard]] const Sight& sight(Square square) const { return sights_[square]; }

  /// On how many squares the side could make this threat.
  [[nodiscard]] int count(Mark mark, Threat threat) const {
    return now_.sides[mark].counts[static_cast<std::size_t>(threat)];
  }
  [[nodiscard]] Threat best_threat(Mark mark) const;

  /// One of those squares, of which there must be some.
  [[nodiscard]] Square find(Mark mark, Threat wanted) const;

  /// Where the side could make a four or more.
  [[nodiscard]] const SquareSet& fours(Mark mark) const { return now_.sides[mark].fours; }

  /// What the network makes of the position. Not const, since it catches up with the moves first.
  [[nodiscard]] Opinion opinion(Mark mover);

  [[nodiscard]] std::size_t bearing_of(Square square, Square from) const {
    const int offset = sites_[square].offset - sites_[from].offset + no_offset;
    return bearings_[static_cast<std::size_t>(offset)];
  }

  /// Visits the free squares that share a line with this one along one direction. Each comes with
  /// its place in this one's stretch.
  template <typename Visit>
  void for_each_in_line(Square square, std::size_t direction, Visit visit) const {
    const Stretch stretch = stretch_at(square, direction);
    const int stride = strides_[direction];
    const int first = square - (win_length_ - 1) * stride;
    const std::uint64_t sides = stretch_mask_ ^ std::uint64_t{1} << (win_length_ - 1);
    for (std::uint64_t free = sides & ~(stretch.x | stretch.o); free != 0; free &= free - 1) {
      const int place = std::countr_zero(free);
      visit(static_cast<Square>(first + place * stride), static_cast<std::size_t>(place));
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
    std::array<Spot, directions> spots;
    int offset;  ///< The difference of two tells their difference in both row and column.
  };

  /// Totals over the free squares.
  struct Side {
    std::array<std::int16_t, threat_count> counts{};
    SquareSet fours;
  };

  /// What is cheaper to copy than to work back.
  struct Totals {
    PerMark<Side> sides;
    SquareSet near;
    std::uint64_t hash = 0;
    std::size_t changes = 0;  ///< How many of `changes_` are in use.
  };

  struct Move {
    Move(const Totals& totals, Square where, Mark by) : before{totals}, square{where}, mark{by} {}

    Totals before;
    Square square;
    Mark mark;
  };

  void lay_out(const Rules& rules);
  void toggle(Square square, Mark mark);
  template <typename NewProfile>
  void change_lines(Square square, NewProfile new_profile);
  void recount(Square square, Mark mark, Threat was, Threat is);
  [[nodiscard]] std::span<const Change> changes_by(std::size_t move) const;

  [[nodiscard]] Stretch stretch_at(Square square, std::size_t direction) const {
    const Spot spot = sites_[square].spots[direction];
    const Stretch& track = tracks_[spot.track];
    return {track.x >> spot.place & stretch_mask_, track.o >> spot.place & stretch_mask_};
  }

  [[nodiscard]] Threat threat_in(const Sight& sight, Mark mark) const {
    std::size_t force = 0;
    for (const Profile profile : sight) {
      force += prospects_[profile][mark].force;
    }
    return threats_by_force[force];
  }

  const Network& network_ = trained_network();
  std::span<const PerMark<Prospect>> prospects_ = prospects_by_profile();
  int win_length_;
  std::uint64_t stretch_mask_ = (std::uint64_t{1} << (2 * win_length_ - 1)) - 1;
  std::array<int, directions> strides_{};
  std::array<Site, Rules::max_cells> sites_{};
  std::array<std::uint8_t, std::size_t{span} * span> bearings_{};
  std::vector<SquareSet> surroundings_;

  std::array<Stretch, directions * span> tracks_{};  ///< With half a stretch of edge first.
  std::array<Sight, Rules::max_cells> sights_{};
  SquareSet free_;
  int free_count_;
  Totals now_;
  std::vector<Move> moves_;
  std::vector<Change> changes_;

  /// At the start, and after each move that the network has caught up with. Most moves are taken
  /// back before anyone asks for an opinion.
  std::vector<Pool> pools_{Pool{}};
};

}  // namespace ttt::engine::gomoku
