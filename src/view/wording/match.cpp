#include "view/wording/wording.hpp"

#include "ttt/model/visit.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::view {
namespace {

std::string offer_line(const Match& match, const Offer& offer) {
  const std::string asker = player(match, offer.by);
  if (offer.proposal == Proposal::Rematch) {
    return asker + " is ready for another round.";
  }
  return asker + " asks to " + proposal_words[offer.proposal] + " the last move.";
}

Line action_news(const Match& match, const Action& action) {
  if (const auto* change = std::get_if<LevelChange>(&action)) {
    return "The level is now " + to_string(change->level) + ".";
  }
  if (const auto* seating = std::get_if<Seating>(&action)) {
    return player(match, seating->mark) + " has joined.";
  }
  return std::nullopt;
}

}  // namespace

std::string player(const Match& match, Mark mark) {
  return name_of(match, mark) + " (" + symbol(mark) + ")";
}

std::pair<std::string, std::string> welcome_parts(const Match& match, Mark mark) {
  if (is_computer(match, mark)) {
    return {name_of(match, mark) + " will play " + symbol(mark) + ",",
            "at level " + to_string(match.computer.level) + "."};
  }
  if (has_begun(match)) {
    return {"You are " + symbol(mark) + ",", name_of(match, mark) + "."};
  }
  return {"Welcome, " + name_of(match, mark) + ".", "You are " + symbol(mark) + "."};
}

std::string welcome_line(const Match& match, Mark mark) {
  return welcome_parts(match, mark).first + " " + welcome_parts(match, mark).second;
}

std::string step_clause(const Step& step, Scheme scheme) {
  return step.cell ? "plays " + label(*step.cell, scheme, step.board.rules()) + "." : "resigns.";
}

std::string step_line(const Match& match, const Step& step, Scheme scheme) {
  return player(match, step.by) + " " + step_clause(step, scheme);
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

Line sequel_line(const Match& match, Scheme scheme) {
  const auto sequel = view_of(match.terms.rules).sequel;
  const Round& round = match.round;
  return sequel != nullptr && !round.moves().empty() && !round.resigned()
             ? sequel(match, round.board_before(round.moves().size() - 1), scheme)
             : Line{};
}

Line situation_line(const Board& board, Scheme scheme) {
  const auto situation = view_of(board.rules()).situation;
  return situation != nullptr ? situation(board, scheme) : Line{};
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

Line match_result_line(const Match& match) {
  if (!is_complete(match) || (match.terms.rounds == 1 && !match.terms.best_of)) {
    return std::nullopt;
  }
  const PerMark<int> wins = score(match).wins;
  const Mark leader = wins.x >= wins.o ? Mark::X : Mark::O;
  return (wins.x == wins.o ? "The match is drawn " : name_of(match, leader) + " wins the match ") +
         std::to_string(wins[leader]) + "-" + std::to_string(wins[other(leader)]) + ".";
}

std::string level_title(Level level) {
  return (has_name(level) ? "" : "level ") + to_string(level);
}

Line level_suggestion(const Match& match, const std::string& how) {
  const auto level = suggested_level(match);
  return level ? std::to_string(wins_running(match)) + " wins running! To try level " +
                     to_string(*level) + ", " + how + "."
               : Line{};
}

std::string standing_lines(const Match& match) {
  return (match.round.is_over() ? result_line(match) + "\n" : "") + score_line(match) + "\n" +
         whole_line(match_result_line(match));
}

Line news_line(const State& state, const Effect& effect) {
  const Match& match = state.match;
  return visit_cases(
      effect, [&](const Happened& it) { return action_news(match, it.action); },
      [&](const Offer& offer) { return Line{offer_line(match, offer)}; },
      [&](const Declined& declined) { return Line{player(match, declined.by) + " says no."}; },
      // `absence_line` tells of one who is not connected, for as long as that lasts.
      [&](const Presence& it) {
        return it.connected ? player(match, it.mark) + " is connected." : Line{};
      },
      [&](const Left& left) {
        return left.by && !plays_here(state, *left.by)
                   ? Line{player(match, *left.by) + " has left, and the room is closed."}
                   : std::nullopt;
      },
      [](const Displaced&) { return Line{"You have taken over this match from another login."}; },
      [](const Replaced&) { return Line{"The host has come back with another match."}; },
      [](const auto&) { return Line{}; });
}

}  // namespace ttt::view
