// From what the searches have found to a round's chances and its marked moves.

#include <algorithm>
#include <functional>
#include <iterator>
#include <tuple>

#include "coach/facts.hpp"
#include "coach/review.hpp"
#include "common/chances.hpp"
#include "common/games.hpp"
#include "ttt/model/lesson.hpp"

namespace ttt::engine {
namespace {

constexpr Chances loss_of_a_blunder = 35;

/// With no more than these, a round is as good as lost.
constexpr Chances hopeless = 25;

// On a small board every result is proved, however far off it is. A person sees a win of about four
// moves, and is not blamed for a longer one.
constexpr int cells_of_a_small_board = 16;
constexpr std::size_t plies_in_sight = 8;

Value result_for_mover(const Board& last) {
  const Value decided = last.winner() == last.turn() ? Value::Win : Value::Loss;
  return last.winner() ? decided : Value::Draw;
}

Outlook outlook_of(const Board& board, const Alternatives& others,
                   const std::optional<Prospect>& played) {
  if (board.is_over()) {
    const Value value = result_for_mover(board);
    return {{value, value}, chances_of(value)};
  }
  Outlook outlook{
      {Value::Loss, others.best.empty() ? Value::Loss : others.at_most}, 0, others.best};
  for (Prospect& move : outlook.best) {  // The later ones had shorter searches.
    move.chances = chances_within(move.bounds, std::min(move.chances, others.best.front().chances));
  }
  if (played) {
    outlook.best.insert(outlook.best.begin(), *played);
  }
  // Of moves that end alike, a person would take the plainest win and the loss that is not at once.
  std::ranges::stable_sort(outlook.best, std::greater{}, [&](const Prospect& it) {
    return std::tuple{it.chances, it.fact.idea == Idea::Wins, it.fact.idea != Idea::Fouls,
                      it.chances > 0 || !loses_at_once(board, it.fact.move),
                      it.fact.idea == Idea::Forks};
  });
  for (const Prospect& move : outlook.best) {
    outlook.value = {std::max(outlook.value.at_least, move.bounds.at_least),
                     std::max(outlook.value.at_most, move.bounds.at_most)};
  }
  const Prospect& best = outlook.best.front();
  outlook.chances = best.chances;
  std::vector<Cell> line = best.sequel;
  line.insert(line.begin(), best.fact.move);
  line.resize(std::min(line.size(), plies_foreseen));
  outlook.line = facts_along(board, others.win.empty() ? line : others.win);
  if (others.purpose && others.purpose->move == best.fact.move && others.win.empty()) {
    outlook.line.front() = *others.purpose;
  }
  return outlook;
}

std::optional<Grade> grade_of(const Board& board, const Prospect& played, const Prospect& best) {
  const Chances lost = best.chances - played.chances;
  if (best.fact.idea == Idea::Wins && played.fact.idea != Idea::Wins) {
    return Grade::MissedWin;
  }
  if (lost >= engine_for(board.rules()).loss_of_a_mistake) {
    const Grade by_size = lost >= loss_of_a_blunder ? Grade::Blunder : Grade::Mistake;
    return best.chances == all_chances && played.chances > hopeless ? Grade::MissedWin : by_size;
  }
  // Even in a lost position, there is something to learn from a win that was left open.
  const bool gives_up = played.chances == 0 && loses_at_once(board, played.fact.move) &&
                        !loses_at_once(board, best.fact.move);
  return gives_up ? std::optional{Grade::Mistake} : std::nullopt;
}

/// The loser's costliest move since the chances were last even or better.
std::optional<std::size_t> turning_point(const Round& round, const Review& review) {
  const auto winner = round.winner();
  const Chances last = review.positions.back().chances;
  if (!winner || (round.board().turn() == winner ? all_chances - last : last) > hopeless) {
    return std::nullopt;
  }
  std::optional<std::size_t> costliest;
  for (std::size_t ply = review.moves.size(); ply-- > 0;) {
    if (round.moves()[ply].by == winner) {
      continue;
    }
    if (review.moves[ply].chances_lost > (costliest ? review.moves[*costliest].chances_lost : 0)) {
      costliest = ply;
    }
    if (review.positions[ply].chances >= even_chances) {
      break;
    }
  }
  return costliest;
}

/// The loser's move after which every position is proved lost.
std::optional<std::size_t> first_proved_lost(const Round& round, const Review& review) {
  std::optional<std::size_t> first;
  for (std::size_t ply = review.moves.size(); round.winner() && ply-- > 0;) {
    const bool by_loser = round.moves()[ply].by != round.winner();
    if (review.moves[ply].after.proved() != (by_loser ? Value::Loss : Value::Win)) {
      break;
    }
    first = by_loser && review.positions[ply].chances > 0 ? ply : first;
  }
  return first;
}

}  // namespace

std::vector<Chances> chances_through(const Round& round,
                                     const std::vector<Alternatives>& alternatives) {
  std::vector<Chances> chances(alternatives.size());
  Chances as_played = round.board().is_over() ? chances_of(result_for_mover(round.board())) : 0;
  for (std::size_t ply = chances.size(); ply-- > 0;) {
    const std::vector<Prospect>& others = alternatives[ply].best;
    chances[ply] = std::max(as_played, others.empty() ? 0 : others.front().chances);
    as_played = all_chances - chances[ply];
  }
  return chances;
}

Review verdicts_on(const Round& round, const std::vector<Alternatives>& alternatives) {
  const auto moves = round.moves();
  Review review{.moves = std::vector<MoveReview>(moves.size()),
                .positions = std::vector<Outlook>(moves.size() + 1)};
  review.positions.back() = outlook_of(round.board(), alternatives.back(), std::nullopt);
  for (std::size_t ply = moves.size(); ply-- > 0;) {
    const Board& board = round.board_before(ply);
    const Outlook& next = review.positions[ply + 1];
    Prospect played{fact_of(board, moves[ply].cell.value()), for_opponent(next.value),
                    all_chances - next.chances};
    std::ranges::transform(next.line, std::back_inserter(played.sequel), &Fact::move);
    review.positions[ply] = outlook_of(board, alternatives[ply], played);
    const Prospect& best = review.positions[ply].best.front();
    review.moves[ply] = {.after = played.bounds,
                         .chances_lost = best.chances - played.chances,
                         .grade = grade_of(board, played, best)};
  }
  if ((review.turning_point = turning_point(round, review))) {
    std::optional<Grade>& grade = review.moves[*review.turning_point].grade;
    grade = grade.value_or(Grade::Mistake);
  }
  review.first_lost = first_proved_lost(round, review);
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    if (round.board().rules().cell_count() <= cells_of_a_small_board &&
        lesson_of(review, ply).line.size() > plies_in_sight) {
      review.moves[ply].grade.reset();
    }
  }
  return review;
}

}  // namespace ttt::engine
