#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/board_painter.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/wording.hpp"
#include "view/commands.hpp"
#include "view/games/games.hpp"
#include "view/screen/match/match.hpp"
#include "view/wording/places.hpp"

namespace ttt::view {
namespace {

Phrase puzzle_caption(const MatchUi& ui, const PuzzleRun& run) {
  switch (run.phase) {
    case PuzzleRun::Phase::Setting:
      return {{"Setting a puzzle..."}};
    case PuzzleRun::Phase::Solved:
      return {{" Solved. ", {Tint::Win, true, true}}};
    case PuzzleRun::Phase::Failed:
      return {{"Not solved.", bold}};
    default:
      return {{task_line(run) + " ", {tint_of(run.solver()), true}}, {text::encode(ui.typed)}};
  }
}

void paint_puzzle(Canvas& canvas, const MatchUi& ui, const PuzzleRun& run, const Keys& keys) {
  const Round& round = run.match.round;
  const Rules& rules = round.board().rules();
  const auto layout = layout_of(ui, State{run.match}, canvas.size);
  if (!layout) {
    paint_too_small(canvas, needed_window(rules, ui.scheme, canvas.size));
    return;
  }
  const bool solving = run.phase == PuzzleRun::Phase::Solving;
  paint_board(canvas, *layout,
              {round.board(), ui.scheme, solving ? std::optional{ui.cursor} : std::nullopt,
               round.moves().empty() ? std::nullopt : round.moves().back().cell});
  const Point end = canvas.put_centred(layout->turn_row, puzzle_caption(ui, run));
  canvas.caret = solving ? std::optional{end} : std::nullopt;
  paint_key_bar(canvas, keys, layout->key_rows);
  const Span message = run.work() ? Span{} : ui.message;
  if (layout->side_panels) {
    const auto [left, right] = side_panels(*layout, canvas.size);
    const char* title = run.is_puzzle_of_the_day() ? "Puzzle of the day" : "Puzzle";
    paint_in_panel(canvas, left, paint_in_panel(canvas, left, left.top, {title, bold}),
                   {game_name(rules) + "\nLevel " + std::to_string(run.rank) +
                    "\n\nSolved in a row: " + std::to_string(run.streak)});
    paint_in_panel(canvas, right, right.top,
                   message.text.empty() ? Span{description_of(rules), faint} : message);
    return;
  }
  canvas.put_centred(layout->board.top - 1,
                     {{game_name(rules), bold}, {"  " + std::to_string(run.streak) + " solved"}});
  const int rows = canvas.size.height - layout->turn_row - 1 - layout->key_rows;
  if (std::ssize(wrap(message.text, canvas.size.width)) > rows) {
    paint_footnote(canvas, message.text);
  } else {
    paint_paragraph(canvas, layout->turn_row + 1, rows, message.text, message.style);
  }
}

Pressed press_in_puzzle(MatchUi& ui, const PuzzleRun& run, const Key& pressed, Size window) {
  const auto layout = layout_of(ui, State{run.match}, window);
  const Key key = as_meant(ui, run.match.terms.rules, pressed);
  if (!layout || run.work()) {
    return std::nullopt;
  }
  if (run.has_ended()) {
    const bool goes_on = key.kind == Kind::Enter || key.kind == Kind::Click || key.is(U' ');
    return goes_on ? Pressed{nav::Intent::GoOn} : std::nullopt;
  }
  ui.corner = layout->corner;
  const auto cell = press_on_board(ui, run.match.round.board(), key, *layout);
  return cell ? Pressed{Entered{*cell}} : std::nullopt;
}

}  // namespace

Screen screen_of(const nav::Puzzles& puzzles, const Context& context) {
  const PuzzleRun& run = puzzles.run;
  MatchUi& ui = context.ui;
  HelpPage help = game_help(run.match.terms.rules);
  help.text = puzzle_rules + ("\n\n" + help.text);
  std::vector<Control> controls = cell_controls(ui.scheme, run.match.terms.rules);
  controls.front().priority = 7;
  if (run.has_ended()) {
    const std::string onward = run.phase == PuzzleRun::Phase::Solved ? "next puzzle" : "try again";
    controls = {{"Enter", onward, 0, text::as_sentence(onward)}};
  }
  for (const PuzzleCommand& it : puzzle_commands) {
    controls.push_back(
        {{it.key}, std::string{it.label}, it.priority, std::string{it.help}, it.intent});
  }
  return {help, std::move(controls),
          [&](Canvas& canvas, const Keys& keys) { paint_puzzle(canvas, ui, run, keys); },
          [&](const Key& key, Size window) { return press_in_puzzle(ui, run, key, window); }};
}

void absorb(MatchUi& ui, const nav::Puzzles& puzzles, const nav::Show& shown) {
  const PuzzleRun& run = puzzles.run;
  const Board& board = run.match.round.board();
  if (const auto* fresh = std::get_if<nav::NewBoard>(&shown)) {
    ui = {.scheme = fresh->scheme, .cursor = board.rules().centre()};
  } else if (const auto* effect = std::get_if<Effect>(&shown)) {
    ui.message = {refusal_line(State{run.match}, std::get<Refused>(*effect), ui.scheme), bold};
  } else {
    ui.focus = run.match.round.moves().back().cell;
    ui.message = {run.phase == PuzzleRun::Phase::Failed ? verdict_line(run, ui.scheme) : "", bold};
    if (run.phase == PuzzleRun::Phase::Solving) {
      ui.message = {"Right. " + symbol(other(run.solver())) + " plays " +
                    label(ui.focus.value(), ui.scheme, board.rules()) + ". Now win in " +
                    std::to_string(run.moves_left) + "."};
    }
  }
  ui.cursor = run.phase == PuzzleRun::Phase::Solving ? cursor_on(board, ui.cursor) : ui.cursor;
}

}  // namespace ttt::view
