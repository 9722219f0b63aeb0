// Each kind of reason that the coach gives, against the rules, in seeded positions of every game.

#include <gmock/gmock.h>

#include "engine/coach/facts.hpp"
#include "engine/common/games.hpp"
#include "support/games.hpp"
#include "ttt/model/games/ultimate.hpp"

namespace ttt::test {
namespace {

/// With one more mark, whoever is to move.
Board with_mark(const Board& board, Cell cell, Mark mark) {
  BoardState state = board.state();
  state.marks[mark].set(static_cast<std::size_t>(state.rules.index_of(cell)));
  return Board::set_up(state);
}

/// The cells that win for the side only because of its mark on `cell`.
std::vector<Cell> wins_through(const Board& board, Cell cell, Mark mark) {
  std::vector<Cell> wins;
  const Board next = with_mark(board, cell, mark);
  for (const Direction direction : line_directions) {
    for (int step = -board.rules().win_length(); step <= board.rules().win_length(); ++step) {
      const Cell at = stepped(cell, direction, step);
      if (next.rules().contains(at) && !next.at(at) && completes_line(next, at, mark) &&
          !completes_line(board, at, mark)) {
        wins.push_back(at);
      }
    }
  }
  return wins;
}

struct FreeLine {
  Direction direction;
  std::vector<Cell> marks;
};

/// The lines of the winning length through the cell that the side could still fill.
std::vector<FreeLine> free_lines(const Board& board, Cell cell, Mark mark) {
  std::vector<FreeLine> found;
  const int length = board.rules().win_length();
  for (const Direction direction : line_directions) {
    for (int first = 1 - length; first <= 0; ++first) {
      FreeLine line{direction};
      bool is_free = true;
      for (int step = first; step < first + length; ++step) {
        const Cell at = stepped(cell, direction, step);
        is_free = is_free && board.rules().contains(at) && board.at(at) != other(mark);
        line.marks.insert(line.marks.end(), board.at(at) == mark ? 1 : 0, at);
      }
      found.insert(found.end(), is_free ? 1 : 0, line);
    }
  }
  return found;
}

bool has_free_line(const Board& board, const Fact& fact, Mark mark) {
  return std::ssize(fact.cells) == fact.number &&
         std::ranges::any_of(free_lines(board, fact.move, mark),
                             [&](const FreeLine& it) { return it.marks == fact.cells; });
}

/// In how many directions from the cell one more mark leaves a row that wins at either end.
int open_threes(const Board& board, Cell cell, Mark mark) {
  const int length = board.rules().win_length();
  const auto is_free = [&](Cell at) { return board.rules().contains(at) && !board.at(at); };
  return static_cast<int>(std::ranges::count_if(line_directions, [&](Direction direction) {
    for (int end = 1; end < length; ++end) {
      int own = 0;
      int free = 0;
      for (int step = end - length + 1; step < end; ++step) {
        own += board.at(stepped(cell, direction, step)) == mark ? 1 : 0;
        free += is_free(stepped(cell, direction, step)) ? 1 : 0;
      }
      if (own == length - 2 && free == 1 && is_free(stepped(cell, direction, end)) &&
          is_free(stepped(cell, direction, end - length))) {
        return true;
      }
    }
    return false;
  }));
}

bool holds_of_lines(const Fact& fact, const Board& board) {
  const Mark mover = board.turn();
  const Mark opponent = other(mover);
  const Board next = *board.play(fact.move);
  const auto is_win = [&](Cell it) { return !next.at(it) && completes_line(next, it, mover); };
  switch (fact.idea) {
    case Idea::Forks:
    case Idea::Threatens:
      return !fact.cells.empty() && (fact.cells.size() > 1) == (fact.idea == Idea::Forks) &&
             std::ranges::all_of(fact.cells, is_win);
    case Idea::Blocks:
      return completes_line(board, fact.move, opponent);
    case Idea::FourAndThree:
      return std::ranges::any_of(fact.cells, is_win) && open_threes(next, fact.move, mover) >= 1;
    case Idea::TwoThrees:
      return open_threes(next, fact.move, mover) >= 2;
    case Idea::OpenThree:
      return open_threes(next, fact.move, mover) >= 1 && std::ssize(fact.cells) == fact.number;
    case Idea::BlocksOpenThree:
      return open_threes(next, fact.cells.at(0), opponent) <
             open_threes(board, fact.cells.at(0), opponent);
    case Idea::BlocksFork:
      return !completing_cells(board, opponent).empty() ||
             std::ssize(wins_through(board, fact.move, opponent)) +
                     open_threes(with_mark(board, fact.move, opponent), fact.move, opponent) >=
                 2;
    case Idea::Builds:
      return has_free_line(next, fact, mover);
    case Idea::Hinders:
      return has_free_line(board, fact, opponent);
    case Idea::LiesOnLines: {
      std::set<std::pair<int, int>> directions;
      for (const FreeLine& line : free_lines(next, fact.move, mover)) {
        directions.emplace(line.direction.rows, line.direction.columns);
      }
      return std::ssize(directions) == fact.number;
    }
    default:
      return fact.idea == Idea::None && free_lines(next, fact.move, mover).empty();
  }
}

bool holds_in_ultimate(const Fact& fact, const Board& board) {
  using namespace ultimate;
  const Board next = *board.play(fact.move);
  const auto squares = [&](Mark mark) { return squares_of(next.state(), fact.number, mark); };
  const Nine own = squares(board.turn());
  const Nine opposing = squares(other(board.turn()));
  std::set<int> boards;
  std::ranges::transform(legal_moves(next), std::inserter(boards, boards.end()), board_of);
  switch (fact.idea) {
    case Idea::TakesBoard:
      return owner_of(next, fact.number) == board.turn() && !owner_of(board, fact.number);
    case Idea::BlocksBoard:
      return board_of(fact.move) == fact.number && has_line(opposing | only(square_of(fact.move)));
    case Idea::ThreatensBoard:
      return std::ranges::any_of(lines, [&](Nine line) {
        return (line & only(square_of(fact.move))) != 0 && (line & opposing) == 0 &&
               std::popcount(line & own) == 2;
      });
    case Idea::GivesNothing:
      return boards == std::set{fact.number} &&
             std::ranges::none_of(legal_moves(next), [&](Cell reply) {
               return owner_of(*next.play(reply), fact.number).has_value();
             });
    case Idea::Sends:
      return boards == std::set{fact.number};
    case Idea::LetsChoose:
      return boards.size() > 1;
    default:
      return fact.idea == Idea::None && next.is_over();
  }
}

bool holds_by_trial(const Fact& fact, const Board& board) {
  const Board next = *board.play(fact.move);
  const auto is_winner_after = [](const Board& from, Cell first, Cell second) {
    const auto later = from.play(first)->play(second);
    return later && later->winner() == other(from.turn());
  };
  switch (fact.idea) {
    case Idea::Blocks:
      return std::ranges::all_of(legal_moves(board), [&](Cell instead) {
        return instead == fact.move || is_winner_after(board, instead, fact.move);
      });
    case Idea::ThreatensPastMark:
      return next.at(fact.cells.at(0)) == next.turn() &&
             std::ranges::all_of(legal_moves(next), [&](Cell reply) {
               return next.play(reply)->is_over() || is_winner_after(next, reply, fact.cells.at(0));
             });
    case Idea::MakesLosingLine:
      return next.winner() == next.turn() && fact.cells.size() == 3 &&
             std::ranges::includes(winning_cells(next),
                                   std::set<Cell>{fact.cells.begin(), fact.cells.end()});
    case Idea::Threatens:
      return !fact.cells.empty() && std::ranges::all_of(fact.cells, [&](Cell win) {
        return std::ranges::any_of(legal_moves(next),
                                   [&](Cell reply) { return is_winner_after(next, reply, win); });
      });
    case Idea::LeavesSafeCells:
      return std::ranges::all_of(legal_moves(next), [&](Cell reply) {
        return (std::ranges::count(fact.cells, reply) == 0) ==
               completes_line(next, reply, next.turn());
      });
    case Idea::Vanishes:
      return board.at(fact.cells.at(0)) == board.turn() && !next.at(fact.cells.at(0));
    default:
      return fact.idea == Idea::None;
  }
}

bool holds(const Fact& fact, const Board& board) {
  const Game game = board.rules().game();
  if (const bool wins = board.play(fact.move)->winner() == board.turn();
      wins || fact.idea == Idea::Wins) {
    return wins && fact.idea == Idea::Wins;
  }
  if (game == Game::Classic) {
    return holds_of_lines(fact, board);
  }
  return game == Game::Ultimate ? holds_in_ultimate(fact, board) : holds_by_trial(fact, board);
}

/// Checks one move in each position of random rounds, and what it gives away. Returns the kinds.
std::set<Idea> ideas_checked(const Rules& shape, int positions) {
  std::mt19937 random{11};
  std::set<Idea> seen;
  const auto check = [&](const Fact& fact, const Board& board) {
    EXPECT_TRUE(holds(fact, board))
        << diagram(board) << " " << label(fact.move, Scheme::Coordinates, shape) << ", idea "
        << static_cast<int>(fact.idea);
    seen.insert(fact.idea);
  };
  for (Board board{shape}; positions > 0; --positions) {
    const Cell move = any_of(legal_moves(board), random);
    const Board next = *board.play(move);
    check(engine::fact_of(board, move), board);
    const auto gift_of = engine::engine_for(shape).gift_of;
    if (const auto gift = gift_of != nullptr && !next.is_over() && !loses_at_once(board, move)
                              ? std::optional{gift_of(board, move)}
                              : std::nullopt) {
      check(*gift, gift->move == move ? board : next);
    }
    board = next.is_over() ? Board{shape} : next;
  }
  seen.erase(Idea::None);
  return seen;
}

TEST(Facts, HoldInFiveInARow) {
  using enum Idea;
  EXPECT_THAT(ideas_checked(rules(9, 10, 5), 3000),
              testing::UnorderedElementsAre(Wins, Forks, Threatens, Blocks, FourAndThree, TwoThrees,
                                            OpenThree, BlocksOpenThree, BlocksFork, Builds, Hinders,
                                            LiesOnLines));
}

TEST(Facts, HoldWithShorterRows) {
  using enum Idea;
  EXPECT_THAT(ideas_checked(Rules{}, 1000),
              testing::IsSupersetOf({Wins, Forks, Threatens, Blocks, BlocksFork, LiesOnLines}));
  EXPECT_THAT(ideas_checked(rules(6, 6, 4), 1000), testing::IsSupersetOf({OpenThree, TwoThrees}));
}

TEST(Facts, HoldInUltimate) {
  using enum Idea;
  EXPECT_THAT(ideas_checked(Rules::of(Game::Ultimate), 1000),
              testing::UnorderedElementsAre(Wins, TakesBoard, BlocksBoard, ThreatensBoard, Sends,
                                            LetsChoose, GivesNothing));
}

TEST(Facts, HoldInMisere) {
  EXPECT_THAT(ideas_checked(Rules::of(Game::Misere), 500),
              testing::ElementsAre(Idea::LeavesSafeCells, Idea::MakesLosingLine));
}

TEST(Facts, HoldInVanishing) {
  using enum Idea;
  EXPECT_THAT(ideas_checked(Rules::of(Game::Vanishing), 500),
              testing::UnorderedElementsAre(Wins, Blocks, Threatens, ThreatensPastMark, Vanishes));
}

}  // namespace
}  // namespace ttt::test
