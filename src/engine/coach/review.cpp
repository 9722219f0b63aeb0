#include <algorithm>
#include <utility>

#include "engine/common/games.hpp"
#include "engine/common/memory.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/engine/inquiry.hpp"

namespace ttt::engine {
namespace {

/// So much of a review's time or nodes.
Limits part_of(Limits limits, std::chrono::milliseconds time, std::uint64_t parts) {
  limits.think = std::max(time / static_cast<int>(parts), std::chrono::milliseconds{1});
  limits.nodes = limits.nodes ? std::optional{*limits.nodes / parts} : std::nullopt;
  return limits;
}

/// Backwards, each with half of the time that is left. A hard position seldom has easy ones before
/// it.
std::vector<Bounds> values_one_by_one(const Round& round, std::size_t count, const Limits& limits) {
  const Budget budget{limits, round.opening().rules()};
  std::vector<Bounds> values(count);
  for (std::size_t ply = count; ply-- > 0;) {
    values[ply] = evaluate(round.board_before(ply), part_of(limits, budget.time_left(), 2));
  }
  return values;
}

/// For an m,n,k game, where one solver's table serves them all.
std::vector<Bounds> values_together(const Round& round, std::size_t count, const Limits& limits) {
  const auto moves = round.moves();
  std::vector<Study> studies;
  for (std::size_t ply = 0; ply < count; ++ply) {
    studies.emplace_back(round.board_before(ply).turn(), round.board_before(ply).turn());
  }
  Position position{round.opening()};
  Budget budget{limits, round.opening().rules()};
  Solver solver{position, budget, solver_table_size(limits, position.free_count())};
  const auto square_of = [&](std::size_t ply) {
    return position.geometry().square_of(moves[ply].cell.value());
  };
  const auto is_proved = [](const Study& study) { return study.bounds().proved().has_value(); };
  for (auto nodes = first_slice; !std::ranges::all_of(studies, is_proved) && !budget.is_spent();
       nodes = next_slice(nodes)) {
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
      position.place(square_of(ply), moves[ply].by);
    }
    // Backwards, since late positions are the easy ones, and their proofs serve the earlier ones.
    for (std::size_t ply = moves.size() + 1; ply-- > 0;) {
      if (ply < studies.size() && !budget.is_spent()) {
        studies[ply].advance(solver, position, nodes);
      }
      if (ply > 0) {
        position.lift(square_of(ply - 1), moves[ply - 1].by);
      }
    }
  }
  std::vector<Bounds> values(studies.size());
  std::ranges::transform(studies, values.begin(), &Study::bounds);
  return values;
}

/// For each board of the round, from the empty one on, its value for the side to move.
std::vector<Bounds> values_through(const Round& round, const Limits& limits) {
  const Board& last = round.board();
  const std::size_t count = round.moves().size() + (last.is_over() ? 0 : 1);
  std::vector<Bounds> values = engine_for(last.rules()).is_mnk
                                   ? values_together(round, count, limits)
                                   : values_one_by_one(round, count, limits);
  if (last.is_over()) {
    const Value decided = last.winner() == last.turn() ? Value::Win : Value::Loss;
    values.push_back(last.winner() ? Bounds{decided, decided} : Bounds{Value::Draw, Value::Draw});
  }
  return values;
}

/// The loser's last move from a position that is not proved lost, if the next one is, and the loser
/// is not proved to have had a chance since.
std::optional<std::size_t> turning_point(const Round& round, const std::vector<Bounds>& values) {
  const auto winner = round.winner();
  for (std::size_t ply = round.moves().size(); winner && ply-- > 0;) {
    const bool by_loser = round.moves()[ply].by != winner;
    const Bounds for_winner = by_loser ? values[ply + 1] : for_opponent(values[ply + 1]);
    if (for_winner.at_most != Value::Win) {
      break;
    }
    if (by_loser && values[ply].at_most != Value::Loss) {
      return for_winner.at_least == Value::Win ? std::optional{ply} : std::nullopt;
    }
  }
  return std::nullopt;
}

/// A longer look has proved that the round was lost before this move.
void note_lost_before(std::size_t ply, const Proof& proof, Review& result) {
  result.first_lost.reset();
  if (ply > 0) {
    result.first_lost = ply - 1;
    result.moves[ply - 1].after = {Value::Win, Value::Win};
    result.moves[ply - 1].punishment = proof.line;
  }
}

}  // namespace

Review review(const Round& round, const Limits& limits) {
  const Budget budget{limits, round.opening().rules()};
  const std::vector<Bounds> values = values_through(round, part_of(limits, limits.think, 2));
  const auto turning = turning_point(round, values);
  Review result{.first_lost = turning};
  std::vector<std::size_t> suspects;
  for (std::size_t ply = 0; ply < round.moves().size(); ++ply) {
    result.moves.push_back({for_opponent(values[ply + 1])});
    if (ply == turning || result.moves.back().after.at_most < values[ply].at_least) {
      suspects.insert(ply == turning ? suspects.begin() : suspects.end(), ply);
    }
  }
  for (const std::size_t ply : suspects) {
    if (ply != turning && budget.is_spent()) {
      break;
    }
    MoveReview& move = result.moves[ply];
    if (const Board& next = round.board_before(ply + 1);
        move.after.at_most == Value::Loss && !next.is_over()) {
      const Choice reply = explained_move(next, part_of(limits, budget.time_left(), 3));
      move.punishment = reply.proof.line;
    }
    const Choice better =
        explained_move(round.board_before(ply), part_of(limits, budget.time_left(), 2));
    if (better.bounds.at_least > move.after.at_most) {
      move.mistake = {better.cell, better.bounds.at_least, better.proof.line};
      if (ply == turning) {
        result.decisive = std::exchange(result.first_lost, std::nullopt);
      }
    } else if (ply == turning && better.value.at_most == Value::Loss) {
      note_lost_before(ply, better.proof, result);
    } else if (ply == turning && better.bounds.at_most != Value::Loss &&
               better.cell != round.moves()[ply].cell) {
      result.unrefuted = better.cell;
    }
  }
  return result;
}

}  // namespace ttt::engine
