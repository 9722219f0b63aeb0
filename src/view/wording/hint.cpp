#include "ttt/model/lesson.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// In Ultimate, a move is judged as much by where it sends the opponent as by what it does.
std::string gift_line(const std::string& opponent, const Hint& hint, Scheme scheme) {
  const Fact gift = hint.gift.value_or(Fact{});
  const std::string board = place_label(gift.number, scheme);
  switch (gift.idea) {
    case Idea::GivesNothing:
      return text::format("It sends {} to board {}, where there is nothing to take{}.", opponent,
                          board, gift.cells.empty() ? ", block or build on" : "");
    case Idea::TakesBoard:
      return text::format("But {} can then take board {}.", opponent, board);
    case Idea::LetsChoose:
      return text::format("But it lets {} choose a board.", opponent);
    default:
      return "";
  }
}

std::string why(const Match& match, const Hint& hint, Scheme scheme) {
  const Board& board = match.round.board();
  const Rules& rules = board.rules();
  const std::string& opponent = name_of(match, other(board.turn()));
  const Fact& fact = hint.line.front();
  if (fact.idea == Idea::Wins) {
    return "That wins.";
  }
  if (hint.value == Value::Loss) {
    return text::format(
        "{} can win from here, whatever you play. That happens to everyone.{}", opponent,
        hint.turning_point ? text::format(" It turned at move {}.", *hint.turning_point + 1) : "");
  }
  if (hint.is_only_move) {
    return free_cells(board).size() == 1 ? "It is the only free cell." : "It is your only move.";
  }
  if (hint.value == Value::Win) {
    return sentences({plan_text("It", opponent, hint.line, scheme, rules),
                      text::format("{} cannot stop you from winning.", opponent)});
  }
  if (fact.idea == Idea::Blocks) {
    return text::format("If you don't, {} can win there.", opponent);
  }
  const bool only_sends = fact.idea == Idea::Sends || fact.idea == Idea::LetsChoose;
  const std::string deed = only_sends ? "" : fact_line("It", opponent, fact, scheme, rules);
  const auto others = static_cast<int>(legal_moves(board).size()) - 1;
  return sentences(
      {deed, gift_line(opponent, hint, scheme), plan_text("", opponent, hint.line, scheme, rules),
       others > 2 && 2 * hint.other_gifts >= others
           ? text::format("Of your {} other moves, {} would give a board or a free choice.", others,
                          hint.other_gifts == others ? "all" : std::to_string(hint.other_gifts))
           : ""});
}

}  // namespace

std::string hint_line(const Match& match, const Hint& hint, Scheme scheme) {
  const Fact& fact = hint.line.front();
  const bool is_sure =
      hint.is_only_move || hint.value > Value::Loss || (!hint.value && fact.idea == Idea::Blocks);
  const bool says_draw =
      hint.value == Value::Draw && !hint.is_only_move && fact.idea != Idea::Blocks;
  const std::string chances =
      hint.chances ? text::format("Your chances: {}.", estimate_text(*hint.chances)) : "";
  return sentences({text::format("Hint: {} {}.", is_sure ? "Take" : "Try",
                                 label(fact.move, scheme, match.terms.rules)),
                    why(match, hint, scheme),
                    says_draw ? "You can get at least a draw." : chances});
}

}  // namespace ttt::view
