#pragma once

#include <map>

#include "ttt/model/action.hpp"

namespace ttt {

/// Why an action was refused, in words that serve both a player and the reader of a record.
[[nodiscard]] inline std::string cause_of(Refusal refusal) {
  using enum Refusal;
  const std::map<Refusal, std::string> causes{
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
      {Forbidden, "that cell is forbidden to X"},
      {NoClock, "the match has no clock"},
      {NoRoom, "that is for two people in a room"},
      {NotHost, "only the host can do that"},
      {NotAway, "you can claim the round only once your opponent has been away for two minutes"},
      {NoListener, "the other player is not connected, and would not see it"},
      {TalkTooLong, text::format("a message can have at most {} characters", max_talk_length)},
      {TalkTooFast, "that is too many messages at once; wait a second"},
      {TalkOff, "talk is switched off in this club"},
      {UndoOff, "a tournament has no undo"},
      {NoClaims, "in a club a match waits for its players, and only a clock ends it for them"}};
  return causes.at(refusal);
}

}  // namespace ttt
