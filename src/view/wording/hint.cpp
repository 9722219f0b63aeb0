#include "ttt/view/advice_wording.hpp"

#include "view/wording/coach.hpp"

namespace ttt::view {
namespace {

std::string gift_line(const std::string& opponent, const Hint& hint, Scheme scheme,
                      const Rules& rules) {
  const Fact gift = hint.gift.value_or(Fact{});
  if (gift.idea == Idea::GivesNothing) {
    return "Then " + opponent + " has nothing to take in board " +
           place_label(gift.number, scheme) + ".";
  }
  if (gift.idea == Idea::LetsChoose) {
    return hint.idea == gift.idea ? "" : fact_line("But it", opponent, gift, scheme, rules);
  }
  return hint.gift
             ? "But " + opponent + " can then " + reply_clause("you", gift, scheme, rules) + "."
             : "";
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
    case Hint::Reason::DelaysLoss:
      return "But you are lost: " + opponent +
             (hint.cells.empty() ? " can win whatever you do. Hope for a mistake."
                                 : " can still win at " + cells + ".");
    case Hint::Reason::HoldsDraw:
    case Hint::Reason::Unproved:
      break;
  }
  return fact_line("It", opponent, {hint.cell, hint.idea, hint.cells, hint.number}, scheme, rules);
}

}  // namespace

std::string hint_line(const Hint& hint, Scheme scheme, const Rules& rules) {
  return hint_line("your opponent", hint, scheme, rules);
}

std::string hint_line(const std::string& opponent, const Hint& hint, Scheme scheme,
                      const Rules& rules) {
  const bool is_sure =
      hint.reason != Hint::Reason::Unproved && hint.reason != Hint::Reason::DelaysLoss;
  const std::string chances =
      hint.chances ? "Your chances: " + estimate_text(*hint.chances) + "." : "";
  return sentences(
      {(is_sure ? "Hint: Take " : "Hint: Try ") + label(hint.cell, scheme, rules) + ".",
       why(opponent, hint, scheme, rules), gift_line(opponent, hint, scheme, rules),
       hint.reason == Hint::Reason::HoldsDraw ? "You can get at least a draw." : chances});
}

}  // namespace ttt::view
