#include "screen/match/match.hpp"
#include "ttt/text/utf8.hpp"
#include "wording/puzzles.hpp"

namespace ttt::view {
namespace {

using Phase = PuzzleRun::Phase;

Phrase puzzle_caption(const BoardUi& ui, const PuzzleRun& run) {
  switch (run.phase) {
    case Phase::Setting:
      return {{"Setting a puzzle..."}};
    case Phase::Solved:
      return {{" Solved. ", {Tint::Win, true, true}}};
    case Phase::Failed:
      return {{"Not solved.", bold}};
    case Phase::Judging:
      return {{symbol(other(run.solver())) + " is thinking..."}};
    case Phase::Showing:
      return {
          {text::format("Solution, move {} of {}", run.moves_played(), run.solution.size()), bold}};
    default:
      return {{task_line(run) + " ", {tint_of(run.solver()), true}}, {text::encode(ui.typed)}};
  }
}

std::string title_of(const PuzzleRun& run) {
  if (run.day) {
    return "Puzzle of the day";
  }
  return run.course.is_practice() ? "Practice" : "Puzzle";
}

Span tick_for(const Canvas& canvas, const PuzzleRun& run) {
  return {run.has_solved_day() ? " " + tick(canvas) : "", {Tint::Win, true}};
}

void paint_puzzle_card(Canvas& canvas, const Rect& panel, const PuzzleRun& run) {
  int y = paint_in_panel(canvas, panel, panel.top, {title_of(run), bold});
  y = paint_in_panel(canvas, panel, y, {run.day ? day_text(*run.day) : rank_text(run)}) + 1;
  if (!run.day) {
    paint_in_panel(canvas, panel, y, {text::format("Solved in a row: {}", run.streak)});
  } else if (run.has_solved_day()) {
    canvas.put({y, panel.left}, {{"Solved"}, tick_for(canvas, run)});
  }
}

/// In one row, or in two where there is room.
void paint_puzzle_heading(Canvas& canvas, const Layout& layout, const PuzzleRun& run) {
  const std::string game = game_name(run.match.terms.rules);
  std::string detail = run.day ? day_text(*run.day) : rank_text(run);
  if (width_of(game + detail) + 4 > canvas.size.width && run.day) {
    detail = to_string(*run.day);
  }
  const int y = layout.board.top - (layout.board.top >= 3 ? 2 : 1);
  canvas.put_centred(y, {{game, bold}, {"  " + detail}, tick_for(canvas, run)});
  canvas.put_centred(y - 1, {{title_of(run), bold}});
}

}  // namespace

void paint_puzzle(Canvas& canvas, const BoardUi& ui, const PuzzleRun& run, const Controls& keys) {
  const Round& round = run.match.round;
  const Rules& rules = round.board().rules();
  const auto layout = layout_of(ui, run.match.terms.rules, canvas.size);
  if (!layout) {
    paint_too_small(canvas, needed_window(rules));
    return;
  }
  const bool solving = run.phase == Phase::Solving;
  paint_board(canvas, *layout, scene_of(ui, round, solving));
  Span message = ui.message;
  if (layout->side_panels) {
    const auto [left, right] = side_panels(*layout, canvas.size);
    paint_puzzle_card(canvas, left, run);
    const int y = paint_in_panel(canvas, right, right.top, {game_name(rules), bold});
    // A message goes under the prompt if it fits there, and else takes the rule's place.
    const int rows_below = canvas.size.height - layout->turn_row - 2;
    const bool fits = std::ssize(wrap(message.text, canvas.size.width)) <= rows_below;
    paint_in_panel(canvas, right, y,
                   fits ? Span{description_of(rules)} : std::exchange(message, {}));
  } else {
    paint_puzzle_heading(canvas, *layout, run);
  }
  if (ui.is_fresh && !run.is_retry && message.text.empty() &&
      (!layout->side_panels || layout->is_roomy)) {
    message = {description_of(rules)};
  }
  const int key_rows = paint_message(canvas, layout->turn_row, message);
  const Point end = canvas.put_centred(layout->turn_row, puzzle_caption(ui, run));
  canvas.caret = solving ? std::optional{end} : std::nullopt;
  paint_key_bar(canvas, keys, key_rows);
}

}  // namespace ttt::view
