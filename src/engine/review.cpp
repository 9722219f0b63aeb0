#include <algorithm>

#include "ttt/engine/engine.hpp"
#include "ttt/engine/inquiry.hpp"

namespace ttt::engine {
namespace {

/// Backwards, each with half of the time that is left. A hard position seldom has easy ones before
/// it.
std::vector<Bounds> values_one_by_one(const Round& round, std::size_t count, const Limits& limits) {
  const Budget budget{limits, round.opening().rules()};
  std::vector<Bounds> values(count);
  for (std::size_t ply = count; ply-- > 0;) {
    values[ply] =
        evaluate(round.board_before(ply),
                 {.think = budget.time_left() / 2, .stop = limits.stop, .memory = limits.memory});
  }
  return values;
}

/// For the classic game, where one solver's table serves them all.
std::vector<Bounds> values_together(const Round& round, std::size_t count, const Limits& limits) {
  const auto moves = round.moves();
  std::vector<Study> studies;
  for (std::size_t ply = 0; ply < count; ++ply) {
    studies.emplace_back(round.board_before(ply).turn(), round.board_before(ply).turn());
  }
  Position position{round.opening()};
  Budget budget{limits, round.opening().rules()};
  Solver solver{position, budget, table_size(limits.think, position.free_count())};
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
  std::vector<Bounds> values = last.rules().game() == Game::Classic
                                   ? values_together(round, count, limits)
                                   : values_one_by_one(round, count, limits);
  if (last.is_over()) {
    const Value decided = last.winner() == last.turn() ? Value::Win : Value::Loss;
    values.push_back(last.winner() ? Bounds{decided, decided} : Bounds{Value::Draw, Value::Draw});
  }
  return values;
}

/// The loser's last move from a position not known to be lost, or in a draw the last missed win.
std::optional<std::size_t> turning_point(const Round& round, const std::vector<Bounds>& values) {
  const auto winner = round.winner();
  for (std::size_t ply = round.moves().size(); ply-- > 0;) {
    const Bounds before = values[ply];
    const Bounds after = for_opponent(values[ply + 1]);
    if (!winner && before.at_least == Value::Win && after.at_most != Value::Win) {
      return ply;
    }
    if (winner == other(round.moves()[ply].by) && before.at_most != Value::Loss) {
      return after.at_most == Value::Loss ? std::optional{ply} : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace

Review review(const Round& round, const Limits& limits) {
  const Budget budget{limits, round.opening().rules()};
  const std::vector<Bounds> values = values_through(
      round, {.think = limits.think / 2, .stop = limits.stop, .memory = limits.memory});
  const auto decisive = turning_point(round, values);
  Review result;
  std::vector<std::size_t> suspects;
  for (std::size_t ply = 0; ply < round.moves().size(); ++ply) {
    result.moves.push_back({for_opponent(values[ply + 1])});
    if (ply == decisive || result.moves.back().after.at_most < values[ply].at_least) {
      suspects.insert(ply == decisive ? suspects.begin() : suspects.end(), ply);
    }
  }
  for (const std::size_t ply : suspects) {
    if (ply != decisive && budget.is_spent()) {
      break;
    }
    const auto share = std::max(budget.time_left() / 2, std::chrono::milliseconds{1});
    const Choice better = best_move(round.board_before(ply), {share, limits.stop}, 0);
    MoveReview& move = result.moves[ply];
    // Where a move is proved to lose, one that is not is worth showing too.
    const bool unrefuted = ply == decisive && better.bounds.at_most > move.after.at_most &&
                           move.after.at_most == Value::Loss &&
                           better.cell != round.moves()[ply].cell;
    if (better.bounds.at_least > move.after.at_most || unrefuted) {
      move.mistake = {better.cell, better.bounds.at_least};
      result.decisive = ply == decisive ? decisive : result.decisive;
    }
  }
  return result;
}

}  // namespace ttt::engine
