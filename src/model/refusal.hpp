#pragma once

#include <map>

#include "ttt/model/action.hpp"

namespace ttt {

/// Why it was refused, in words that serve a player and the reader of a record alike.
[[nodiscard]] inline std::string cause_of(Refusal refusal) {
  using enum Refusal;
  const std::map<Refusal, const char*> causes{
      {Taken, "that cell is taken"},
      {OffBoard, "that cell is off the board"},
      {OutOfTurn, "it is the other side's turn"},
      {RoundOver, "the round is over"},
      {RoundInPlay, "that has to wait until the round is over"},
      {MatchOver, "all the rounds have been played"},
      {NothingToUndo, "there is nothing to undo"},
      {NothingToRedo, "there is nothing to redo"},
      {SeatTaken, "that seat is taken"},
      {NoOpponent, "nobody has joined yet"},
      {NoComputer, "the computer is not playing"},
      {NoSeat, "you are only watching"},
      {NoOffer, "there is no request to answer"},
      {AlreadyAsked, "you have asked already"},
      {HintsOff, "hints are off in a room"},
      {HostAway, "the host is away"},
      {WrongBoard, "the last move sent this one to another board"},
      {BoardClosed, "that board is closed"},
      {Risky, "that loses at once"}};
  return causes.at(refusal);
}

}  // namespace ttt
