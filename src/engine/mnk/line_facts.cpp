#include "mnk/line_facts.hpp"

#include <algorithm>
#include <set>

#include "ttt/model/games/renju.hpp"
#include "ttt/model/lesson.hpp"

namespace ttt::engine {
namespace {

/// Cells in a straight line, of which none is the other side's.
struct Stretch {
  Segment line;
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
    Stretch stretch{.line = {mark, stepped(cell, direction, start),
                             stepped(cell, direction, start + length - 1)},
                    .has_open_ends = is_free(stepped(cell, direction, start - 1)) &&
                                     is_free(stepped(cell, direction, start + length))};
    stretch.gaps.reserve(static_cast<std::size_t>(length));
    for (int step = start; step < start + length; ++step) {
      if (const Cell at = stepped(cell, direction, step); step == 0 || board.at(at) == mark) {
        stretch.marks.push_back(at);
      } else if (is_free(at)) {
        stretch.gaps.push_back(at);
      }
    }
    // A shorter stretch is to become a line with one more square, at either end.
    const int margin = board.rules().win_length() - length + 1;
    const bool is_overlong =
        board.rules().needs_exact_line(mark) &&
        (board.at(stepped(cell, direction, start - margin)) == mark ||
         board.at(stepped(cell, direction, start + length - 1 + margin)) == mark);
    if (std::ssize(stretch.marks) + std::ssize(stretch.gaps) == length && !is_overlong) {
      found.push_back(std::move(stretch));
    }
  }
  return found;
}

/// The line through the cell in which the side has the most marks, of those that it can still fill.
Stretch fullest_line(const Board& board, Cell cell, Mark mark) {
  Stretch fullest;
  for (const Direction direction : line_directions) {
    for (const Stretch& it : stretches(board, cell, mark, direction, board.rules().win_length())) {
      fullest = it.marks.size() > fullest.marks.size() ? it : fullest;
    }
  }
  return fullest;
}

/// Whether renju would forbid the side to take `later`, once it has `first`.
bool is_forbidden_after(const Board& board, Cell first, Cell later, Mark mark) {
  BoardState state = board.state();
  state.marks[mark].set(static_cast<std::size_t>(state.rules.index_of(first)));
  return foul_of(Board::set_up(state).with_turn(mark), later).has_value();
}

/// One more mark in it would leave a win at each end. A single mark is no such thing.
std::optional<Stretch> open_three(const Board& board, Cell cell, Mark mark, Direction direction) {
  for (const Stretch& it :
       stretches(board, cell, mark, direction, board.rules().win_length() - 1)) {
    if (it.has_open_ends && it.gaps.size() == 1 && it.marks.size() > 1 &&
        !is_forbidden_after(board, cell, it.gaps.front(), mark)) {
      return it;
    }
  }
  return std::nullopt;
}

/// What a mark on the cell would do for its own side.
Fact attack_of(const Board& board, Cell cell, Mark mark) {
  std::set<Cell> wins;
  std::set<Cell> threes;
  std::vector<Segment> threats;
  int lines = 0;
  for (const Direction direction : line_directions) {
    const std::size_t wins_before = wins.size();
    const auto all = stretches(board, cell, mark, direction, board.rules().win_length());
    for (const Stretch& it : all) {
      if (it.gaps.size() == 1 && wins.insert(it.gaps.front()).second) {
        threats.push_back(it.line);
      }
    }
    lines += all.empty() ? 0 : 1;
    if (const auto three = open_three(board, cell, mark, direction);
        three && wins.size() == wins_before) {
      threes.insert(three->marks.begin(), three->marks.end());
      threats.push_back(three->line);
    }
  }
  const int three = board.rules().win_length() - 2;
  if (wins.size() == 1 && !threes.empty()) {
    threes.merge(wins);
    return {cell, Idea::FourAndThree, {threes.begin(), threes.end()}, three, threats};
  }
  if (!wins.empty()) {
    const Idea idea = wins.size() > 1 ? Idea::Forks : Idea::Threatens;
    return {cell, idea, {wins.begin(), wins.end()}, 0, threats};
  }
  if (!threes.empty()) {
    const Idea idea = threats.size() > 1 ? Idea::TwoThrees : Idea::OpenThree;
    return {cell, idea, {threes.begin(), threes.end()}, three, threats};
  }
  const Stretch fullest = fullest_line(board, cell, mark);
  const auto marks = static_cast<int>(fullest.marks.size());
  return marks > 1 ? Fact{cell, Idea::Builds, fullest.marks, marks}
                   : Fact{cell, lines > 0 ? Idea::LiesOnLines : Idea::None, {}, lines};
}

/// An open three of the other side's that is no longer one after the move.
std::optional<Stretch> spoilt_three(const Board& board, Cell cell) {
  const Board next = *board.play(cell);
  const int reach = board.rules().win_length();
  for (const Direction direction : line_directions) {
    for (int step = -reach; step <= reach; ++step) {
      const Cell at = stepped(cell, direction, step);
      if (board.at(at) == next.turn() && !open_three(next, at, next.turn(), direction)) {
        if (auto three = open_three(board, at, next.turn(), direction)) {
          return three;
        }
      }
    }
  }
  return std::nullopt;
}

bool is_double(const Fact& attack) { return force_of(attack.idea) >= force_of(Idea::TwoThrees); }

}  // namespace

Fact line_fact_of(const Board& board, Cell cell) {
  const Mark opponent = other(board.turn());
  Stretch hindered = fullest_line(board, cell, opponent);
  std::erase(hindered.marks, cell);
  Fact own = attack_of(board, cell, board.turn());
  if (const Board next = *board.play(cell);
      board.rules().rule() == Rule::Renju &&
      (own.idea == Idea::Threatens || own.idea == Idea::FourAndThree) &&
      winning_moves(next).empty()) {
    if (const std::vector<Cell> wins = completing_cells(next, board.turn());
        foul_of(next, wins.front())) {
      return {cell, Idea::ThreatensForbiddenCell, wins, 0, own.lines};
    }
  }
  if (own.idea != Idea::Forks && completes_line(board, cell, opponent)) {
    own.lines.insert(own.lines.begin(), hindered.line);
    return {cell, Idea::Blocks, {}, 0, own.lines};
  }
  if (is_double(own)) {
    return own;
  }
  if (const auto three = spoilt_three(board, cell)) {
    own.lines.insert(own.lines.begin(), three->line);
    return {cell, Idea::BlocksOpenThree, three->marks, board.rules().win_length() - 2, own.lines};
  }
  if (const Fact opposing = attack_of(board, cell, opponent);
      is_double(opposing) && !foul_of(board.with_turn(opponent), cell)) {
    return {cell, Idea::BlocksFork, opposing.cells, 0, opposing.lines};
  }
  const auto marks = static_cast<int>(hindered.marks.size());
  return force_of(own.idea) == 0 && marks > 0 && marks >= std::ssize(own.cells)
             ? Fact{cell, Idea::Hinders, hindered.marks, marks, {hindered.line}}
             : own;
}

}  // namespace ttt::engine
