#include "ttt/model/action.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "ttt/model/games/renju.hpp"
#include "ttt/model/one_of.hpp"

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
  // The moves that a room starts from are on its board before the guest comes.
  const bool is_given = match.help == Help::GivenMoves && !match.round.is_over();
  if (const Objection objection = is_given ? Objection{} : check_in_play(match)) {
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

void add_step(Match& match, Step step) {
  if (match.round.steps().empty()) {
    match.round_level = match.computer.level;
  } else if (is_computer(match, step.by)) {
    match.round_level = std::min(match.round_level, match.computer.level);
  }
  step.time_left = match.time_left;
  match.round.add(step);
}

/// After an undo or a redo, the clocks show what they showed when that position arose.
void restore_clocks(Match& match) {
  const auto steps = match.round.steps();
  match.time_left = steps.empty() ? TimeLeft{} : steps.back().time_left;
}

}  // namespace

std::optional<Refusal> check(const Match& match, const Action& action) {
  const Round& round = match.round;
  return visit_cases(
      action, [&](const Move& move) { return check_move(match, move); },
      [&](EarlyEnd) { return check_in_play(match); },
      [&](ClockReading) { return match.terms.clock ? check_in_play(match) : Refusal::NoClock; },
      [&](Undo) { return refuse_if(round.steps().empty(), Refusal::NothingToUndo); },
      [&](Redo) { return refuse_if(round.undone().empty(), Refusal::NothingToRedo); },
      [&](NextRound) { return check_next_round(match); },
      [&](LevelChange) { return check_level_change(match); }, [&](Help) { return Objection{}; },
      [&](const Seating& seating) {
        return refuse_if(match.seats[seating.mark].occupant != Occupant::Nobody,
                         Refusal::SeatTaken);
      });
}

std::optional<Refusal> check_new_move(const Match& match, const Move& move) {
  const Objection objection = check_move(match, move);
  return objection
             ? objection
             : refuse_if(foul_of(match.round.board(), move.cell).has_value(), Refusal::Forbidden);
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
        add_step(match, {move.by, move.cell, *round.board().play(move.cell)});
      },
      [&](EarlyEnd end) {
        add_step(match, {end.by, std::nullopt, round.board(), end.ending});
      },
      [&](ClockReading reading) { match.time_left[reading.mark] = reading.left; },
      [&](Undo) {
        round.undo();
        restore_clocks(match);
        match.help = match.help.value_or(Help::Undo);
      },
      [&](Redo) {
        round.redo();
        restore_clocks(match);
      },
      [&](NextRound) {
        match.earlier_rounds = score(match);
        match.earlier_wins_running = wins_running(match);
        round = Round{opening_board(match.terms, round_number(match))};
        match.help.reset();
        match.time_left = {};
      },
      [&](LevelChange change) {
        if (std::exchange(match.computer.level, change.level) != change.level) {
          match.earlier_wins_running = 0;
        }
      },
      [&](Help help) { match.help = match.help.value_or(help); },
      [&](const Seating& seating) { match.seats[seating.mark] = seating.seat; });
}

}  // namespace ttt
