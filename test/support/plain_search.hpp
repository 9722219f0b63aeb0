#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/mnk/position.hpp"

namespace ttt::test {

/// The engine's yardstick: alpha-beta with a table, trying central squares first, on bit masks.
/// It has no symmetry and no knowledge of threats. Boards of up to 32 cells.
class PlainSearch {
 public:
  PlainSearch(const Rules& rules, std::chrono::seconds limit)
      : deadline_{std::chrono::steady_clock::now() + limit},
        lines_through_(static_cast<std::size_t>(rules.cell_count())),
        table_(std::size_t{1} << static_cast<unsigned>(std::min(rules.cell_count() + 1, 22))) {
    const engine::Geometry geometry{rules};
    for (engine::Line line = 0; line < geometry.line_count(); ++line) {
      Mask squares = 0;
      for (const engine::Square square : geometry.squares_of(line)) {
        squares |= 1U << square;
      }
      for (const engine::Square square : geometry.squares_of(line)) {
        lines_through_[square].push_back(squares);
      }
    }
    for (unsigned square = 0; square < lines_through_.size(); ++square) {
      order_.push_back(square);
    }
    std::ranges::stable_sort(order_, std::greater{},
                             [&](unsigned square) { return lines_through_[square].size(); });
  }

  /// 1, 0 or -1 for the side to move. Meaningless once `ran_out`.
  int value(const Board& board) {
    PerMark<Mask> marks{};
    for (const Cell cell : board.rules().cells()) {
      if (const auto mark = board.at(cell)) {
        marks[*mark] |= 1U << static_cast<unsigned>(board.rules().index_of(cell));
      }
    }
    return search(marks[board.turn()], marks[other(board.turn())], -1, 1);
  }

  [[nodiscard]] bool ran_out() const { return ran_out_; }

 private:
  using Mask = std::uint32_t;

  struct Entry {
    std::uint64_t key = 0;
    int low = -1;
    int high = 1;
  };

  [[nodiscard]] bool wins_with(Mask own, unsigned square) const {
    return std::ranges::any_of(lines_through_[square],
                               [&](Mask line) { return (line & ~own) == 1U << square; });
  }

  int search(Mask own, Mask opposing, int alpha, int beta) {
    ran_out_ = ran_out_ || (++nodes_ % 65536 == 0 && std::chrono::steady_clock::now() > deadline_);
    const auto is_free = [&](unsigned square) { return ((own | opposing) >> square & 1U) == 0; };
    if (ran_out_ || std::ranges::none_of(order_, is_free)) {
      return 0;
    }
    if (std::ranges::any_of(order_,
                            [&](unsigned it) { return is_free(it) && wins_with(own, it); })) {
      return 1;
    }
    const std::uint64_t key = std::uint64_t{own} << 32U | opposing;
    Entry& slot = table_[static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> 40U) % table_.size()];
    Entry known = slot.key == key ? slot : Entry{key};
    if (known.low >= beta || known.high <= alpha || known.low == known.high) {
      return known.high <= alpha ? known.high : known.low;
    }
    int best = -1;
    for (const unsigned square : order_) {
      if (is_free(square) && best < beta) {
        best = std::max(best, -search(opposing, own | 1U << square, -beta, -std::max(alpha, best)));
      }
    }
    known.low = best > alpha ? best : known.low;
    known.high = best < beta ? best : known.high;
    slot = known;
    return best;
  }

  std::chrono::steady_clock::time_point deadline_;
  std::vector<std::vector<Mask>> lines_through_;
  std::vector<unsigned> order_;
  std::vector<Entry> table_;
  std::uint64_t nodes_ = 0;
  bool ran_out_ = false;
};

}  // namespace ttt::test
