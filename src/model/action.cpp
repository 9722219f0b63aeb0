#include "ttt/model/action.hpp"

#include <cassert>
#include <utility>

#include "ttt/model/visit.hpp"

namespace ttt {
namespace {

using Objection = std::optional<Refusal>;

Objection refuse_if(bool condition, Refusal refusal) {
  return condition ? Objection{refusal} : std::nullopt;
}

Objection check_in_play(const Match& match) {
  if (!has_both_players(match)) {
    return Refusal::NoOpponent;
  }
  return refuse_if(match.round.is_over(), Refusal::RoundOver);
}

Refusal refusal_for(MoveError error) {
  constexpr std::array refusals{Refusal::RoundOver, Refusal::OffBoard, Refusal::Taken,
                                Refusal::WrongBoard, Refusal::BoardClosed};
  return refusals.at(static_cast<std::size_t>(error));
}

Objection check_move(const Match& match, const Move& move) {
  if (const Objection objection = check_in_play(match)) {
    return objection;
  }
  const Board& board = match.round.board();
  if (move.by != board.turn()) {
    return Refusal::OutOfTurn;
  }
  const auto error = board.objection_to(move.cell);
  return error ? Objection{refusal_for(*error)} : std::nullopt;
}

Objection check_next_round(const Match& match) {
  if (!match.round.is_over()) {
    return Refusal::RoundInPlay;
  }
  return refuse_if(is_complete(match), Refusal::MatchOver);
}

Objection check_level_change(const Match& match) {
  if (!has_computer(match)) {
    return Refusal::NoComputer;
  }
  return refuse_if(!match.round.is_over() && !match.round.steps().empty(), Refusal::RoundInPlay);
}

}  // namespace

std::optional<Refusal> check(const Match& match, const Action& action) {
  const Round& round = match.round;
  return visit_cases(
      action, [&](const Move& move) { return check_move(match, move); },
      [&](Resignation) { return check_in_play(match); },
      [&](Undo) { return refuse_if(round.steps().empty(), Refusal::NothingToUndo); },
      [&](Redo) { return refuse_if(round.undone().empty(), Refusal::NothingToRedo); },
      [&](NextRound) { return check_next_round(match); },
      [&](LevelChange) { return check_level_change(match); },
      [&](const Seating& seating) {
        return refuse_if(match.seats[seating.mark].occupant != Occupant::Nobody,
                         Refusal::SeatTaken);
      });
}

Match after(Match match, const Action& action) {
  advance(match, action);
  return match;
}

void advance(Match& match, const Action& action) {
  assert(!check(match, action));
  Round& round = match.round;
  visit_cases(
      action,
      [&](const Move& move) {
        round.add({move.by, move.cell, *round.board().play(move.cell)});
      },
      [&](Resignation resignation) {
        round.add({resignation.by, std::nullopt, round.board()});
      },
      [&](Undo) { round.undo(); }, [&](Redo) { round.redo(); },
      [&](NextRound) {
        match.earlier_rounds = score(match);
        match.earlier_wins_running = wins_running(match);
        round = Round{opening_board(match.terms, round_number(match))};
      },
      [&](LevelChange change) {
        if (std::exchange(match.computer.level, change.level) != change.level) {
          match.earlier_wins_running = round.is_over() ? -1 : 0;
        }
      },
      [&](const Seating& seating) { match.seats[seating.mark] = seating.seat; });
}

}  // namespace ttt
