#include "view/wording/wording.hpp"

#include "ttt/model/visit.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::view {
namespace {

std::string offer_line(const Names& names, const Offer& offer) {
  const std::string asker = player(names, offer.by);
  if (offer.proposal == Proposal::Rematch) {
    return asker + " is ready for another round.";
  }
  return asker + " asks to " + proposal_words[offer.proposal] + " the last move.";
}

Line action_news(const Names& names, const Action& action) {
  if (const auto* change = std::get_if<LevelChange>(&action)) {
    return "The level is now " + to_string(change->level) + ".";
  }
  if (const auto* seating = std::get_if<Seating>(&action)) {
    return player(names, seating->mark) + " has joined.";
  }
  return std::nullopt;
}

std::vector<std::string> labels_of(const std::vector<Cell>& cells, Scheme scheme,
                                   const Rules& rules) {
  std::vector<std::string> labels(cells.size());
  std::ranges::transform(cells, labels.begin(), [&](Cell it) { return label(it, scheme, rules); });
  return labels;
}

}  // namespace

Names names_of(const Match& match) {
  return {match.seats.x.name.text(), match.seats.o.name.text()};
}

std::string player(const Names& names, Mark mark) {
  return names[mark] + " (" + symbol(mark) + ")";
}

std::array<std::string, 2> welcome_parts(const Names& names, const Match& match, Mark mark) {
  if (is_computer(match, mark)) {
    return {names[mark] + " will play " + symbol(mark) + ",",
            "at level " + to_string(match.computer.level) + "."};
  }
  return {"Welcome, " + names[mark] + ".", "You are " + symbol(mark) + "."};
}

std::array<std::string, 2> step_parts(const Names& names, const Step& step, Scheme scheme) {
  return {player(names, step.by),
          step.cell ? "plays " + label(*step.cell, scheme, step.board.rules()) + "." : "resigns."};
}

std::string either_of(const std::vector<Cell>& cells, Scheme scheme, const Rules& rules) {
  return text::join(labels_of(cells, scheme, rules), ", at ", " or at ");
}

std::string in_order(const std::vector<Cell>& cells, Scheme scheme, const Rules& rules) {
  return text::join(labels_of(cells, scheme, rules), " ");
}

std::string short_form(Scheme scheme, const Rules& rules) {
  return own_notation(scheme, rules) != nullptr ? std::string{view_of(rules).short_form} : "";
}

Line sequel_line(const Names& names, const Round& round, std::size_t move, Scheme scheme) {
  const auto sequel = view_of(round.opening().rules()).sequel;
  return sequel != nullptr ? sequel(names, round.board_before(move), round.moves()[move], scheme)
                           : Line{};
}

Line situation_line(const Board& board, Scheme scheme) {
  const auto situation = view_of(board.rules()).situation;
  return situation != nullptr ? situation(board, scheme) : Line{};
}

std::string undo_line(const Names& names, const Match& match, Scheme scheme) {
  const Step& step = match.round.undone().front();
  return "Taken back: " +
         (step.cell ? label(*step.cell, scheme, match.terms.rules) : "the resignation") + " by " +
         player(names, step.by) + ".";
}

std::string result_line(const Names& names, const Match& match) {
  const auto winner = match.round.winner();
  return winner ? player(names, *winner) + " wins." : "It's a draw.";
}

Line match_result_line(const Names& names, const Match& match) {
  if (!is_complete(match) || (match.terms.rounds == 1 && !match.terms.best_of)) {
    return std::nullopt;
  }
  const PerMark<int> wins = score(match).wins;
  const Mark leader = wins.x >= wins.o ? Mark::X : Mark::O;
  return (wins.x == wins.o ? "The match is drawn " : names[leader] + " wins the match ") +
         std::to_string(wins[leader]) + "-" + std::to_string(wins[other(leader)]) + ".";
}

std::string level_title(Level level) {
  return (has_name(level) ? "" : "level ") + to_string(level);
}

Line level_suggestion(const Match& match, const std::string& how) {
  const auto level = suggested_level(match);
  if (!level) {
    return std::nullopt;
  }
  return std::to_string(wins_running(match)) + " wins running! To try level " + to_string(*level) +
         ", " + how + ".";
}

std::string standing_lines(const Match& match) {
  return (match.round.is_over() ? result_line(match) + "\n" : "") + score_line(match) + "\n" +
         whole_line(match_result_line(names_of(match), match));
}

Line news_line(const Names& names, const State& state, const Effect& effect) {
  return visit_cases(
      effect, [&](const Happened& it) { return action_news(names, it.action); },
      [&](const Offer& offer) { return Line{offer_line(names, offer)}; },
      [&](const Declined& declined) { return Line{player(names, declined.by) + " says no."}; },
      // `absence_line` tells of one who is not connected, for as long as that lasts.
      [&](const Presence& it) {
        return it.connected ? player(names, it.mark) + " is connected." : Line{};
      },
      [&](const Left& left) {
        return left.by && !plays_here(state, *left.by)
                   ? Line{player(names, *left.by) + " has left, and the room is closed."}
                   : std::nullopt;
      },
      [](const Displaced&) { return Line{"You have taken over this match from another login."}; },
      [](const Replaced&) { return Line{"The host has come back with another match."}; },
      [](const auto&) { return Line{}; });
}

std::string way_in(const RoomState& room) {
  if (room.reach == Reach::SharedAccount) {
    return "Play another login, then " + room.address;  // A visitor has no shell.
  }
  return join_command(room);
}

std::optional<std::string> reach_note(const RoomState& room) {
  if (room.reach != Reach::OwnUser) {
    return std::nullopt;
  }
  return "Nobody is invited, so only your own user can.";
}

std::optional<std::string> absence_line(const Names& names, const State& state) {
  if (!state.room) {
    return std::nullopt;
  }
  const RoomState& room = *state.room;
  const Seat& guest = state.match.seats[guest_mark];
  if (room.host_is_silent) {
    return player(names, host_mark) + " is not answering, and may have suspended the game.";
  }
  if (!room.connected[host_mark] && !plays_here(state, host_mark)) {
    return player(names, host_mark) + " is disconnected. Waiting for them to return.";
  }
  if (guest.occupant == Occupant::Nobody) {
    const auto note = reach_note(room);
    return "Waiting for a second player, who joins with: " + way_in(room) +
           (note ? "\n" + *note : "");
  }
  if (room.connected[guest_mark] || plays_here(state, guest_mark)) {
    return std::nullopt;
  }
  return player(names, guest_mark) + " is disconnected. Waiting for them to return" +
         (room.reach == Reach::SharedAccount
              ? "."
              : " with: " + join_command(room) + " --name " + text::shell_word(guest.name.text()));
}

std::string watchers_note(const State& state) {
  const int count = state.room ? state.room->watchers : 0;
  return count > 0 ? std::to_string(count) + " watching" : "";
}

}  // namespace ttt::view
