#include "mnk/selective.hpp"

#include <algorithm>

#include "common/games.hpp"
#include "common/memory.hpp"

namespace ttt::engine {
namespace {

/// On an empty board most squares look alike, but the middle leaves room to grow.
Square nearest_centre(const Rules& rules, const std::vector<Square>& squares) {
  return std::ranges::min(squares, {}, [&](Square square) {
    const Cell cell = rules.cell_at(square);
    const int distance = std::max(std::abs(2 * cell.row + 1 - rules.rows()),
                                  std::abs(2 * cell.column + 1 - rules.columns()));
    return std::max(distance, rules.rows() > 9 && rules.columns() > 9 ? 2 : 0);
  });
}

gomoku::Transpositions& table_for(const Board& board, Limits& limits) {
  return transpositions_for(limits, board.rules().cell_count() - board.mark_count());
}

/// One search, and what follows from it.
class Selection {
 public:
  Selection(const Board& board, const Limits& limits, std::uint64_t seed,
            const std::vector<Cell>& left_out = {})
      : board_{board}, limits_{limits}, budget_{limits, board.rules()} {
    Random random{seed};
    std::vector<Square> squares = shuffled(gomoku::legal_squares(board), random);
    std::erase_if(squares, [&](Square it) {
      return std::ranges::count(left_out, board.rules().cell_at(it)) > 0;
    });
    result_ = search_among(squares, board, limits_, budget_);
  }

  [[nodiscard]] Choice choice() const {
    const auto [cell, bounds] = verdict_on(result_.moves.front());
    Bounds value = bounds;
    for (const gomoku::RootMove& move : result_.moves) {
      value.at_most = std::max(value.at_most, verdict_on(move).bounds.at_most);
    }
    return {cell,
            bounds,
            value,
            {},
            chances_within(bounds, estimated_chances(result_.score, mnk_calibration)),
            forecast_of(result_, board_.rules(), budget_)};
  }

  Choice explained_choice() {
    Choice best = choice();
    if (const Value value = best.value.proved().value_or(Value::Draw); value != Value::Draw) {
      const Board next = *board_.play(best.cell);
      budget_.allow_overrun();
      std::vector<Cell> line =
          gomoku::winning_line(next, value == Value::Win ? board_.turn() : next.turn(),
                               table_for(board_, limits_), budget_);
      line.insert(line.begin(), next.is_over() || !line.empty() ? 1 : 0, best.cell);
      const gomoku::RootMove& move = result_.moves.front();
      best.proof = {(move.wins_in_plies.value_or(move.loses_in_plies.value_or(1)) + 1) / 2, line};
    }
    return best;
  }

  Analysis analysis() {
    const Choice best = explained_choice();
    Analysis analysis{
        .value = best.value, .best = best.cell, .proof = best.proof, .chances = best.chances};
    for (const Cell cell : legal_moves(board_)) {
      const auto move = std::ranges::find(result_.moves, board_.rules().index_of(cell),
                                          &gomoku::RootMove::square);
      analysis.moves.push_back(move != result_.moves.end() ? verdict_on(*move) : Verdict{cell});
    }
    for (const gomoku::RootMove& move : result_.moves) {
      if (!best.value.proved() && !move.loses_in_plies && analysis.ranking.size() < moves_ranked) {
        analysis.ranking.push_back(board_.rules().cell_at(move.square));
      }
    }
    return analysis;
  }

 private:
  [[nodiscard]] Verdict verdict_on(const gomoku::RootMove& move) const {
    const Cell cell = board_.rules().cell_at(move.square);
    if (move.wins_in_plies || move.loses_in_plies) {
      const Value value = move.wins_in_plies ? Value::Win : Value::Loss;
      return {cell, {value, value}};
    }
    const bool is_last = board_.move_count() + 1 == board_.rules().cell_count();
    return {cell, is_last ? Bounds{Value::Draw, Value::Draw} : Bounds{}};
  }

  Board board_;
  Limits limits_;
  Budget budget_;
  gomoku::Result result_;
};

}  // namespace

gomoku::Result search_among(const std::vector<Square>& squares, const Board& board, Limits& limits,
                            Budget& budget) {
  return gomoku::search(
      board.state(),
      board.mark_count() == 0 ? std::vector{nearest_centre(board.rules(), squares)} : squares,
      table_for(board, limits), budget,
      {.max_plies = limits.depth.value_or(Rules::max_cells),
       .stops_when_forced = limits.stops_when_forced});
}

Forecast forecast_of(const gomoku::Result& result, const Rules& rules, const Budget& budget) {
  Forecast forecast{result.plies, result.score, budget.nodes()};
  for (const Square square : result.line) {
    forecast.line.push_back(rules.cell_at(square));
  }
  return forecast;
}

Analysis analysis_by_search(const Board& board, const Limits& limits) {
  return Selection{board, limits, 0}.analysis();
}

Choice choice_by_search(const Board& board, const Limits& limits, std::uint64_t seed,
                        const std::vector<Cell>& left_out) {
  return Selection{board, limits, seed, left_out}.choice();
}

Choice explained_by_search(const Board& board, const Limits& limits) {
  return Selection{board, limits, 0}.explained_choice();
}

}  // namespace ttt::engine
