// Why a command was refused, in words that teach the rule.

#include "model/refusal.hpp"
#include "model/games/games.hpp"
#include "model/games/ultimate.hpp"
#include "ttt/text/strings.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

std::string cause_of(const Match& match, const Refused& refused, Scheme scheme) {
  const Board& board = match.round.board();
  const Refusal refusal = refused.refusal;
  const auto* cell = std::get_if<Cell>(&refused.command);
  if (const auto owner = cell != nullptr ? board.at(*cell) : std::nullopt;
      owner && refusal == Refusal::Taken) {
    return label(*cell, scheme, board.rules()) + " is taken by " + player(match, *owner) +
           (fading_cell(board) == *cell ? "; a mark vanishes only after the new one is placed"
                                        : "");
  }
  if (const auto sent_to =
          refusal == Refusal::WrongBoard ? ultimate::only_board(board) : std::nullopt) {
    return name_of(match, other(board.turn())) + " sent you to board " +
           place_label(*sent_to, scheme);
  }
  if (cell != nullptr && refusal == Refusal::BoardClosed) {
    const int small = ultimate::board_of(*cell);
    return "board " + place_label(small, scheme) + " is " +
           (ultimate::owner_of(board, small) ? "won" : "full") + ", so it is closed";
  }
  if (refusal == Refusal::OutOfTurn) {
    return "it is the turn of " + player(match, board.turn());
  }
  return refusal == Refusal::HostAway ? "still waiting for " + player(match, host_mark)
                                      : ttt::cause_of(refusal);
}

std::string refusal_line(const State& state, const Refused& refused, Scheme scheme) {
  if (const auto* cell = std::get_if<Cell>(&refused.command);
      cell != nullptr && refused.refusal == Refusal::Risky) {
    const Board next = *state.match.round.board().play(*cell);
    return (next.is_over() ? "Careful: that " + std::string{view_of(next.rules()).losing_move} + "."
                           : "Careful: " + symbol(next.turn()) + " can win at " +
                                 either_of(winning_moves(next), scheme, next.rules()) + ".") +
           " Give " + label(*cell, scheme, next.rules()) + " again to play it anyway.";
  }
  const std::string cause = cause_of(state.match, refused, scheme);
  return std::holds_alternative<Cell>(refused.command) ? not_played(cause)
                                                       : text::as_sentence(cause);
}

}  // namespace ttt::view
