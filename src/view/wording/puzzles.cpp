#include "wording/puzzles.hpp"

#include <functional>

#include "ttt/view/wording/coach.hpp"

namespace ttt::view {
namespace {

std::string manner_of(const PuzzleResult& result) {
  if (result.shown || result.hinted) {
    return result.shown ? "with the solution" : "with a hint";
  }
  return result.missed ? "after a miss" : "at the first try";
}

/// The move's row or its column, whichever leaves more to choose from. Where each three by three
/// cells are a board, and several may be played, it is that board.
PuzzleHint where_to_look(const Board& board, Cell move, Scheme scheme) {
  const Rules& rules = board.rules();
  const auto legal_where = [&](auto holds) {
    std::vector<Cell> cells = legal_moves(board);
    std::erase_if(cells, std::not_fn(holds));
    return cells;
  };
  const auto box_of = [](Cell cell) { return cell.row / 3 * 3 + cell.column / 3; };
  const auto box = legal_where([&](Cell it) { return box_of(it) == box_of(move); });
  if (view_of(rules).is_boxed && box != legal_moves(board)) {
    return {"in board " + place_label(box_of(move), scheme), box};
  }
  constexpr int stretch = 5;  // Of a large board's line.
  const auto is_near = [&](int one, int another) {
    return !is_large(rules) || one / stretch == another / stretch;
  };
  const auto row =
      legal_where([&](Cell it) { return it.row == move.row && is_near(it.column, move.column); });
  const auto column =
      legal_where([&](Cell it) { return it.column == move.column && is_near(it.row, move.row); });
  const bool is_row = row.size() >= column.size();
  const std::vector<Cell>& cells = is_row ? row : column;
  if (is_large(rules) && cells.size() > 1) {
    return {"from " + in_order({cells.front(), cells.back()}, scheme, rules, " to "), cells};
  }
  if (is_large(rules)) {
    return {text::format("along row {}", move.row + 1), cells};
  }
  constexpr std::array rows{"top row", "middle row", "bottom row"};
  constexpr std::array columns{"left column", "middle column", "right column"};
  const auto place = static_cast<std::size_t>((is_row ? move.row : move.column) % 3);
  return {std::string{"at the "} + (is_row ? rows : columns).at(place), cells};
}

}  // namespace

std::string day_text(Day day) {
  constexpr std::array names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                             "Thursday", "Friday", "Saturday"};
  return names.at(std::chrono::weekday{day}.c_encoding()) + (" " + to_string(day));
}

std::string rank_text(const PuzzleRun& run) {
  return run.course.is_practice()
             ? text::format("Step {} of {}", run.rank, steps_of(run.course).size())
             : "Level " + level_name(Level{run.rank});
}

std::string task_line(const PuzzleRun& run) {
  return text::format("{} to move and win in {}.", symbol(run.solver()), run.moves_left);
}

std::string failure_cause(const PuzzleRun& run, Scheme scheme) {
  const Round& round = run.match.round;
  const Step& last = round.moves().back();
  if (last.by == run.solver()) {
    return round.winner()
               ? text::format("that {}, so {} wins", view_of(last.board.rules()).losing_move,
                              symbol(other(last.by)))
               : "that ends the round in a draw";
  }
  const std::string reply = text::format("{} plays {}", symbol(last.by),
                                         label(last.cell.value(), scheme, last.board.rules()));
  if (round.is_over()) {
    return reply + (round.winner() ? " and wins" : ", and it is a draw");
  }
  return text::format("{}, and {}{}", reply, symbol(run.solver()),
                      run.moves_left > 0 ? " cannot win in time" : " has not won");
}

std::string streak_line(int days) { return text::format("Days in a row: {}.", days); }

std::string share_line(const PuzzleRun& run, const Progress& progress) {
  const int days = run.day == run.today ? days_in_a_row(progress, run.today) : 0;
  return text::format("ttt {}: solved {}{}", to_string(run.day.value()), manner_of(run.result),
                      days > 1 ? text::format(", {} days in a row", days) : "");
}

PuzzleHint puzzle_hint(const PuzzleRun& run, Scheme scheme) {
  const Board& board = run.match.round.board();
  const Fact& fact = run.solution.at(0);
  if (run.hint == PuzzleRun::HintStep::Where) {
    PuzzleHint hint = where_to_look(board, fact.move, scheme);
    hint.text = text::format("Hint: Look {}.", hint.text);
    return hint;
  }
  return {sentences(
              {text::format("Hint: Take {}.", label(fact.move, scheme, board.rules())),
               plan_text("It", symbol(other(run.solver())), run.solution, scheme, board.rules())}),
          {fact.move}};
}

std::string solution_step_line(const PuzzleRun& run, Scheme scheme) {
  const Step& step = run.match.round.moves().back();
  const Rules& rules = step.board.rules();
  const bool loses = step.board.winner() == other(step.by);
  return sentences({symbol(step.by) + " " + step_clause(step, scheme),
                    loses ? text::format("That {}, so {} wins.", view_of(rules).losing_move,
                                         symbol(other(step.by)))
                          : fact_line("It", symbol(other(step.by)),
                                      run.solution.at(run.moves_played() - 1), scheme, rules)});
}

}  // namespace ttt::view
