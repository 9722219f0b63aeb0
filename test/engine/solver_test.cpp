#include "engine/mnk/solver.hpp"

#include <gmock/gmock.h>

#include "engine/mnk/defence.hpp"
#include "support/minimax.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using engine::Scope;

/// So long that the clock never decides a test.
engine::Limits no_hurry() { return {10min}; }

/// How often each rule spoke up, to show that the samples put it to the test.
struct Coverage {
  int potential = 0;
  int pairing = 0;
  int chains = 0;
  int excluded_defences = 0;
  int threat_wins = 0;
};

class PruningCheck {
 public:
  PruningCheck(const Board& board, Coverage& coverage) : board_{board}, coverage_{coverage} {}

  void check_all() {
    for (const Mark attacker : both_marks) {
      for (int moves = 1; moves <= (position_.free_count() + 1) / 2; ++moves) {
        check_defences(attacker, moves);
        check_searches(attacker, moves);
        check_zone(attacker, moves);
      }
    }
    const engine::Analysis analysis = engine::analyze(board_, no_hurry());
    ASSERT_EQ(analysis.value.proved(), minimax_.value(board_));
    ASSERT_EQ(engine::evaluate(board_, no_hurry()).proved(), minimax_.value(board_));
    for (const engine::Verdict& move : analysis.moves) {
      ASSERT_EQ(move.bounds.proved(), minimax_.value_of(board_, move.cell));
    }
    const engine::Choice best = engine::best_move(board_, no_hurry(), 1);
    ASSERT_EQ(best.bounds.proved(), minimax_.value(board_));
    ASSERT_EQ(minimax_.score_of(board_, best.cell), minimax_.score(board_));
  }

 private:
  bool truly_wins(const Board& board, Mark attacker, int moves) {
    const bool to_move = board.turn() == attacker;
    return minimax_.value(board) == (to_move ? Value::Win : Value::Loss) &&
           (minimax_.plies_left(board) + 1) / 2 <= moves;
  }

  void check_defences(Mark attacker, int moves) {
    const bool potential =
        engine::potential_defends(position_, attacker, moves, board_.turn() == attacker);
    const bool pairing = engine::pairing_defends(position_, attacker, moves);
    ASSERT_FALSE((potential || pairing) && truly_wins(board_, attacker, moves));
    coverage_.potential += potential && moves > 2 ? 1 : 0;
    coverage_.pairing += pairing && !potential ? 1 : 0;
  }

  void check_searches(Mark attacker, int moves) {
    const bool wins = truly_wins(board_, attacker, moves);
    const bool by_threats = *solver_.answer({attacker, board_.turn(), moves, Scope::Threats});
    ASSERT_TRUE(wins || !by_threats);
    ASSERT_EQ(solver_.answer({attacker, board_.turn(), moves}), wins);
    coverage_.threat_wins += by_threats ? 1 : 0;
  }

  void check_zone(Mark attacker, int moves) {
    if (position_.open_lines(attacker, 1) > 0) {
      return;
    }
    if (board_.turn() == attacker) {
      const bool chain =
          *budget_.attempt(1'000'000, [&] { return solver_.wins_by_chain(attacker, moves); });
      ASSERT_TRUE(!chain || truly_wins(board_, attacker, moves));
      coverage_.chains += chain ? 1 : 0;
      return;
    }
    const auto zone =
        *budget_.attempt(1'000'000, [&] { return solver_.defences(attacker, moves); });
    for (const Cell move : free_cells(board_)) {
      if (zone && !zone->contains(position_.geometry().square_of(move))) {
        ASSERT_TRUE(truly_wins(*board_.play(move), attacker, moves));
        ++coverage_.excluded_defences;
      }
    }
  }

  Board board_;
  Coverage& coverage_;
  Minimax minimax_;
  engine::Position position_{board_};
  engine::Budget budget_{no_hurry(), board_.rules()};
  engine::Solver solver_{position_, budget_, 64};  // So small that entries evict each other.
};

TEST(Pruning, EveryRuleAgreesWithPlainMinimax) {
  const auto soak = soak_factor();
  const int samples = 25 * soak.value_or(1);
  std::mt19937 random{4};
  Coverage coverage;
  for (const Rules& shape : {rules(3, 4, 3), rules(4, 4, 3), rules(3, 6, 3), rules(4, 4, 4),
                             rules(4, 5, 4), rules(5, 5, 4), rules(3, 7, 4), rules(5, 5, 5)}) {
    for (int sample = 0; sample < samples; ++sample) {
      const Board board = quiet_position(shape, 6 + sample % (soak ? 7 : 4), random);
      SCOPED_TRACE(diagram(board) + ", " + symbol(board.turn()) + " to move, win " +
                   std::to_string(shape.win_length()));
      ASSERT_NO_FATAL_FAILURE(PruningCheck(board, coverage).check_all());
    }
  }
  EXPECT_THAT((std::array{coverage.potential, coverage.pairing, coverage.chains,
                          coverage.excluded_defences, coverage.threat_wins}),
              testing::Each(testing::Gt(10)));
}

/// Plays the proof out: the attacker follows the solver, the defender tries every single reply, and
/// only the public board says who has won.
bool wins_against_everything(const Board& board, engine::Position& position, engine::Solver& solver,
                             int moves, std::unordered_map<std::string, bool>& seen) {
  const Mark attacker = board.turn();
  const std::vector<Cell> cells = free_cells(board);
  if (std::ranges::any_of(cells, [&](Cell at) { return completes_line(board, at, attacker); }) ||
      !seen.emplace(diagram(board), true).second) {
    return true;
  }
  for (int needed = 1; needed < moves; ++needed) {
    for (const Cell move : cells) {
      const engine::Trial trial{position, position.geometry().square_of(move), attacker};
      if (solver.answer({attacker, other(attacker), needed}) != true) {
        continue;
      }
      const Board next = *board.play(move);
      return !next.is_over() && std::ranges::all_of(free_cells(next), [&](Cell reply) {
        const engine::Trial answer{position, position.geometry().square_of(reply), next.turn()};
        return !next.play(reply)->is_over() &&
               wins_against_everything(*next.play(reply), position, solver, needed, seen);
      });
    }
  }
  return false;
}

TEST(Pruning, ADeepWinHoldsAgainstEveryDefence) {
  const Board board = Board{rules(6, 5, 4)};
  engine::Position searched{board};
  engine::Budget budget{no_hurry(), board.rules()};
  engine::Solver solver{searched, budget, std::size_t{1} << 18U};
  std::unordered_map<std::string, bool> seen;
  EXPECT_TRUE(wins_against_everything(board, searched, solver, 12, seen));
  EXPECT_GT(seen.size(), 100);
}

std::optional<Value> value_of_empty(int rows, int columns, int win_length) {
  return engine::evaluate(Board{rules(rows, columns, win_length)}, no_hurry()).proved();
}

TEST(PublishedValues, FirstPlayerWins) {
  EXPECT_EQ(value_of_empty(4, 3, 3), Value::Win);
  EXPECT_EQ(value_of_empty(4, 4, 3), Value::Win);
  EXPECT_EQ(value_of_empty(6, 5, 4), Value::Win);
}

TEST(PublishedValues, Draws) {
  EXPECT_EQ(value_of_empty(3, 3, 3), Value::Draw);
  EXPECT_EQ(value_of_empty(4, 4, 4), Value::Draw);
  EXPECT_EQ(value_of_empty(5, 4, 4), Value::Draw);
  EXPECT_EQ(value_of_empty(5, 5, 4), Value::Draw);
  EXPECT_EQ(value_of_empty(6, 6, 5), Value::Draw);
}

// A thousand entries for each of these milliseconds are more than 32 bits can count.
TEST(Limits, TheLongestThinkGetsTheLargestTable) {
  const std::chrono::milliseconds longest{ComputerSettings::max_think_ms};
  EXPECT_EQ(engine::table_size(longest, 400), 1U << 22U);
}

TEST(Limits, AStoppedSearchClaimsNothingAndStillMoves) {
  std::stop_source stop;
  stop.request_stop();
  const Board board{rules(19, 19, 5)};
  const engine::Analysis analysis = engine::analyze(board, {10min, stop.get_token()});
  EXPECT_EQ(analysis.value, Bounds{});
  EXPECT_TRUE(board.play(analysis.best));
}

}  // namespace
}  // namespace ttt::test
