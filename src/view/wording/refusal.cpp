// Why a command was refused, in words that teach the rule.

#include "model/games/games.hpp"
#include "model/games/ultimate.hpp"
#include "ttt/text/strings.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::string taken_cause(const Match& match, const Command& command, Scheme scheme) {
  const auto* cell = std::get_if<Cell>(&command);
  const auto owner = cell != nullptr ? match.round.board().at(*cell) : std::nullopt;
  if (!owner) {
    return "that cell is taken";
  }
  const bool fades = fading_cell(match.round.board()) == *cell;
  return label(*cell, scheme, match.terms.rules) + " is taken by " + player(match, *owner) +
         (fades ? "; a mark vanishes only after the new one is placed" : "");
}

std::string board_cause(const Match& match, const Refused& refused, Scheme scheme) {
  const Board& board = match.round.board();
  const auto* cell = std::get_if<Cell>(&refused.command);
  if (const auto sent_to = ultimate::only_board(board);
      sent_to && refused.refusal == Refusal::WrongBoard) {
    return name_of(match, other(board.turn())) + " sent you to board " +
           place_label(*sent_to, scheme);
  }
  const int small = cell != nullptr ? ultimate::board_of(*cell) : 0;
  return "board " + place_label(small, scheme) + " is " +
         (ultimate::owner_of(board, small) ? "won" : "full") + ", so it is closed";
}

}  // namespace

std::string cause_of(const Match& match, const Refused& refused, Scheme scheme) {
  switch (refused.refusal) {
    case Refusal::Taken:
      return taken_cause(match, refused.command, scheme);
    case Refusal::WrongBoard:
    case Refusal::BoardClosed:
      return board_cause(match, refused, scheme);
    case Refusal::Risky:
      return "that loses at once";
    case Refusal::OffBoard:
      return "that cell is off the board";
    case Refusal::OutOfTurn:
      return "it is the turn of " + player(match, match.round.board().turn());
    case Refusal::RoundOver:
      return "the round is over";
    case Refusal::RoundInPlay:
      return "that has to wait until the round is over";
    case Refusal::MatchOver:
      return "all the rounds have been played";
    case Refusal::NothingToUndo:
      return "there is nothing to undo";
    case Refusal::NothingToRedo:
      return "there is nothing to redo";
    case Refusal::SeatTaken:
      return "that seat is taken";
    case Refusal::NoOpponent:
      return "nobody has joined yet";
    case Refusal::NoComputer:
      return "the computer is not playing";
    case Refusal::NoSeat:
      return "you are only watching";
    case Refusal::NoOffer:
      return "there is no request to answer";
    case Refusal::AlreadyAsked:
      return "you have asked already";
    case Refusal::HintsOff:
      return "hints are off in a room";
    case Refusal::HostAway:
      break;
  }
  return "still waiting for " + player(match, host_mark);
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
