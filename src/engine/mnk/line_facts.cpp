#include "engine/mnk/line_facts.hpp"

#include <algorithm>
#include <set>

namespace ttt::engine {
namespace {

/// Cells in a straight line, of which none is the other side's.
struct Stretch {
  std::vector<Cell> marks;
  std::vector<Cell> gaps;
  bool has_open_ends = false;
};

/// All of this length through the cell, which counts as the side's whether or not it is yet.
std::vector<Stretch> stretches(const Board& board, Cell cell, Mark mark, Direction direction,
                               int length) {
  const auto is_free = [&](Cell it) { return board.rules().contains(it) && !board.at(it); };
  std::vector<Stretch> found;
  for (int start = 1 - length; start <= 0; ++start) {
    Stretch stretch{.has_open_ends = is_free(stepped(cell, direction, start - 1)) &&
                                     is_free(stepped(cell, direction, start + length))};
    for (int step = start; step < start + length; ++step) {
      if (const Cell at = stepped(cell, direction, step); step == 0 || board.at(at) == mark) {
        stretch.marks.push_back(at);
      } else if (is_free(at)) {
        stretch.gaps.push_back(at);
      }
    }
    if (std::ssize(stretch.marks) + std::ssize(stretch.gaps) == length) {
      found.push_back(std::move(stretch));
    }
  }
  return found;
}

/// Its marks, or none. One more would leave a win at each end. A single mark is no such thing.
std::vector<Cell> open_three(const Board& board, Cell cell, Mark mark, Direction direction) {
  for (const Stretch& it :
       stretches(board, cell, mark, direction, board.rules().win_length() - 1)) {
    if (it.has_open_ends && it.gaps.size() == 1 && it.marks.size() > 1) {
      return it.marks;
    }
  }
  return {};
}

/// What a mark on the cell would do for its own side.
Fact attack_of(const Board& board, Cell cell, Mark mark) {
  std::set<Cell> wins;
  std::set<Cell> threes;
  std::vector<Cell> longest;
  int lines = 0;
  for (const Direction direction : line_directions) {
    const std::size_t wins_before = wins.size();
    const auto all = stretches(board, cell, mark, direction, board.rules().win_length());
    for (const Stretch& it : all) {
      wins.insert(it.gaps.begin(), it.gaps.size() == 1 ? it.gaps.end() : it.gaps.begin());
      longest = it.marks.size() > longest.size() ? it.marks : longest;
    }
    lines += all.empty() ? 0 : 1;
    if (wins.size() == wins_before) {
      std::ranges::copy(open_three(board, cell, mark, direction),
                        std::inserter(threes, threes.end()));
    }
  }
  const int three = board.rules().win_length() - 2;
  if (wins.size() == 1 && !threes.empty()) {
    threes.merge(wins);
    return {cell, Idea::FourAndThree, {threes.begin(), threes.end()}, three};
  }
  if (!wins.empty()) {
    return {cell, wins.size() > 1 ? Idea::Forks : Idea::Threatens, {wins.begin(), wins.end()}};
  }
  if (!threes.empty()) {
    const Idea idea = std::ssize(threes) > three ? Idea::TwoThrees : Idea::OpenThree;
    return {cell, idea, {threes.begin(), threes.end()}, three};
  }
  return longest.size() > 1 ? Fact{cell, Idea::Builds, longest, static_cast<int>(longest.size())}
                            : Fact{cell, lines > 0 ? Idea::LiesOnLines : Idea::None, {}, lines};
}

/// The marks of an open three of the other side's that is no longer one after the move.
std::vector<Cell> spoilt_three(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  const int reach = board.rules().win_length();
  for (const Direction direction : line_directions) {
    for (int step = -reach; step <= reach; ++step) {
      const Cell at = stepped(cell, direction, step);
      if (board.at(at) == next.turn() && open_three(next, at, next.turn(), direction).empty()) {
        if (auto marks = open_three(board, at, next.turn(), direction); !marks.empty()) {
          return marks;
        }
      }
    }
  }
  return {};
}

/// Zero for an attack that needs no answer yet, and 2 or more for one that is two at once.
int danger_of(const Fact& attack) {
  constexpr std::array rising{Idea::OpenThree, Idea::TwoThrees, Idea::FourAndThree, Idea::Forks};
  const auto* rank = std::ranges::find(rising, attack.idea);
  return rank == rising.end() ? 0 : 1 + static_cast<int>(rank - rising.begin());
}

}  // namespace

Fact line_fact_of(const Board& board, Cell cell) {
  const Mark opponent = other(board.turn());
  Fact own = attack_of(board, cell, board.turn());
  if (own.idea != Idea::Forks && completes_line(board, cell, opponent)) {
    return {cell, Idea::Blocks};
  }
  if (danger_of(own) > 1) {
    return own;
  }
  if (std::vector<Cell> marks = spoilt_three(board, cell); !marks.empty()) {
    return {cell, Idea::BlocksOpenThree, std::move(marks), board.rules().win_length() - 2};
  }
  Fact opposing = attack_of(board, cell, opponent);
  if (danger_of(opposing) > 1) {
    return {cell, Idea::BlocksFork, std::move(opposing.cells)};
  }
  if (own.idea == Idea::Threatens || own.idea == Idea::OpenThree) {
    return own;
  }
  std::vector<Cell> hindered;
  for (const Direction direction : line_directions) {
    for (Stretch& it : stretches(board, cell, opponent, direction, board.rules().win_length())) {
      std::erase(it.marks, cell);
      hindered = it.marks.size() > hindered.size() ? it.marks : hindered;
    }
  }
  return hindered.size() >= std::max<std::size_t>(own.cells.size(), 1)
             ? Fact{cell, Idea::Hinders, hindered, static_cast<int>(hindered.size())}
             : own;
}

/// A move that needs an answer leaves no time for anything else.
std::optional<Fact> line_gift_of(const Board& board, Cell cell) {
  const Fact own = attack_of(board, cell, board.turn());
  if (danger_of(own) > 0 || own.idea == Idea::Threatens) {
    return std::nullopt;
  }
  const Board next = *board.play(cell);
  Fact worst;
  for (const Cell reply : legal_moves(next)) {
    worst = std::ranges::max(worst, attack_of(next, reply, next.turn()), {}, danger_of);
  }
  return danger_of(worst) > 0 ? std::optional{worst} : std::nullopt;
}

}  // namespace ttt::engine
