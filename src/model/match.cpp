#include "ttt/model/match.hpp"

#include <cstdlib>
#include <utility>

namespace ttt {

std::string level_name(Level level) {
  return std::to_string(number_of(level)) + (has_name(level) ? " (" + to_string(level) + ")" : "");
}

std::string to_string(Level level) {
  if (!has_name(level)) {
    return std::to_string(number_of(level));
  }
  return level == Level::Easy ? "easy" : (level == Level::Medium ? "medium" : "hard");
}

std::optional<Level> parse_level(std::string_view typed) {
  const std::string word = text::fold(typed);
  for (int number = 1; number <= level_count; ++number) {
    if (text::parse_number<int>(word) == number || word == to_string(Level{number})) {
      return Level{number};
    }
  }
  return std::nullopt;
}

Match start_match(const Terms& terms, PerMark<Seat> seats, const ComputerSettings& computer) {
  return {.terms = terms,
          .seats = std::move(seats),
          .computer = computer,
          .round = Round{opening_board(terms, 1)}};
}

Match starting_from(Match match, const Board& opening) {
  match.round = Round{opening};
  match.help = opening.move_count() > 0 ? std::optional{Help::GivenMoves} : std::nullopt;
  return match;
}

Board opening_board(const Terms& terms, int round_number) {
  const bool o_opens =
      terms.start == Start::O || (terms.start == Start::Alternate && round_number % 2 == 0);
  return Board{terms.rules, o_opens ? Mark::O : Mark::X};
}

Score score(const Match& match) {
  Score total = match.earlier_rounds;
  if (const auto winner = match.round.winner()) {
    ++total.wins[*winner];
  } else if (match.round.is_over()) {
    ++total.draws;
  }
  return total;
}

int round_number(const Match& match) {
  const Score& earlier = match.earlier_rounds;
  return earlier.wins.x + earlier.wins.o + earlier.draws + 1;
}

bool is_computer(const Match& match, Mark mark) {
  return match.seats[mark].occupant == Occupant::Computer;
}

bool has_computer(const Match& match) {
  return is_computer(match, Mark::X) || is_computer(match, Mark::O);
}

bool has_both_players(const Match& match) {
  return match.seats.x.occupant != Occupant::Nobody && match.seats.o.occupant != Occupant::Nobody;
}

int wins_running(const Match& match) {
  const auto winner = match.round.winner();
  const bool person_won = winner && !is_computer(match, *winner) && has_computer(match);
  return person_won && match.round_level == match.computer.level ? match.earlier_wins_running + 1
                                                                 : 0;
}

std::optional<Level> suggested_level(const Match& match) {
  const int wins = wins_running(match);
  const bool is_due = wins > 0 && wins % 3 == 0 && match.computer.level != Level::Hard;
  return is_due ? std::optional{next_level(match.computer.level)} : std::nullopt;
}

std::optional<Mark> side_on_clock(const Match& match) {
  const bool runs = match.time_left.x && match.time_left.o && !match.round.is_over();
  return runs ? std::optional{match.round.board().turn()} : std::nullopt;
}

Millis time_of(const Match& match, Mark mark) {
  return match.time_left[mark].value_or(match.terms.clock.value().time);
}

bool has_begun(const Match& match) {
  return round_number(match) > 1 || !match.round.steps().empty();
}

bool is_complete(const Match& match) {
  if (!match.round.is_over() || !match.terms.rounds) {
    return false;
  }
  const int rounds_left = *match.terms.rounds - round_number(match);
  const PerMark<int> wins = score(match).wins;
  return rounds_left == 0 || (match.terms.best_of && std::abs(wins.x - wins.o) > rounds_left);
}

bool is_unfinished(const Match& match) {
  return !match.round.is_over() || (match.terms.rounds && !is_complete(match));
}

}  // namespace ttt
