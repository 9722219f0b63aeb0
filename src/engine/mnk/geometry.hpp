#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mnk/small_set.hpp"
#include "ttt/model/mark.hpp"
#include "ttt/model/rules.hpp"

namespace ttt::engine {

/// A cell's place in reading order.
using Square = std::uint16_t;

/// One run of as many squares as it takes to win. Lines overlap.
using Line = std::uint16_t;

using SquareSet = SmallSet<Rules::max_cells>;
using LineSet = SmallSet<line_directions.size() * Rules::max_cells>;

inline constexpr std::size_t max_symmetries = 8;

/// A position's hash under each symmetry of the board.
using Hashes = std::array<std::uint64_t, max_symmetries>;

/// What the search needs to know about a board's shape, worked out once.
class Geometry {
 public:
  explicit Geometry(const Rules& rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::size_t square_count() const { return lines_through_.size(); }
  [[nodiscard]] Line line_count() const { return line_count_; }
  [[nodiscard]] Square square_of(Cell cell) const {
    return static_cast<Square>(rules_.index_of(cell));
  }

  [[nodiscard]] std::span<const Square> squares_of(Line line) const {
    return std::span{squares_}.subspan(line * line_length_, line_length_);
  }
  [[nodiscard]] std::span<const Line> lines_through(Square square) const {
    return lines_through_[square];
  }

  [[nodiscard]] const Hashes& hashes(Square square, Mark mark) const {
    return hashes_[square][mark];
  }

  /// Where a symmetry takes a square, and where it takes it from.
  [[nodiscard]] Square image(Square square, std::size_t symmetry) const {
    return images_[square][symmetry];
  }
  [[nodiscard]] Square origin(Square square, std::size_t symmetry) const {
    return origins_[square][symmetry];
  }

 private:
  void find_lines();
  void find_symmetries();

  Rules rules_;
  std::size_t line_length_;
  Line line_count_ = 0;
  std::vector<Square> squares_;
  std::vector<std::vector<Line>> lines_through_;
  std::vector<std::array<Square, max_symmetries>> images_;
  std::vector<std::array<Square, max_symmetries>> origins_;
  std::vector<PerMark<Hashes>> hashes_;
};

}  // namespace ttt::engine
