#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "mnk/geometry.hpp"
#include "mnk/gomoku/network.hpp"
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

  /// Whether X's shapes on the square are those of a move that renju forbids. Its threes may still
  /// prove false. X's threat on such a square is at most `Four`, so it never counts as a sure win.
  [[nodiscard]] bool looks_forbidden(Square square) const {
    return is_renju() && is_suspect(sight(square));
  }
  [[nodiscard]] bool is_forbidden(Square square, Mark mark) const {
    return mark == Mark::X && looks_forbidden(square) && is_foul(square);
  }
  [[nodiscard]] bool is_renju() const { return rules_.rule() == Rule::Renju; }

  /// On how many squares the side could make this threat.
  [[nodiscard]] int count(Mark mark, Threat threat) const {
    return now_.sides[mark].counts[static_cast<std::size_t>(threat)];
  }
  [[nodiscard]] Threat best_threat(Mark mark) const;

  /// A square on which the side could make this threat. There must be one.
  [[nodiscard]] Square find(Mark mark, Threat wanted) const;

  /// Where the side could make a four or more.
  [[nodiscard]] const SquareSet& fours(Mark mark) const { return now_.sides[mark].fours; }

  /// What the network makes of the position. Not const, since it catches up with the moves first.
  [[nodiscard]] Opinion opinion(Mark mover);
  [[nodiscard]] const Network& network() const { return network_; }

  [[nodiscard]] std::size_t bearing_of(Square square, Square from) const {
    const int offset = sites_[square].offset - sites_[from].offset + no_offset;
    return bearings_[static_cast<std::size_t>(offset)];
  }

  /// Visits the free squares that share a line with this one along one direction. Each comes with
  /// its place in this one's stretch.
  template <typename Visit>
  void for_each_in_line(Square square, std::size_t direction, Visit visit) const {
    for_each_within(win_length_ - 1, square, direction, visit);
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
    /// The difference of two offsets tells how far apart the squares are in both row and column.
    int offset;
  };

  /// Totals over the free squares.
  struct Side {
    std::array<std::int16_t, threat_count> counts{};
    SquareSet fours;
  };

  /// The part of the state that is cheaper to copy than to undo.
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
  void change_lines(int reach, Square square, NewProfile new_profile);
  [[nodiscard]] Profile profile_at(Square square, std::size_t direction) const;
  [[nodiscard]] bool is_suspect(const Sight& sight) const;
  [[nodiscard]] bool is_foul(Square square) const;
  [[nodiscard]] Threat threat_in_renju(const Sight& sight, Threat by_force) const;
  void recount(Square square, Mark mark, Threat was, Threat is);
  [[nodiscard]] std::span<const Change> changes_by(std::size_t move) const;

  /// With `reach` squares on each side.
  [[nodiscard]] Stretch stretch_at(Square square, std::size_t direction, int reach) const {
    const Spot spot = sites_[square].spots[direction];
    const Stretch& track = tracks_[spot.track];
    const int first = spot.place + win_length_ - reach;
    const std::uint64_t mask = (std::uint64_t{2} << 2 * reach) - 1;
    return {track.x >> first & mask, track.o >> first & mask};
  }

  template <typename Visit>
  void for_each_within(int reach, Square square, std::size_t direction, Visit visit) const {
    const Stretch stretch = stretch_at(square, direction, reach);
    const int stride = strides_[direction];
    const int first = square - reach * stride;
    const std::uint64_t sides = ((std::uint64_t{2} << 2 * reach) - 1) ^ std::uint64_t{1} << reach;
    for (std::uint64_t free = sides & ~(stretch.x | stretch.o); free != 0; free &= free - 1) {
      const int place = std::countr_zero(free);
      visit(static_cast<Square>(first + place * stride), static_cast<std::size_t>(place));
    }
  }

  [[nodiscard]] Threat threat_in(const Sight& sight, Mark mark) const {
    std::size_t force = 0;
    for (const Profile profile : sight) {
      force += prospects_[profile][mark].force;
    }
    const Threat threat = threats_by_force[force];
    return is_renju() && mark == Mark::X && threat >= Threat::DoubleThree
               ? threat_in_renju(sight, threat)
               : threat;
  }

  Rules rules_;
  const Network& network_ = trained_network(rules_.rule());
  std::span<const PerMark<Prospect>> prospects_ = prospects_by_profile(rules_.rule());
  const FlankNumbers& flank_numbers_ = long_flank_numbers();
  int win_length_ = rules_.win_length();
  std::array<int, directions> strides_{};
  std::array<Site, Rules::max_cells> sites_{};
  std::array<std::uint8_t, std::size_t{span} * span> bearings_{};
  std::vector<SquareSet> surroundings_;

  /// Each track starts with a line's length of edge.
  std::array<Stretch, directions * span> tracks_{};
  std::array<Sight, Rules::max_cells> sights_{};
  PerMark<std::bitset<Rules::max_cells>> marks_;
  SquareSet free_;
  int free_count_;
  Totals now_;
  std::vector<Move> moves_;
  std::vector<Change> changes_;

  /// There is a pool for the start, and one for each move that the network has caught up with. Most
  /// moves are taken back before anyone asks for an opinion.
  std::vector<Pool> pools_{Pool{}};
};

}  // namespace ttt::engine::gomoku
