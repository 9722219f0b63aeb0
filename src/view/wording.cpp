#include "ttt/view/wording.hpp"

#include "ttt/model/visit.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::view {
namespace {

using News = std::optional<std::string>;

std::string taken_cause(const Match& match, const Command& command, Scheme scheme) {
  const auto* cell = std::get_if<Cell>(&command);
  const auto owner = cell != nullptr ? match.round.board().at(*cell) : std::nullopt;
  if (!owner) {
    return "that cell is taken";
  }
  return label(*cell, scheme, match.terms.rules) + " is taken by " + player(match, *owner);
}

std::string cause_of(const State& state, const Refused& refused, Scheme scheme) {
  const Match& match = state.match;
  switch (refused.refusal) {
    case Refusal::Taken:
      return taken_cause(match, refused.command, scheme);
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

std::string offer_line(const State& state, const Offer& offer) {
  const std::string asker = player(state.match, offer.by);
  if (offer.proposal == Proposal::Rematch) {
    return asker + " is ready for another round.";
  }
  return asker + " asks to " + proposal_words[offer.proposal] + " the last move.";
}

News action_news(const Match& match, const Action& action) {
  if (const auto* change = std::get_if<LevelChange>(&action)) {
    return "The level is now " + level_words[change->level] + ".";
  }
  if (const auto* seating = std::get_if<Seating>(&action)) {
    return player(match, seating->mark) + " has joined.";
  }
  return std::nullopt;
}

News presence_news(const State& state, const Presence& presence) {
  if (!presence.connected) {
    return std::nullopt;  // `absence_line` says that for as long as it lasts.
  }
  return player(state.match, presence.mark) + " is connected.";
}

}  // namespace

std::string player(const Match& match, Mark mark) {
  return match.seats[mark].name.text() + " (" + symbol(mark) + ")";
}

std::string welcome_line(const Match& match, Mark mark) {
  const std::string& name = match.seats[mark].name.text();
  if (is_computer(match, mark)) {
    return name + " has " + symbol(mark) + ", at level " + level_words[match.computer.level] + ".";
  }
  return "Welcome, " + name + ". You are " + symbol(mark) + ".";
}

std::string step_line(const Match& match, const Step& step, Scheme scheme) {
  return player(match, step.by) +
         (step.cell ? " plays " + label(*step.cell, scheme, match.terms.rules) : " resigns") + ".";
}

std::string undo_line(const Match& match, Scheme scheme) {
  const Step& step = match.round.undone().front();
  return "Taken back: " +
         (step.cell ? label(*step.cell, scheme, match.terms.rules) : "the resignation") + " by " +
         player(match, step.by) + ".";
}

std::string result_line(const Match& match) {
  const auto winner = match.round.winner();
  return winner ? player(match, *winner) + " wins." : "It's a draw.";
}

std::string score_line(const Match& match) {
  const Score total = score(match);
  std::string line = "Score: ";
  for (const Mark mark : both_marks) {
    line += match.seats[mark].name.text() + " " + std::to_string(total.wins[mark]) + ", ";
  }
  return line + "draws " + std::to_string(total.draws) + ".";
}

std::string round_title(const Match& match) {
  const auto rounds = match.terms.rounds;
  return "Round " + std::to_string(round_number(match)) +
         (rounds ? (match.terms.best_of ? ", best of " : " of ") + std::to_string(*rounds) : "");
}

std::string goal(const Rules& rules) {
  return std::to_string(rules.win_length()) + " in a row wins";
}

std::string cell_form(Scheme scheme, const Rules& rules) {
  const std::string range =
      " from " + label({}, scheme, rules) + " to " + last_label(scheme, rules);
  return (scheme == Scheme::Coordinates ? "row,column" : "a " + scheme_words[scheme]) + range;
}

std::string not_played(const std::string& cause) { return "Not played: " + cause + "."; }

std::string refusal_line(const State& state, const Refused& refused, Scheme scheme) {
  const std::string cause = cause_of(state, refused, scheme);
  return std::holds_alternative<Cell>(refused.command) ? not_played(cause)
                                                       : text::as_sentence(cause);
}

std::string cell_error_line(std::string_view typed, const CellError& error, Scheme scheme,
                            const Rules& rules) {
  const bool off_board = error.kind == CellError::Kind::OffBoard;
  return not_played(
      text::quote(text::trim(typed)) + (off_board ? " is off the board" : " is not a cell") +
      "; type " + cell_form(scheme, rules) +
      (error.written_in ? ", or use --input " + scheme_words[*error.written_in] : ""));
}

News news_line(const State& state, const Effect& effect) {
  const Match& match = state.match;
  return visit_cases(
      effect, [](const Happened& it) { return action_news(it.match, it.action); },
      [&](const Offer& offer) { return News{offer_line(state, offer)}; },
      [&](const Declined& declined) { return News{player(match, declined.by) + " says no."}; },
      [&](const Presence& presence) { return presence_news(state, presence); },
      [&](const Left& left) {
        return left.by && !plays_here(state, *left.by)
                   ? News{player(match, *left.by) + " has left, and the room is closed."}
                   : std::nullopt;
      },
      [](const Displaced&) { return News{"You have taken over this match from another login."}; },
      [](const Replaced&) { return News{"The host has come back with another match."}; },
      [](const auto&) { return News{}; });
}

std::optional<std::string> absence_line(const State& state) {
  if (!state.room) {
    return std::nullopt;
  }
  for (const Mark mark : both_marks) {
    if (state.match.seats[mark].occupant == Occupant::Nobody) {
      return "Waiting for a second player, who joins with: " + join_command(*state.room);
    }
    if (!state.room->connected[mark] && !plays_here(state, mark)) {
      return player(state.match, mark) + " is disconnected. Waiting for them to return" +
             (mark == guest_mark ? " with: " + join_command(*state.room) : ".");
    }
  }
  return std::nullopt;
}

std::string join_command(const RoomState& room) { return "ttt join " + room.address; }

}  // namespace ttt::view
