#include <algorithm>

#include "ttt/engine/engine.hpp"
#include "ttt/engine/inquiry.hpp"

namespace ttt::engine {
namespace {

/// For each board of the round, from the empty one on, its value for the side to move.
std::vector<Bounds> values_through(const Round& round, const Limits& limits) {
  const auto moves = round.moves();
  const bool finished = round.board().is_over();
  std::vector<Study> studies;
  for (std::size_t ply = 0; ply < moves.size() + (finished ? 0 : 1); ++ply) {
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
  if (finished) {
    const Value result = round.board().winner() ? Value::Loss : Value::Draw;
    values.push_back({result, result});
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
  const std::vector<Bounds> values = values_through(round, {limits.think / 2, limits.stop});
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
