#include "view/line/review_text.hpp"

#include "model/judgement.hpp"
#include "ttt/view/printed_board.hpp"
#include "view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// The moves that punish a mistake, and the board after them.
std::string punishment_text(Board board, const std::vector<Cell>& line, Scheme scheme, bool grid) {
  const std::string text = "  For example, with " + symbol(board.turn()) +
                           " to move: " + in_order(line, scheme, board.rules()) + "\n";
  for (const Cell cell : line) {
    board = *board.play(cell);
  }
  return text + (grid ? "\n" + printed_board(board, scheme) + "\n" : "");
}

}  // namespace

std::string review_text(const Match& match, const Review& review, Scheme scheme, bool grid) {
  std::string text;
  for (std::size_t move = 0; move < review.moves.size(); ++move) {
    const MoveReview& verdict = review.moves[move];
    text += review_line(match, review, move, scheme) + "\n";
    if (verdict.mistake && verdict.mistake->line.size() > 1) {
      text += "  The win could go: " + in_order(verdict.mistake->line, scheme, match.terms.rules) +
              "\n";
    }
    if (verdict.punishment.size() > 1) {
      text += punishment_text(match.round.moves()[move].board, verdict.punishment, scheme,
                              grid && review.turning_point == move);
    }
  }
  text += "Chances for X:";
  for (const Chances chances : chances_for_x(match.round, review)) {
    text += " " + std::to_string(chances);
  }
  return text + "\n" + review_summary(match, review) + "\n";
}

}  // namespace ttt::view
