// The coach's reasons: for every move of every position of the games on 3x3, and some by name.

#include <gmock/gmock.h>

#include <deque>
#include <set>

#include "engine/common/hashing.hpp"
#include "support/games.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/model/lesson.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

/// The same for positions that are mirror images. In vanishing, a mark's age is part of it.
std::string key_of(const Board& board) {
  std::set<std::string> images;
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    std::string image;
    for (int place = 0; place < 9; ++place) {
      const int mirrored = engine::mirrored_place(place, symmetry);
      const auto& recent = board.state().recent;
      const auto mark = board.at(cell(mirrored + 1));
      image += mark ? symbol(*mark) +
                          std::to_string(std::ranges::find(recent, mirrored + 1) - recent.begin())
                    : ".";
    }
    images.insert(image);
  }
  return *images.begin() + symbol(board.turn());
}

/// The cells that the text names, in its order.
std::vector<Cell> cells_in(const std::string& text) {
  std::vector<Cell> cells;
  for (const char letter : text) {
    if (letter >= '1' && letter <= '9') {
      cells.push_back(cell(letter - '0'));
    }
  }
  return cells;
}

/// The line is played out on the board. Every cell that the reason names must be played on the way,
/// or win on the way, and the last ones that it names must end the round.
void expect_cause(const Match& match, const Review& review) {
  const std::string reason = view::reason_for(match, review, 0, Scheme::Number);
  const auto [is_punishment, line] = lesson_of(review, 0);
  SCOPED_TRACE(diagram(match.round.opening()) + ": " + reason);
  const Board& played = match.round.board();
  const std::vector<Cell> named = cells_in(reason);
  if (played.winner()) {
    EXPECT_THAT(named, testing::IsSupersetOf(winning_cells(played)));
    return;
  }
  Board board = is_punishment ? played : match.round.opening();
  const Mark winner = board.turn();
  std::vector<Cell> refutation = winning_moves(played);
  std::vector<Cell> last_wins;
  for (const Fact& fact : line) {
    board = *board.play(fact.move);
    refutation.push_back(fact.move);
    if (board.turn() != winner && !board.is_over() && board.rules() == Rules{}) {
      last_wins = completing_cells(board, winner);
      refutation.insert(refutation.end(), last_wins.begin(), last_wins.end());
    }
  }
  ASSERT_EQ(board.winner(), winner);
  ASSERT_LE(line.size(), 8);
  std::ranges::copy(winning_cells(board), std::back_inserter(refutation));
  EXPECT_THAT(named, testing::Each(testing::AnyOfArray(refutation)));
  if (line.size() == 1 || !winning_moves(played).empty()) {
    EXPECT_THAT(named, testing::Contains(line.front().move));
  } else if (board.rules() == Rules{}) {
    EXPECT_THAT(reason, EndsWith("two threats at once, to win at " +
                                 view::either_of(last_wins, Scheme::Number, {}) + "."));
  } else if (board.rules().game() == Game::Misere) {
    EXPECT_THAT(reason, HasSubstr("will have to make a line"));
    EXPECT_THAT(
        std::vector(named.end() - 3, named.end()),
        AllOf(testing::IsSubsetOf(winning_cells(board)), testing::Contains(line.back().move)));
  } else {
    EXPECT_THAT(reason, EndsWith("the mark there is about to vanish."));
    EXPECT_EQ(named.back(), line.back().move);
  }
}

class EveryReason : public testing::TestWithParam<Game> {};

TEST_P(EveryReason, NamesTheRefutationAndEndsOnTheIdeaThatWins) {
  std::set<std::string> seen;
  int marked = 0;
  for (std::deque boards{Board{Rules::of(GetParam())}}; !boards.empty() && !HasFailure();
       boards.pop_front()) {
    const Board board = boards.front();
    for (const Cell move : legal_moves(board)) {
      const Match match =
          after(starting_from(alice_and_bob({board.rules()}), board), Move{board.turn(), move});
      if (const Review review = engine::review(match.round, {.nodes = 1'000'000});
          review.moves.at(0).grade) {
        expect_cause(match, review);
        ++marked;
      }
      if (seen.insert(key_of(match.round.board())).second) {
        boards.push_back(match.round.board());
      }
    }
  }
  EXPECT_GT(marked, 500);
}

INSTANTIATE_TEST_SUITE_P(, EveryReason,
                         testing::Values(Game::Classic, Game::Misere, Game::Vanishing));

std::string reason_at(std::size_t move, std::initializer_list<int> numbers) {
  const Match match = after_moves(alice_and_bob(), numbers);
  return view::reason_for(match, engine::review(match.round, {.nodes = 1'000'000}), move,
                          Scheme::Number);
}

std::string hint_after(std::initializer_list<int> numbers) {
  const Match match = after_moves(alice_and_bob(), numbers);
  return view::hint_line(match, engine::hint(match.round, {.nodes = 1'000'000}), Scheme::Number);
}

TEST(Reasons, TellHowTheTwoThreatsAreForced) {
  EXPECT_EQ(
      reason_at(2, {2, 3, 8, 5}),
      "This let Bob play 5. That threatens to win at 7, so Alice must block. Then 9 makes two "
      "threats at once, to win at 1 or at 6.");
}

TEST(Reasons, SayCouldHaveOfAMoveThatWasNotPlayed) {
  EXPECT_THAT(reason_at(2, {2, 3, 8, 4}), HasSubstr("Bob could have played 5."));
}

TEST(Reasons, AWinThatNobodyCouldSeeIsNotMarkedButCountsInTheChances) {
  const Match match = after_moves(alice_and_bob({Rules::of(Game::Vanishing)}), {5});
  const MoveReview first = engine::review(match.round, {.nodes = 1000}).moves.at(0);
  EXPECT_EQ(first.grade, std::nullopt);
  EXPECT_EQ(first.chances_lost, 50);
}

TEST(Hints, SayThatACellIsTheOnlyOne) {
  EXPECT_EQ(hint_after({1, 5, 2, 3, 7, 4, 6, 8}), "Hint: Take 9. It is the only free cell.");
}

TEST(Hints, SayWhereALostRoundTurned) {
  EXPECT_THAT(hint_after({5, 2, 1}),
              AllOf(HasSubstr("Alice can win from here"), EndsWith("It turned at move 2.")));
}

TEST(Hints, NameTheThreatThatAQuietWinningMoveStarts) {
  Match match = alice_and_bob({rules(15, 15, 5)});
  for (const Cell move : std::vector<Cell>{{7, 7}, {0, 0}, {7, 8}, {0, 14}}) {
    advance(match, Move{match.round.board().turn(), move});
  }
  EXPECT_THAT(view::hint_line(match, engine::hint(match.round, {.nodes = 200'000}), Scheme::Letter),
              AllOf(HasSubstr("at once"), HasSubstr("Bob cannot stop you")));
}

}  // namespace
}  // namespace ttt::test
