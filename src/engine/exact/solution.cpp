#include "exact/solution.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
#include <map>
#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/hashing.hpp"

namespace ttt::engine {
namespace {

using Key = std::uint64_t;

/// The same for mirror images and for swapped sides, and blind to the number of moves played.
Key key_of(const Board& board) {
  // Five bits for each cell: whose mark it has, and how recent that is.
  const BoardState& state = board.state();
  std::array<Key, 9> cells{};
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells.at(cell) = (state.marks[state.turn][cell] ? 1U : 0U) +
                     (state.marks[other(state.turn)][cell] ? 2U : 0U);
  }
  for (std::size_t age = 0; age < state.recent.size() && state.recent.at(age) != 0; ++age) {
    cells.at(state.recent.at(age) - 1U) += 4 * age;
  }
  Key least = std::numeric_limits<Key>::max();
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    Key key = 0;
    for (int cell = 0; cell < 9; ++cell) {
      key = key << 5U | cells.at(static_cast<std::size_t>(mirrored_place(cell, symmetry)));
    }
    least = std::min(least, key);
  }
  return least;
}

Ending final_ending(const Board& board) {
  if (!board.winner()) {
    return {};
  }
  return {board.winner() == board.turn() ? Value::Win : Value::Loss};
}

/// Retrograde analysis, which unlike a search copes with positions that come round again.
///
/// It lists every position, and then works back from the ends, nearest first. A position is won as
/// soon as one move leads to a lost one, and lost once all its moves lead to won ones. Whatever is
/// never reached that way is a draw. The listing is breadth first, so it meets each position long
/// before any limit on moves.
class Solution {
 public:
  explicit Solution(const Rules& rules) { work_back(list_positions(Board{rules})); }

  [[nodiscard]] Ending at(const Board& board) const {
    return nodes_[index_.at(key_of(board))].ending;
  }

 private:
  struct Node {
    Ending ending;
    int open_moves = 0;
    std::vector<std::size_t> parents;
  };

  /// Returns the won and lost ends.
  std::vector<std::size_t> list_positions(const Board& opening) {
    std::vector<std::size_t> ends;
    std::vector<std::pair<Board, std::size_t>> level{{opening, 0}};
    index_[key_of(opening)] = 0;
    nodes_.resize(1);
    while (!level.empty()) {
      for (const auto& [board, parent] : std::exchange(level, {})) {
        for (const Cell cell : legal_moves(board)) {
          const Board next = *board.play(cell);
          const auto [entry, is_new] = index_.try_emplace(key_of(next), nodes_.size());
          if (is_new) {
            nodes_.push_back({final_ending(next)});
            level.emplace_back(next, entry->second);
          }
          if (is_new && next.winner()) {
            ends.push_back(entry->second);
          }
          nodes_[entry->second].parents.push_back(parent);
          ++nodes_[parent].open_moves;
        }
      }
    }
    return ends;
  }

  void work_back(std::vector<std::size_t> decided) {
    for (std::size_t next = 0; next < decided.size(); ++next) {
      const Node& child = nodes_[decided[next]];
      for (const std::size_t index : child.parents) {
        Node& parent = nodes_[index];
        if (parent.ending.value == Value::Draw &&
            (child.ending.value == Value::Loss || --parent.open_moves == 0)) {
          parent.ending = {for_opponent(child.ending.value), child.ending.plies + 1};
          decided.push_back(index);
        }
      }
    }
  }

  std::unordered_map<Key, std::size_t> index_;
  std::vector<Node> nodes_;
};

const Solution& solution_of(const Rules& rules) {
  static std::mutex mutex;
  static std::map<Game, Solution> solved;
  const std::scoped_lock lock{mutex};
  return solved.try_emplace(rules.game(), rules).first->second;
}

}  // namespace

Ending ending_of(const Board& board) {
  assert(board.rules().size() == BoardSize{});
  if (board.is_over()) {
    return final_ending(board);
  }
  // The loser can hold out for that long, so a win that would pass the limit is a draw.
  const Ending ending = solution_of(board.rules()).at(board);
  return board.move_count() + ending.plies <= board.rules().move_limit() ? ending : Ending{};
}

Ending ending_after(const Board& board, Cell cell) {
  const Ending next = ending_of(*board.play(cell));
  return next.value == Value::Draw ? next : Ending{for_opponent(next.value), next.plies + 1};
}

std::optional<bool> solved_win_within(const Board& board, bool to_move, int moves, Budget& budget,
                                      std::uint64_t /*nodes*/) {
  budget.count(1);
  const Ending ending = ending_of(board);
  return ending.value == (to_move ? Value::Win : Value::Loss) &&
         (ending.plies + (to_move ? 1 : 0)) / 2 <= moves;
}

}  // namespace ttt::engine
