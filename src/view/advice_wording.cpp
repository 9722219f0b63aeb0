#include "ttt/view/advice_wording.hpp"

#include "view/sentences.hpp"

namespace ttt::view {
namespace {

std::string why(Hint::Reason reason) {
  switch (reason) {
    case Hint::Reason::Wins:
      return "wins";
    case Hint::Reason::Blocks:
      return "blocks a line";
    case Hint::Reason::Forks:
      return "forks: two threats, and only one can be stopped";
    case Hint::Reason::ForcesWin:
      return "wins by force";
    case Hint::Reason::HoldsDraw:
      return "holds the draw";
    case Hint::Reason::DelaysLoss:
      return "resists best, but perfect play beats every move";
    case Hint::Reason::Unproved:
      break;
  }
  return "looks strongest, though nothing is proved";
}

std::string outlook(Bounds after, Mark mover) {
  const auto value = after.proved();
  if (!value) {
    return "";
  }
  if (*value == Value::Draw) {
    return " Best play draws.";
  }
  return " " + symbol(*value == Value::Win ? mover : other(mover)) + " can force a win.";
}

}  // namespace

std::string hint_line(const Hint& hint, Scheme scheme, const Rules& rules) {
  return "Hint: " + label(hint.cell, scheme, rules) + " " + why(hint.reason) + ".";
}

std::string review_line(const Match& match, const Review& review, std::size_t move, Scheme scheme) {
  return review_line(names_of(match), match, review, move, scheme);
}

std::string review_line(const Names& names, const Match& match, const Review& review,
                        std::size_t move, Scheme scheme) {
  const Rules& rules = match.terms.rules;
  const Step& step = match.round.moves()[move];
  const MoveReview& verdict = review.moves.at(move);
  const std::string line = "Move " + std::to_string(move + 1) + ": " + player(names, step.by) +
                           " took " + label(step.cell.value(), scheme, rules) + ".";
  if (!verdict.mistake) {
    return line + (step.board.is_over() ? "" : outlook(verdict.after, step.by));
  }
  if (verdict.mistake->kept == Value::Loss) {
    return line + " This gave the result away:" + outlook(verdict.after, step.by) +
           " No such win was found after " + label(verdict.mistake->better, scheme, rules) + ".";
  }
  const bool won = verdict.mistake->kept == Value::Win;
  return line + (review.decisive == move ? " This gave the result away: " : " A slip: ") +
         label(verdict.mistake->better, scheme, rules) +
         (won ? " would have won." : " would have held the draw.");
}

std::string review_summary(const Match& match, const Review& review) {
  if (review.decisive) {
    return "Move " + std::to_string(*review.decisive + 1) + " decided the round.";
  }
  if (review.moves.empty()) {
    return "No move was played.";
  }
  // Walks back over the closing moves that were all proved to keep the same side winning.
  const auto winner = match.round.winner();
  std::size_t first = review.moves.size();
  while (winner && first > 0 &&
         review.moves[first - 1].after.proved() ==
             (match.round.moves()[first - 1].by == winner ? Value::Win : Value::Loss)) {
    --first;
  }
  if (first == review.moves.size()) {
    return "No move was proved to give the result away.";
  }
  return "From move " + std::to_string(first + 1) + " on, " + symbol(*winner) +
         " had a forced win. No saving move was proved.";
}

}  // namespace ttt::view
