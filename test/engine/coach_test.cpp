// Every claim of a hint, a review, an analysis and a puzzle, against plain minimax.

#include <gmock/gmock.h>

#include "engine/coach/facts.hpp"
#include "support/minimax.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {
namespace {

/// Whether the side wins in so many moves of its own, whichever is to move.
bool forces_win(const Board& board, Mark side, int moves) {
  if (board.is_over() || (board.turn() == side && moves == 0)) {
    return board.winner() == side;
  }
  const std::vector<Cell> legal = legal_moves(board);
  if (board.turn() == side) {
    return std::ranges::any_of(
        legal, [&](Cell it) { return forces_win(*board.play(it), side, moves - 1); });
  }
  return std::ranges::all_of(legal,
                             [&](Cell it) { return forces_win(*board.play(it), side, moves); });
}

Board after_line(Board board, const std::vector<Cell>& line) {
  for (const Cell move : line) {
    board = *board.play(move);
  }
  return board;
}

std::vector<Cell> moves_of(const Continuation& line) {
  std::vector<Cell> moves(line.size());
  std::ranges::transform(line, moves.begin(), &Fact::move);
  return moves;
}

/// The line ends in the win, and the winner never lets it slip on the way.
void expect_sound(Board board, const std::vector<Cell>& line, Mark winner, Minimax& minimax) {
  for (const Cell move : line) {
    board = *board.play(move);
    ASSERT_EQ(minimax.value(board), board.turn() == winner ? Value::Win : Value::Loss)
        << diagram(board);
  }
  ASSERT_EQ(board.winner(), winner);
}

bool is_true(const Hint& hint, const Board& board, Minimax& minimax) {
  const Cell move = hint.line.at(0).move;
  const int own_moves = static_cast<int>(hint.line.size() + 1) / 2;
  return hint.value == minimax.value(board) && hint.value == minimax.value_of(board, move) &&
         (hint.value != Value::Win ||
          (after_line(board, moves_of(hint.line)).winner() == board.turn() &&
           forces_win(*board.play(move), board.turn(), own_moves - 1)));
}

class SmallGames : public testing::TestWithParam<Game> {};

TEST_P(SmallGames, EveryHintIsTrue) {
  Minimax minimax;
  for (const Board& board : classic_positions(Mark::X, GetParam())) {
    ASSERT_TRUE(is_true(engine::hint(Round{board}, {}), board, minimax)) << diagram(board);
  }
}

TEST_P(SmallGames, EveryWinningLineIsSoundAndAsLongAsTheBestDefence) {
  Minimax minimax;
  for (const Board& board : classic_positions(Mark::X, GetParam())) {
    const std::vector<Cell> line = engine::analyze(board, {}).proof.line;
    const Value value = minimax.value(board);
    ASSERT_EQ(std::ssize(line), value == Value::Draw ? 0 : minimax.plies_left(board))
        << diagram(board);
    if (value != Value::Draw) {
      expect_sound(board, line, value == Value::Win ? board.turn() : other(board.turn()), minimax);
    }
  }
}

void expect_true_review(const Round& round, Minimax& minimax) {
  const Review review = engine::review(round, {std::chrono::minutes{10}});
  std::optional<std::size_t> last_losing;
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const Board& board = round.board_before(ply);
    const MoveReview& move = review.moves[ply];
    const Value value = minimax.value_of(board, round.moves()[ply].cell.value());
    ASSERT_EQ(move.after.proved(), value);
    if (value == minimax.value(board)) {
      continue;
    }
    ASSERT_TRUE(move.grade);
    ASSERT_EQ(minimax.value_of(board, review.positions[ply].best.at(0).fact.move),
              minimax.value(board));
    if (minimax.value(board) == Value::Win) {
      expect_sound(board, moves_of(review.positions[ply].line), board.turn(), minimax);
    }
    if (value == Value::Loss) {
      expect_sound(round.board_before(ply + 1), moves_of(review.positions[ply + 1].line),
                   other(board.turn()), minimax);
      last_losing = round.winner() == other(board.turn()) ? ply : last_losing;
    }
  }
  ASSERT_EQ(review.first_lost, last_losing);
}

TEST_P(SmallGames, ReviewsOfRandomRoundsAreTrue) {
  std::mt19937 random{7};
  Minimax minimax;
  for (int sample = 0; sample < 200; ++sample) {
    expect_true_review(random_round(Rules::of(GetParam()), random), minimax);
  }
}

INSTANTIATE_TEST_SUITE_P(Coach, SmallGames, testing::Values(Game::Classic, Game::Misere));

TEST(Coach, ASearchThatIsCutShortKeepsTheMoveOfItsProof) {
  std::mt19937 random{8};
  Minimax minimax;
  int proved = 0;
  for (int sample = 0; sample < 25; ++sample) {
    const Board board = quiet_position(rules(4, 4, 3), 10, random);
    for (std::uint64_t nodes = 1; nodes < 5000; nodes *= 3) {
      const engine::Analysis analysis = engine::analyze(board, {.nodes = nodes});
      ASSERT_GE(minimax.value_of(board, analysis.best), analysis.value.at_least) << diagram(board);
      ASSERT_GE(analysis.value.at_most, minimax.value(board));
      ASSERT_EQ(analysis.ranking.empty(), analysis.value.proved().has_value());
      proved += analysis.value.proved() == Value::Win ? 1 : 0;
    }
  }
  EXPECT_GT(proved, 20);
}

TEST(Coach, ClaimsOfShortWinsHoldInTheOtherGames) {
  std::mt19937 random{9};
  for (const auto& [game, moves] : {std::pair{Game::Vanishing, 5}, {Game::Ultimate, 52}}) {
    int checked = 0;
    for (int sample = 0; sample < 60; ++sample) {
      const Board board = random_board(Rules::of(game), moves, random);
      const engine::Choice best =
          board.is_over() ? engine::Choice{} : engine::explained_move(board, {.nodes = 200});
      if (best.bounds.at_least == Value::Win && best.proof.moves <= 3) {
        ASSERT_TRUE(forces_win(*board.play(best.cell), board.turn(), best.proof.moves - 1));
        ASSERT_EQ(after_line(board, best.proof.line).winner(), board.turn());
        ++checked;
      }
    }
    EXPECT_GT(checked, 5);
  }
}

TEST(Coach, AHintInALostPositionNamesTheMoveThatLostIt) {
  const Hint hint = engine::hint(after_moves(alice_and_bob(), {2, 1, 8, 5, 9, 7}).round, {});
  EXPECT_EQ(hint.value, Value::Loss);
  EXPECT_EQ(hint.turning_point, 2);
}

TEST(Coach, AQuietMoveIsExplainedByTheWinThatThreatens) {
  Match match = alice_and_bob({rules(15, 15, 5)});
  // X has two pairs that cross at h8.
  for (const Cell move :
       std::vector<Cell>{{7, 5}, {0, 0}, {7, 6}, {0, 14}, {5, 7}, {14, 0}, {6, 7}}) {
    advance(match, Move{match.round.board().turn(), move});
  }
  EXPECT_EQ(engine::purpose_of(match.round.board(), {8, 8}, {.nodes = 20'000}).idea,
            Idea::GuardsAgainstWin);
}

TEST(Coach, OnAnOpenLargeBoardAHintIsAGuess) {
  EXPECT_EQ(engine::hint(Round{Board{rules(19, 19, 5)}}, {.nodes = 500}).value, std::nullopt);
}

TEST(Coach, OnALargeBoardThePunishmentGoesToTheEnd) {
  Match match = alice_and_bob({rules(15, 15, 5)});
  // O lets an open three stand at the sixth move.
  for (const Cell move : std::vector<Cell>{
           {9, 7}, {8, 7}, {9, 8}, {8, 8}, {9, 9}, {0, 0}, {9, 10}, {9, 11}, {9, 6}}) {
    advance(match, Move{match.round.board().turn(), move});
  }
  const Review review = engine::review(match.round, {.nodes = 40'000});
  EXPECT_EQ(review.first_lost, 5);
  EXPECT_EQ(after_line(match.round.board_before(6), moves_of(review.positions.at(6).line)).winner(),
            Mark::X);
}

TEST(Coach, AResignationInAnEvenPositionBlamesNoMove) {
  for (const Match& match :
       {after_moves(alice_and_bob(), {5, 1}), after_moves(alice_and_bob(), {5, 2, 8})}) {
    EXPECT_EQ(engine::review(after(match, EarlyEnd{Mark::O}).round, {}).turning_point,
              std::nullopt);
  }
}

void expect_sound_puzzle(const Puzzle& puzzle) {
  const Board& board = puzzle.round.board();
  ASSERT_FALSE(forces_win(board, board.turn(), puzzle.moves - 1));
  int winners = 0;
  for (const Cell first : legal_moves(board)) {
    const Board next = *board.play(first);
    const bool wins = forces_win(next, board.turn(), puzzle.moves - 1);
    winners += wins ? 1 : 0;
    if (next.is_over()) {
      continue;
    }
    const PuzzleAnswer answer = engine::answer_try({next, puzzle.moves - 1});
    const Board later = *next.play(answer.reply);
    ASSERT_EQ(answer.still_wins, wins);
    // A defence holds out to the last move, and a refutation beyond it.
    ASSERT_TRUE(later.is_over() || !forces_win(later, board.turn(), puzzle.moves - (wins ? 2 : 1)));
  }
  ASSERT_EQ(winners, 1);
}

TEST(Puzzles, HaveOneFirstMoveAndNoShorterWin) {
  for (const auto& [shape, longest] : {std::pair{Rules{}, 3},
                                       {Rules::of(Game::Misere), 3},
                                       {Rules::of(Game::Vanishing), 4},
                                       {Rules::of(Game::Ultimate), 3},
                                       {rules(5, 5, 4), 3},
                                       {rules(15, 15, 5), 1}}) {
    for (int moves = 1; moves <= longest; ++moves) {
      for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Puzzle puzzle = engine::make_puzzle({shape, moves, seed});
        ASSERT_EQ(puzzle.moves, moves);
        expect_sound_puzzle(puzzle);
      }
    }
  }
}

}  // namespace
}  // namespace ttt::test
