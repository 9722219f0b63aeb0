#include "ttt/view/wording/wording.hpp"

#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::view {
namespace {

std::string offer_line(const Match& match, const Offer& offer) {
  const std::string asker = player(match, offer.by);
  if (offer.proposal == Proposal::Rematch) {
    return asker + " is ready for another round.";
  }
  if (offer.proposal == Proposal::Draw) {
    return asker + " offers a draw.";
  }
  if (offer.proposal == Proposal::NewMatch) {
    return text::format("{} proposes a new match: {}.", asker, terms_clause(offer.terms));
  }
  return text::format("{} asks to {} the last move.", asker, proposal_words[offer.proposal]);
}

Line action_news(const Match& match, const Action& action) {
  if (const auto* change = std::get_if<LevelChange>(&action)) {
    return text::format("The level is now {}.", level_name(change->level));
  }
  if (const auto* seating = std::get_if<Seating>(&action)) {
    return player(match, seating->mark) + " has joined.";
  }
  return std::nullopt;
}

}  // namespace

std::string terms_clause(const Terms& terms) {
  std::vector<std::string> parts{game_name(terms.rules)};
  if (terms.rounds) {
    parts.push_back(terms.best_of
                        ? text::format("best of {}", *terms.rounds)
                        : text::format("{} round{}", *terms.rounds, terms.rounds == 1 ? "" : "s"));
  }
  if (terms.start != (terms.best_of ? Start::Alternate : Start::X)) {
    parts.push_back(terms.start == Start::Alternate
                        ? "starting in turn"
                        : symbol(opening_board(terms, 1).turn()) + " starts");
  }
  parts.push_back(terms.clock ? "clock " + to_string(*terms.clock) : "no clock");
  return text::join(parts, ", ");
}

std::string player(const Match& match, Mark mark) {
  const std::string& name = name_of(match, mark);
  return name == symbol(mark) && name_of(match, other(mark)) == symbol(other(mark))
             ? name
             : text::format("{} ({})", name, symbol(mark));
}

std::pair<std::string, std::string> welcome_parts(const Match& match, Mark mark) {
  if (is_computer(match, mark)) {
    return {text::format("{} will play {}, at", name_of(match, mark), symbol(mark)),
            text::format("level {}.", level_name(match.computer.level))};
  }
  if (has_begun(match)) {
    return {text::format("You are {},", symbol(mark)), name_of(match, mark) + "."};
  }
  return {text::format("Welcome, {}.", name_of(match, mark)),
          text::format("You are {}.", symbol(mark))};
}

std::string welcome_line(const Match& match, Mark mark) {
  return welcome_parts(match, mark).first + " " + welcome_parts(match, mark).second;
}

std::string step_clause(const Step& step, Scheme scheme) {
  constexpr text::Keywords<Ending, 5> endings{{"resigns.", "ran out of time.", "agrees to a draw.",
                                               "claims the round.", "calls the round drawn."}};
  return step.cell ? text::format("plays {}.", label(*step.cell, scheme, step.board.rules()))
                   : endings[step.ending];
}

std::string step_line(const Match& match, const Step& step, Scheme scheme) {
  return player(match, step.by) + " " + step_clause(step, scheme);
}

std::string score_line(const Match& match) {
  const Score total = score(match);
  std::string line = "Score: ";
  for (const Mark mark : both_marks) {
    line += text::format("{} {}, ", match.seats[mark].name.text(), total.wins[mark]);
  }
  return text::format("{}draws {}.", line, total.draws);
}

std::string time_text(const Match& match, Mark mark) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(time_of(match, mark)).count();
  return text::format("{}:{:02}", seconds / 60, seconds % 60);
}

Line clocks_line(const Match& match) {
  return match.terms.clock && !match.round.is_over()
             ? text::format("Time: {} {}, {} {}.", name_of(match, Mark::X),
                            time_text(match, Mark::X), name_of(match, Mark::O),
                            time_text(match, Mark::O))
             : Line{};
}

std::string round_title(const Match& match) {
  const auto rounds = match.terms.rounds;
  return text::format(
      "Round {}{}", round_number(match),
      rounds ? (match.terms.best_of ? ", best of " : " of ") + std::to_string(*rounds) : "");
}

Line sequel_line(const Match& match, Scheme scheme) {
  const auto sequel = view_of(match.terms.rules).sequel;
  const Round& round = match.round;
  return sequel != nullptr && !round.moves().empty() && !round.early_ending()
             ? sequel(match, round.board_before(round.moves().size() - 1), scheme)
             : Line{};
}

Line situation_line(const Board& board, Scheme scheme) {
  const auto situation = view_of(board.rules()).situation;
  return situation != nullptr ? situation(board, scheme) : Line{};
}

std::string undo_line(const Match& match, Scheme scheme) {
  constexpr text::Keywords<Ending, 5> endings{
      {"the resignation", "the loss on time", "the draw", "the claim", "the claim"}};
  const Step& step = match.round.undone().front();
  return text::format(
      "Taken back: {} by {}.",
      step.cell ? label(*step.cell, scheme, match.terms.rules) : endings[step.ending],
      player(match, step.by));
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
  return text::format(
      "{}{}-{}.",
      wins.x == wins.o ? "The match is drawn " : name_of(match, leader) + " wins the match ",
      wins[leader], wins[other(leader)]);
}

Line level_suggestion(const Match& match, const std::string& how) {
  const auto level = suggested_level(match);
  return level ? text::format("{} wins in a row! To try level {}, {}.", wins_running(match),
                              level_name(*level), how)
               : Line{};
}

std::string standing_lines(const Match& match) {
  return text::format("{}{}\n{}", match.round.is_over() ? result_line(match) + "\n" : "",
                      score_line(match), whole_line(match_result_line(match)));
}

Line news_line(const State& state, const Effect& effect) {
  const Match& match = state.match;
  return visit_cases(
      effect, [&](const Happened& it) { return action_news(match, it.action); },
      [&](const Offer& offer) { return Line{offer_line(match, offer)}; },
      [&](const Declined& declined) { return Line{player(match, declined.by) + " says no."}; },
      // `absence_line` tells of one who is not connected, for as long as that lasts.
      [&](const Presence& it) {
        const char* clause = is_in_club(state) ? " is at the board." : " is connected.";
        return it.connected && !(is_in_club(state) && plays_here(state, it.mark))
                   ? player(match, it.mark) + clause
                   : Line{};
      },
      [&](const Left& left) {
        return left.by && !plays_here(state, *left.by)
                   ? Line{player(match, *left.by) + " has left, and the room is closed."}
                   : std::nullopt;
      },
      [](const Displaced&) { return Line{"You have taken over this match from another login."}; },
      [&](Muted it) {
        return Line{name_of(match, other(own_seat(state).value())) +
                    (it.is_muted ? " is muted." : " is no longer muted.")};
      },
      [&](const SendAway& it) {
        return Line{text::format(
            "You have sent {} away.{}", it.watcher.name,
            state.room.value().invitation ? " The line for watching is now a new one." : "")};
      },
      [](const NextMatch& it) {
        return Line{it.frees_seat
                        ? "The seat is free again."
                        : text::format("A new match begins: {}.", terms_clause(it.terms))};
      },
      [&](const Replaced&) {
        return Line{is_in_club(state) ? "The club is back, and the match goes on."
                                      : "The host has come back with another match."};
      },
      [](const auto&) { return Line{}; });
}

}  // namespace ttt::view
