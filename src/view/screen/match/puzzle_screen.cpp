// A puzzle's keys, and what it says after each change.

#include <cstdlib>
#include <iterator>

#include "controls.hpp"
#include "screen/match/match.hpp"
#include "wording/puzzles.hpp"

namespace ttt::view {
namespace {

using Phase = PuzzleRun::Phase;

constexpr const char* help_on_hints =
    " A hint tells first where to look, and then the move. After a hint, the solution or a wrong "
    "move, it is no clean solve, and only those lead to harder puzzles.\n\n";

std::string way_onward(const PuzzleRun& run) {
  if (run.phase == Phase::Showing) {
    return run.match.round.is_over() ? "try it yourself" : "next move";
  }
  if (run.phase == Phase::Solved) {
    return run.day ? "practice" : "next puzzle";
  }
  return "try again";
}

Controls puzzle_controls(const BoardUi& ui, const PuzzleRun& run) {
  Controls controls = cell_controls(ui.scheme, run.match.terms.rules);
  if (run.waits_to_go_on()) {
    controls = {{"Enter", way_onward(run), 0, text::as_sentence(way_onward(run))}};
  }
  std::ranges::copy_if(puzzle_commands(run), std::back_inserter(controls), &Control::works);
  if (run.has_solved_day()) {
    controls.push_back({"w", "copy", 1, "Copy the line to share, which spoils nothing."});
  }
  return controls;
}

Pressed press_in_puzzle(BoardUi& ui, const PuzzleRun& run, const Progress& progress,
                        const Key& pressed, Size window) {
  const auto layout = layout_of(ui, run.match.terms.rules, window);
  const Key key = interpret_key(ui, run.match.terms.rules, pressed);
  if (!layout || run.work()) {
    return std::nullopt;
  }
  if (key.is(U'w') && run.has_solved_day()) {
    ui.to_copy = share_line(run, progress);
    ui.message = {"Copied, if your terminal allows it:\n" + ui.to_copy};
    return std::nullopt;
  }
  if (run.waits_to_go_on()) {
    const bool goes_on = key.kind == Kind::Enter || key.kind == Kind::Click || key.is(U' ');
    return goes_on ? Pressed{Intent::GoOn} : std::nullopt;
  }
  ui.corner = layout->corner;
  if (!direction_of(key, ui.scheme != Scheme::Letter)) {
    ui.message = {};
    ui.advice = {};
  }
  const auto cell = press_on_board(ui, run.match.round.board(), key, *layout);
  return cell ? Pressed{Entered{*cell}} : std::nullopt;
}

std::string solved_words(const PuzzleRun& run, const Progress& progress) {
  if (!run.day) {
    return run.result.is_clean() || run.course.rank ? "" : "The next is as hard as this one.";
  }
  const std::string days = streak_line(days_in_a_row(progress, run.today)) + "\n";
  return (run.day == run.today ? days : "") + share_line(run, progress);
}

void absorb_change(BoardUi& ui, const PuzzleRun& run, const Progress& progress) {
  const Step& last = run.match.round.moves().back();
  ui.focus = last.cell;
  ui.message = {};
  ui.advice = {.side = run.solver()};
  ui.typed.clear();
  if (run.phase == Phase::Failed) {
    ui.message = {text::as_sentence(failure_cause(run, ui.scheme))};
  } else if (run.phase == Phase::Solved) {
    ui.message = {solved_words(run, progress)};
  } else if (run.phase == Phase::Showing) {
    ui.message = {solution_step_line(run, ui.scheme)};
    ui.advice.lines =
        last.board.is_over() ? ui.advice.lines : run.solution.at(run.moves_played() - 1).lines;
  } else if (run.hint != PuzzleRun::HintStep::None) {
    auto [words, cells] = puzzle_hint(run, ui.scheme);
    ui.cursor = cells.at(cells.size() / 2);
    ui.focus.reset();
    ui.message = {std::move(words)};
    ui.advice = run.hint == PuzzleRun::HintStep::Move
                    ? advice_to_play(run.solution.at(0), run.solver())
                    : Advice{.region = cells};
  } else if (run.phase == Phase::Solving) {
    ui.message = {text::format("Right. {} {}", symbol(last.by), step_clause(last, ui.scheme))};
  }
}

}  // namespace

Screen screen_of(const nav::Puzzles& puzzles, const Context& context) {
  const PuzzleRun& run = puzzles.run;
  const Progress& progress = context.navigation.progress;
  BoardUi& ui = context.puzzle;
  if (run.puzzle.round.steps().empty()) {  // Later ones leave the last board in sight meanwhile.
    return notice_screen({"Puzzles", puzzle_rules}, "Setting a puzzle...");
  }
  HelpPage help = game_help(run.match.terms.rules);
  help.text = std::string{puzzle_rules} + help_on_hints + help.text;
  return {
      help, puzzle_controls(ui, run),
      [&](Canvas& canvas, const Controls& keys) { paint_puzzle(canvas, ui, run, keys); },
      [&](const Key& key, Size window) { return press_in_puzzle(ui, run, progress, key, window); }};
}

void absorb(BoardUi& ui, const PuzzleRun& run, const Effect& effect, const Progress& progress) {
  const Board& board = run.match.round.board();
  if (const auto* fresh = std::get_if<NewBoard>(&effect)) {
    ui = {.scheme = fresh->scheme, .cursor = board.rules().centre(), .is_fresh = true};
    ui.message = {run.has_solved_day() ? "Solved already. " + solved_words(run, progress) : ""};
  } else if (const auto* refused = std::get_if<Refused>(&effect)) {
    ui.message = {refusal_line(run.match, *refused, ui.scheme), bold};
    ui.advice = {};
  } else if (const auto* warning = std::get_if<Warning>(&effect)) {
    ui.message = {text::format("{}\nWarning: {}.", ui.message.text, warning->text)};
  } else {
    absorb_change(ui, run, progress);
  }
  if (run.phase == Phase::Solving) {
    const Cell near = cursor_on(board, ui.cursor);
    ui.cursor = std::ranges::min(legal_moves(board), {}, [&](Cell it) {
      return std::abs(it.row - near.row) + std::abs(it.column - near.column);
    });
  }
}

}  // namespace ttt::view
