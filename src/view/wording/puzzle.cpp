#include "view/wording/places.hpp"

#include "view/games/games.hpp"

namespace ttt::view {

std::string task_line(const PuzzleRun& run) {
  return symbol(run.solver()) + " to move and win in " + std::to_string(run.puzzle().moves) + ".";
}

std::string verdict_line(const PuzzleRun& run, Scheme scheme) {
  if (run.phase() == PuzzleRun::Phase::Solved) {
    return "Solved.";
  }
  const Round& round = run.match().round;
  const Step& last = round.moves().back();
  const std::string solver = symbol(run.solver());
  if (last.by == run.solver()) {
    return round.winner()
               ? "Not solved: that " + std::string{view_of(last.board.rules()).losing_move} +
                     ", so " + symbol(other(last.by)) + " wins."
               : "Not solved: that ends the round in a draw.";
  }
  const std::string reply = "Not solved: " + symbol(last.by) + " plays " +
                            label(last.cell.value(), scheme, last.board.rules());
  if (round.is_over()) {
    return reply + (round.winner() ? " and wins." : ", and it is a draw.");
  }
  return reply + ", and " + solver +
         (run.moves_left() > 0 ? " cannot win in time." : " has not won.");
}

}  // namespace ttt::view
