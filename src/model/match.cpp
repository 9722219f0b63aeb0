#include "ttt/model/match.hpp"

#include <cstdlib>
#include <utility>

namespace ttt {

Match start_match(const Terms& terms, PerMark<Seat> seats, const ComputerSettings& computer) {
  return {.terms = terms,
          .seats = std::move(seats),
          .computer = computer,
          .round = Round{opening_board(terms, 1)}};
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
