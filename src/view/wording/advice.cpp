#include "ttt/view/advice_wording.hpp"

#include <algorithm>

#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::string idea_of(const std::string& opponent, const Hint& hint, Scheme scheme,
                    const Rules& rules) {
  const std::string number = std::to_string(hint.number);
  switch (hint.idea) {
    case Hint::Idea::Threatens:
      return "It threatens to win at " + either_of(hint.cells, scheme, rules) + ".";
    case Hint::Idea::Builds:
      return "It gives you " + number + " of the " + std::to_string(rules.win_length()) +
             " you need in a line.";
    case Hint::Idea::Hinders:
      return "It gets in the way of a line where " + opponent + " has " + number + ".";
    case Hint::Idea::TakesBoard:
      return "It takes board " + place_label(hint.number, scheme) + ".";
    case Hint::Idea::Sends:
      return "It sends " + opponent + " to board " + place_label(hint.number, scheme) + ".";
    case Hint::Idea::LetsChoose:
      return "It lets " + opponent + " choose a board.";
    case Hint::Idea::None:
      break;
  }
  return "It has room to grow.";
}

std::string why(const std::string& opponent, const Hint& hint, Scheme scheme, const Rules& rules) {
  const std::string cells = either_of(hint.cells, scheme, rules);
  switch (hint.reason) {
    case Hint::Reason::Wins:
      return "That wins.";
    case Hint::Reason::Blocks:
      return "If you don't, " + opponent + " can win there.";
    case Hint::Reason::Forks:
      return "Then you can win at " + cells + ", and " + opponent + " can stop only one.";
    case Hint::Reason::ForcesWin:
      if (hint.number <= 1) {
        return "Then " + opponent + " has only losing moves left.";
      }
      return "Whatever " + opponent + " does, you can then win " +
             (hint.number == 2 ? "with one more move."
                               : "within " + std::to_string(hint.number - 1) + " more moves.");
    case Hint::Reason::HoldsDraw:
      return "Then you can get at least a draw.";
    case Hint::Reason::DelaysLoss:
      return hint.cells.empty()
                 ? "But you are lost: " + opponent +
                       " can force a win after any move. Hope for a mistake."
                 : "But you are lost: " + opponent + " can still win at " + cells + ".";
    case Hint::Reason::Unproved:
      break;
  }
  return idea_of(opponent, hint, scheme, rules) + " This is only a guess.";
}

std::string outlook(Bounds after, Mark mover) {
  const auto value = after.proved();
  if (!value) {
    return "";
  }
  if (*value == Value::Draw) {
    return " With best play it is a draw.";
  }
  return " " + symbol(*value == Value::Win ? mover : other(mover)) + " can force a win.";
}

}  // namespace

std::string hint_line(const Hint& hint, Scheme scheme, const Rules& rules) {
  return hint_line("your opponent", hint, scheme, rules);
}

std::string hint_line(const std::string& opponent, const Hint& hint, Scheme scheme,
                      const Rules& rules) {
  const bool is_sure =
      hint.reason != Hint::Reason::Unproved && hint.reason != Hint::Reason::DelaysLoss;
  return (is_sure ? "Hint: Take " : "Hint: Try ") + label(hint.cell, scheme, rules) + ". " +
         why(opponent, hint, scheme, rules);
}

std::string move_line(const Match& match, std::size_t move, Scheme scheme) {
  const Step& step = match.round.moves()[move];
  return "Move " + std::to_string(move + 1) + ": " + player(match, step.by) + " took " +
         label(step.cell.value(), scheme, step.board.rules()) + ".";
}

std::string review_line(const Match& match, const Review& review, std::size_t move, Scheme scheme) {
  const Rules& rules = match.terms.rules;
  const Step& step = match.round.moves()[move];
  const MoveReview& verdict = review.moves.at(move);
  std::string line = move_line(match, move, scheme);
  if (const auto& mistake = verdict.mistake) {
    const std::string better = label(mistake->better, scheme, rules);
    line += mistake->kept == Value::Win ? " A missed win: " + better + " would have won."
                                        : " A mistake: " + better + " would have held the draw.";
  }
  line += step.board.is_over() ? "" : outlook(verdict.after, step.by);
  if (review.first_lost == move) {
    line += " This is the first position proved lost.";
    line += review.unrefuted ? " After " + label(*review.unrefuted, scheme, rules) +
                                   " no win was found, but there may be one."
                             : "";
  }
  return line;
}

std::optional<std::size_t> key_move(const Review& review) {
  auto mistake = std::ranges::find_if(review.moves, [](const MoveReview& it) {
    return it.mistake && it.mistake->kept == Value::Win;
  });
  if (mistake == review.moves.end()) {
    mistake = std::ranges::find_if(review.moves,
                                   [](const MoveReview& it) { return it.mistake.has_value(); });
  }
  if (review.decisive || review.first_lost || mistake == review.moves.end()) {
    return review.decisive ? review.decisive : review.first_lost;
  }
  return mistake - review.moves.begin();
}

std::string review_summary(const Match& match, const Review& review) {
  const auto move = key_move(review);
  if (!move) {
    return review.moves.empty() ? "No move was played." : "No mistake was found.";
  }
  const std::string number = std::to_string(*move + 1);
  if (review.decisive) {
    return "Move " + number + " decided the round.";
  }
  if (const auto winner = match.round.winner(); review.first_lost && winner) {
    return "By move " + number + ", " + symbol(*winner) +
           " had a forced win. It may have come earlier.";
  }
  const bool missed_win = review.moves[*move].mistake.value().kept == Value::Win;
  return "Move " + number + (missed_win ? " was a missed win." : " was the first mistake.");
}

}  // namespace ttt::view
