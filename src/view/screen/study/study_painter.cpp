#include <algorithm>

#include "ttt/text/utf8.hpp"
#include "view/screen/study/study.hpp"
#include "view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// In a narrow window: for the move's number, four lines of words, and the keys.
constexpr int rows_under_board = 6;

/// What is said about the last move and the next, and where on the board to look.
struct Comment {
  std::string heading;
  std::string text;
  std::vector<Cell> lit;
};

Comment comment_on(const Study& study) {
  const Match match = with_fitted_names(study.line().match);
  const std::size_t last = study.shown - 1;
  if (study.refused) {
    Match as_shown = match;
    as_shown.round = Round{study.board()};
    return {refusal_line(State{as_shown}, *study.refused, study.scheme)};
  }
  if (better_move(study)) {
    auto [text, cells] = reason_for(match, study.review(), last, study.scheme);
    const auto [grade, better] = grade_parts(match, study.review(), last, study.scheme);
    return {grade + " " + unbroken(better), std::move(text), std::move(cells)};
  }
  const Outlook* outlook = outlook_shown(study);
  if (outlook == nullptr || outlook->best.empty()) {
    const bool is_empty = study.round().board().move_count() == 0;
    return {.text = is_empty ? "Play a move, or paste a game."
                             : (outlook != nullptr ? review_summary(match, study.review()) : "")};
  }
  const Fact& best = outlook->best.front().fact;
  const Mark turn = study.board().turn();
  Comment comment{.lit = best.cells};
  comment.lit.push_back(best.move);
  comment.text = sentences(
      {name_of(match, turn) + " can play " + label(best.move, study.scheme, match.terms.rules) +
           ".",
       fact_line("It", name_of(match, other(turn)), best, study.scheme, match.terms.rules),
       study.round().board().move_count() == 0 ? "\nPlay any move, or paste a game." : ""});
  return comment;
}

/// "f7 about 65%" for each move that is nearly as good as the best.
std::string best_moves_text(const Study& study) {
  constexpr Chances nearly = 15;
  constexpr std::size_t most = 3;
  const Outlook* outlook = outlook_shown(study);
  std::string text;
  for (std::size_t rank = 0; outlook != nullptr && rank < std::min(most, outlook->best.size());
       ++rank) {
    const Prospect& move = outlook->best[rank];
    const auto value = move.bounds.proved();
    std::string cell = label(move.fact.move, study.scheme, study.board().rules());
    cell.resize(static_cast<std::size_t>(widest_label(study.scheme, study.board().rules())) + 2,
                ' ');
    text +=
        move.chances + nearly < outlook->chances
            ? ""
            : "\n" + unbroken(cell + (value ? value_words[*value] : estimate_text(move.chances)));
  }
  return text.empty() ? "" : "Best for " + symbol(study.board().turn()) + ":" + text;
}

std::string outlook_text(const Study& study) {
  const Outlook* outlook = outlook_shown(study);
  if (study.board().is_over()) {
    return "";
  }
  return outlook != nullptr ? outlook_line(outlook->value, outlook->chances, study.board().turn())
                            : "Thinking...";
}

Phrase position_caption(const StudyUi& ui, const Study& study) {
  const Board& board = study.board();
  const std::size_t count = study.round().moves().size();
  std::string place =
      count == 0 ? ""
                 : "Move " + std::to_string(study.shown) + " of " + std::to_string(count) + ". ";
  place = study.variation ? "What if: move " + std::to_string(study.shown) + ". " : place;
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
  int y = panel.top;
  const auto paint_name = [&](Mark mark) {
    canvas.put({y++, panel.left},
               {{symbol(mark) + " ", {tint_of(mark), true}},
                {shorten(legible_name(study.game.match, mark), panel.width - 2)}});
  };
  // The names, the outlook and the best moves take nine rows, and a shared panel keeps five more.
  const int spare = panel.height - (is_shared ? 14 : 9);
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
  return is_shared ? y
                   : paint_in_panel(canvas, panel, y + (y + 4 <= panel.bottom() ? 1 : 0),
                                    {best_moves_text(study)});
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
                   const Keys& keys) {
  const int width =
      std::min(canvas.size.width - 2, 3 * static_cast<int>(study.round().moves().size() + 1));
  if (!study.round().moves().empty()) {
    paint_graph(canvas, {layout.board.top - 1, (canvas.size.width - width) / 2, width, 1}, study);
  }
  const int last = canvas.size.height - 1;
  int y = layout.turn_row + 1;
  y += paint_paragraph(canvas, y, last - y,
                       comment.heading.empty() ? outlook_text(study) : comment.heading,
                       {.bold = !comment.heading.empty()});
  y += paint_paragraph(canvas, y, last - y, comment.text);
  paint_key_bar(canvas, keys, y < last ? 2 : 1);
}

std::optional<Cell> last_move_shown(const Study& study) {
  return study.shown > 0 ? study.round().moves()[study.shown - 1].cell : std::nullopt;
}

bool is_choosing(const StudyUi& ui) { return ui.arrows_choose || !ui.board.typed.empty(); }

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

void paint_study(Canvas& canvas, const StudyUi& ui, const Study& study, const Keys& keys,
                 const std::string& news) {
  const auto layout = study_layout(ui, study, canvas.size);
  if (!layout) {
    paint_too_small(canvas, needed_window(study.board().rules(), study.scheme, canvas.size));
    return;
  }
  Comment comment = comment_on(study);
  for (const std::string& urgent : {news, study.notice, ui.board.message.text}) {
    comment = urgent.empty() ? comment : Comment{urgent};
  }
  paint_board(canvas, *layout,
              {.board = study.board(),
               .scheme = study.scheme,
               .cursor = is_choosing(ui) ? ui.board.cursor : better_move(study),
               .last_move = last_move_shown(study),
               .lit = comment.lit,
               .is_narrowed = middle_of_typed_board(ui.board, study.board()).has_value()});
  if (layout->side_panels) {
    paint_panels(canvas, *layout, study, layout->is_roomy ? Comment{} : comment);
    const int rows =
        layout->is_roomy ? canvas.size.height - layout->key_rows - layout->turn_row - 1 : 0;
    const int used = paint_paragraph(canvas, layout->turn_row + 1, rows, comment.heading, bold);
    paint_paragraph(canvas, layout->turn_row + 1 + used, rows - used, comment.text);
    paint_key_bar(canvas, keys, layout->key_rows);
  } else {
    paint_stacked(canvas, *layout, study, comment, keys);
  }
  int prompt_row = layout->turn_row;
  if (!ui.footnote.empty()) {
    clear_rows(canvas, prompt_row, canvas.size.height);
    const WordsBelow rows = paint_message(canvas, *layout, prompt_row, {ui.footnote}, ui.board);
    paint_key_bar(canvas, keys, rows.key_rows);
    prompt_row = rows.prompt_row;
  }
  const Point end = canvas.put_centred(prompt_row, position_caption(ui, study));
  canvas.caret = study.board().is_over() ? std::nullopt : std::optional{end};
}

}  // namespace ttt::view
