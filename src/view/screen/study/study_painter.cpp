#include <algorithm>
#include <map>

#include "screen/study/study.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// In a narrow window: for the move's number, four lines of words, and the keys.
constexpr int rows_under_board = 6;

bool is_choosing(const StudyUi& ui) { return ui.arrows_choose || !ui.board.typed.empty(); }

bool plays_lesson(const StudyUi& ui, const Study& study) {
  return shows_lesson(study) && !shows_better_move(study) && !is_choosing(ui) && !study.refused;
}

Phrase position_caption(const StudyUi& ui, const Study& study) {
  const Board& board = study.board();
  const std::size_t count = study.round().moves().size();
  std::string place = count == 0 ? "" : text::format("Move {} of {}. ", study.shown, count);
  place = study.variation ? text::format("What if: move {}. ", study.shown) : place;
  if (plays_lesson(ui, study)) {
    const char* offer = move_to_retry(study) ? "Show me, or try again?" : "Show me?";
    return {{place, bold}, {ui.playback.is_running() ? "Watch..." : offer}};
  }
  if (board.is_over()) {
    return {{place, bold}, {ending_line(board)}};
  }
  return {{place, bold},
          {symbol(board.turn()), {tint_of(board.turn()), true}},
          {" to move: " + text::encode(ui.board.typed)}};
}

int rows_in(const Rect& panel, const std::string& text) {
  return static_cast<int>(wrap(text, panel.width).size());
}

/// Each name stands on the side of the graph that is that player's. Returns the row after it all.
int paint_chances(Canvas& canvas, const Rect& panel, const Study& study, bool is_shared) {
  const std::string rule = rule_line(study.board().rules());
  int y = rule.empty() ? panel.top : paint_in_panel(canvas, panel, panel.top, {rule});
  const auto paint_name = [&](Mark mark) {
    canvas.put({y++, panel.left},
               {{symbol(mark) + " ", {tint_of(mark), true}},
                {shorten(legible_name(study.game.match, mark), panel.width - 2)}});
  };
  // The names, the outlook and the best moves take nine rows, and a shared panel keeps five more.
  const int spare = panel.bottom() + 1 - y - (is_shared ? 14 : 9);
  if (const int height = std::min(spare % 2 == 0 ? spare - 1 : spare, 9);
      height >= 3 && !study.round().moves().empty()) {
    paint_name(Mark::X);
    paint_graph(canvas, {y, panel.left, panel.width, height}, study);
    y += height;
    paint_name(Mark::O);
    y += is_shared ? 0 : 1;
  } else if (!study.round().moves().empty()) {
    paint_graph(canvas, {y++, panel.left, panel.width, 1}, study);
  }
  // Two rows are kept, so that what follows stays still.
  y = std::max(y + 2, paint_in_panel(canvas, panel, y, {outlook_text(study)}));
  if (is_shared) {
    return y;
  }
  y = paint_in_panel(canvas, panel, y + (y + 4 <= panel.bottom() ? 1 : 0),
                     {best_moves_text(study)});
  const std::string line = best_line_text(study);
  return y + rows_in(panel, line) <= panel.bottom() ? paint_in_panel(canvas, panel, y + 1, {line})
                                                    : y;
}

void paint_panels(Canvas& canvas, const Layout& layout, const Study& study,
                  const Comment& comment) {
  auto [left, right] = side_panels(layout, canvas.size);
  left.height += layout.one_panel ? right.height : 0;
  const int end = paint_chances(canvas, left, study, layout.one_panel);
  right = layout.one_panel ? Rect{end, left.left, left.width, left.bottom() + 1 - end} : right;
  const std::string best =
      layout.one_panel && comment.heading.empty() ? "\n" + best_moves_text(study) : "";
  const int needed = rows_in(right, comment.heading) + rows_in(right, comment.text + best);
  const int top = std::max(right.top, right.bottom() + 1 - std::max(needed, right.height / 2));
  const int y = study.round().moves().empty() || top < right.top + 4 ? right.top : top;
  paint_moves(canvas, {right.top, right.left, right.width, y - right.top - 1}, study.round(),
              study.scheme, &study.review(), study.shown);
  paint_in_panel(canvas, right, paint_in_panel(canvas, right, y, {comment.heading, bold}),
                 {comment.text + best});
}

/// The words may take the rows of the keys, but never the last.
void paint_stacked(Canvas& canvas, const Layout& layout, const Study& study, const Comment& comment,
                   const Controls& keys) {
  const std::string rule = rule_line(study.board().rules());
  const int left = canvas.put({layout.board.top - 1, 0}, rule).x;
  const int room = canvas.size.width - left;
  const int width = std::min(room - 2, 3 * static_cast<int>(study.round().moves().size() + 1));
  if (!study.round().moves().empty()) {
    paint_graph(canvas, {layout.board.top - 1, left + (room - width) / 2, width, 1}, study);
  }
  const int last = canvas.size.height - 1;
  int y = layout.turn_row + 1;
  y += paint_paragraph(canvas, y, last - y,
                       comment.heading.empty() ? outlook_text(study) : comment.heading,
                       {.bold = !comment.heading.empty()});
  y += paint_paragraph(canvas, y, last - y, comment.text);
  paint_key_bar(canvas, keys, y < last ? 2 : 1);
}

/// O's numbers are on a block, so that the sides differ without colour. A narrow cell has room for
/// only the last two digits.
void paint_numbers(Canvas& canvas, const Layout& layout, const Study& study, bool spares_last) {
  std::map<Cell, std::size_t> numbers;  // In vanishing, a cell is played more than once.
  for (std::size_t move = 0; move + (spares_last ? 1 : 0) < study.shown; ++move) {
    numbers[study.round().moves()[move].cell.value()] = move + 1;
  }
  for (const auto& [cell, number] : numbers) {
    if (const auto mark = study.board().at(cell); mark && is_in_sight(layout, cell)) {
      const std::string digits =
          std::to_string(layout.cell.column_pitch() < 3 ? number % 100 : number);
      const Point centre = area_of(layout, cell).centre();
      canvas.put({centre.y, centre.x - width_of(digits) / 2}, digits,
                 {.tint = tint_of(*mark),
                  .bold = true,
                  .reverse = mark == Mark::O || (canvas.colour && layout.cell.size.height > 1)});
    }
  }
}

std::optional<Cell> last_move_shown(const Study& study) {
  return study.shown > 0 ? study.round().moves()[study.shown - 1].cell : std::nullopt;
}

}  // namespace

std::optional<Layout> study_layout(const StudyUi& ui, const Study& study, Size window) {
  const Rules& rules = study.board().rules();
  auto layout = lay_out(rules, study.scheme, window);
  for (Size less = window;
       layout && !layout->side_panels && layout->turn_row + rows_under_board > window.height;) {
    --less.height;
    const auto higher = lay_out(rules, study.scheme, less);
    if (!higher || higher->side_panels) {
      break;
    }
    layout = higher;
  }
  const Cell focus =
      is_choosing(ui) ? ui.board.cursor : last_move_shown(study).value_or(rules.centre());
  return layout ? std::optional{scrolled(*layout, rules, ui.board.corner, focus)} : std::nullopt;
}

void paint_study(Canvas& canvas, const StudyUi& ui, const Study& study, const Controls& keys,
                 const std::string& news) {
  const auto layout = study_layout(ui, study, canvas.size);
  if (!layout) {
    paint_too_small(canvas, needed_window(study.board().rules()));
    return;
  }
  Comment comment = comment_on(study);
  for (const std::string& urgent : {news, study.notice, ui.board.message.text}) {
    comment = urgent.empty() ? comment : Comment{urgent};
  }
  const bool shows_footnote = !ui.footnote.empty();
  if (shows_footnote && layout->turn_row + std::ssize(wrap(ui.footnote, canvas.size.width)) >=
                            canvas.size.height - 1) {
    paint_notice(canvas, ui.footnote);  // A command has to be seen whole.
    paint_key_bar(canvas, {{"Any key", "back"}}, 1);
    return;
  }
  paint_board(
      canvas, *layout,
      plays_lesson(ui, study)
          ? ui.playback.scene(study)
          : BoardScene{.board = study.board(),
                       .scheme = study.scheme,
                       .cursor = is_choosing(ui) ? std::optional{ui.board.cursor} : std::nullopt,
                       .last_move = last_move_shown(study),
                       .advice = comment.advice,
                       .is_narrowed = middle_of_typed_board(ui.board, study.board()).has_value(),
                       .is_typed = has_typed_move(ui.board, study.board())});
  if (ui.shows_numbers) {
    paint_numbers(canvas, *layout, study, plays_lesson(ui, study));
  }
  if (layout->side_panels) {
    paint_panels(canvas, *layout, study, layout->is_roomy ? Comment{} : comment);
    if (layout->is_roomy) {
      const int rows = canvas.size.height - layout->key_rows - layout->turn_row - 1;
      const int used = paint_paragraph(canvas, layout->turn_row + 1, rows, comment.heading, bold);
      paint_paragraph(canvas, layout->turn_row + 1 + used, rows - used, comment.text);
    }
    paint_key_bar(canvas, keys, layout->key_rows);
  } else {
    paint_stacked(canvas, *layout, study, comment, keys);
  }
  if (shows_footnote) {
    clear_rows(canvas, layout->turn_row, canvas.size.height);
    paint_key_bar(canvas, keys, paint_message(canvas, layout->turn_row, {ui.footnote}));
  }
  const Point end = canvas.put_centred(layout->turn_row, position_caption(ui, study));
  canvas.caret =
      study.board().is_over() || plays_lesson(ui, study) ? std::nullopt : std::optional{end};
}

}  // namespace ttt::view
