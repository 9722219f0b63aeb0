#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mnk/geometry.hpp"
#include "ttt/model/board.hpp"

namespace ttt::engine {

/// A key that is the same for all positions that differ only by a symmetry.
struct PositionKey {
  std::uint64_t hash = 0;
  std::size_t symmetry = 0;  ///< Takes this position to the one that the hash stands for.
};

/// Up to two different squares on which a side would complete a line.
struct Threats {
  int count = 0;
  Square first = 0;
  Square second = 0;
};

/// The search's own mutable board. It knows nothing of turns, and keeps count of each side's open
/// lines (those free of the other side's marks) by how many marks they still lack.
class Position {
 public:
  /// Lines that lack at most this many marks can be listed.
  static constexpr int max_listed_gap = 3;

  /// The gap of a line that the other side has spoilt.
  static constexpr int closed = Rules::max_side + 1;

  explicit Position(const Board& board);

  void place(Square square, Mark mark);
  void lift(Square square, Mark mark);

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  [[nodiscard]] int win_length() const { return geometry_.rules().win_length(); }
  [[nodiscard]] int free_count() const { return free_count_; }
  [[nodiscard]] const SquareSet& free_squares() const { return free_; }
  [[nodiscard]] bool is_free(Square square) const { return free_.contains(square); }
  [[nodiscard]] bool holds(Square square, Mark mark) const { return held_[mark].contains(square); }
  [[nodiscard]] bool has_won(Mark mark) const { return open_lines(mark, 0) > 0; }
  [[nodiscard]] PositionKey key() const;
  [[nodiscard]] Threats threats(Mark mark) const;

  /// How many marks the line lacks, or `closed`.
  [[nodiscard]] int gap(Line line, Mark mark) const {
    const PerMark<std::uint8_t> marks = marks_[line];
    return marks[other(mark)] > 0 ? closed : win_length() - marks[mark];
  }

  [[nodiscard]] int open_lines(Mark mark, int gap) const {
    return tallies_[mark].counts[static_cast<std::size_t>(gap)];
  }

  [[nodiscard]] const LineSet& lines(Mark mark, int gap) const {
    return tallies_[mark].lines[static_cast<std::size_t>(gap)];
  }

  void add_free_squares(Line line, SquareSet& squares) const;

  /// Adds the free squares of all listed lines with this gap.
  void add_free_squares(Mark mark, int gap, SquareSet& squares) const;

 private:
  struct Tally {
    std::array<int, Rules::max_side + 1> counts{};
    std::array<LineSet, max_listed_gap + 1> lines;

    void add(Line line, int gap);
    void remove(Line line, int gap);
  };

  void toggle_hashes(Square square, Mark mark);

  Geometry geometry_;
  std::vector<PerMark<std::uint8_t>> marks_;
  PerMark<Tally> tallies_{};
  SquareSet free_;
  PerMark<SquareSet> held_;
  int free_count_;
  Hashes hashes_{};
};

/// Keeps a mark on the position for a scope, also when the search is cut short.
class Trial {
 public:
  Trial(Position& position, Square square, Mark mark)
      : position_{position}, square_{square}, mark_{mark} {
    position_.place(square_, mark_);
  }
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial() { position_.lift(square_, mark_); }

 private:
  Position& position_;
  Square square_;
  Mark mark_;
};

}  // namespace ttt::engine
