#include <algorithm>

#include "screen/drawing/drawing.hpp"
#include "screen/match/match.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/view/screen/drawing/board_painter.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {
namespace {

bool has_cursor(const State& state) {
  const Round& round = state.match.round;
  // In a room, a cursor on the screen of the one who waits would look like their turn.
  const bool has_turn =
      state.room ? has_both_players(state.match) && plays_here(state, round.board().turn())
                 : has_player_here(state);
  return !round.is_over() && has_turn;
}

/// During a round, the keys for the turn have a row of their own, so that the others keep still.
void paint_keys(Canvas& canvas, const nav::Playing& playing, Controls hints, int rows) {
  const State& state = playing.state;
  if (rows > 1 && !state.match.round.is_over() && !playing.confirmation) {
    const auto others = std::ranges::find(hints, false, &Control::for_turn);
    paint_key_row(canvas, {hints.begin(), others}, canvas.size.height - 2);
    hints.erase(hints.begin(), others);
    rows = 1;
  }
  paint_key_bar(canvas, std::move(hints), rows);
}

/// The words between the board and the keys: the banner, the last move, and the message. Returns
/// the prompt's row, and how many rows the keys may take.
std::pair<int, int> paint_news_below(Canvas& canvas, const MatchUi& ui, const State& state,
                                     Span message, const Layout& layout) {
  const int width = canvas.size.width;
  if (const Line command = way_back_by_ssh(state)) {
    const std::string both = message.text + "\n" + *command;
    const bool fits = layout.turn_row + std::ssize(wrap(both, width)) < canvas.size.height - 1;
    message.text = fits ? both : *command;
  }
  const auto needed = static_cast<int>(wrap(message.text, width).size());
  // Without panels, what the players say has the rows that the message leaves.
  if (!layout.side_panels && state.room && !state.room->talk.latest.empty()) {
    const int y = layout.turn_row;
    const int rows = canvas.size.height - 2 - y;
    const int kept = ui.has_unseen_talk && !message.style.bold ? 1 : 0;
    const int taken = paint_paragraph(canvas, y + 1, rows - kept, message.text, message.style);
    paint_talk(canvas, state, {y + 1 + taken, 0, width, rows - taken});
    return {y, 1};
  }
  const int y = paint_banner(canvas, state.match, layout, needed + 2);
  const std::string lead = "Last: ";
  const int fixed_width = width_of(lead + last_move_caption(ui, state, 1)) - 1;
  const std::string last_move = last_move_caption(ui, state, width - fixed_width);
  if (last_move.empty() || y != layout.turn_row || y + needed + 2 >= canvas.size.height) {
    return {y, paint_message(canvas, y, message)};
  }
  canvas.put_centred(y + 1, {{lead + last_move}});
  return {y, paint_message(canvas, y + 1, message)};
}

/// A panel would wrap the command, so it takes a free row, or else the prompt's.
void paint_way_back(Canvas& canvas, const std::string& command, int y) {
  clear_rows(canvas, y, 1);
  const bool has_room = width_of(they_return_with + command) <= canvas.size.width;
  canvas.put_centred(y, {{has_room ? they_return_with : ""}, {command, bold}});
}

}  // namespace

BoardScene scene_of(const BoardUi& ui, const Round& round, bool has_cursor) {
  return {round.board(),
          ui.scheme,
          has_cursor ? std::optional{ui.cursor} : std::nullopt,
          round.moves().empty() ? std::nullopt : round.moves().back().cell,
          !round.is_over(),
          ui.message.text.empty() ? Advice{} : ui.advice,
          ui.line_drawn,
          has_cursor && middle_of_typed_board(ui, round.board()),
          has_cursor && has_typed_move(ui, round.board())};
}

void paint_play(Canvas& canvas, const MatchUi& ui, const nav::Playing& playing,
                const Controls& keys) {
  const State& state = playing.state;
  const Rules& rules = state.match.terms.rules;
  const auto layout = layout_of(ui, rules, canvas.size);
  const auto [prompt, message] = captions_of(ui, playing, canvas.size.width);
  if (!layout) {
    playing.confirmation ? paint_notice(canvas, prompt.front().text)
                         : paint_too_small(canvas, needed_window(rules));
    return;
  }
  if (state.room && state.room->invitation && !has_both_players(state.match)) {
    paint_invitation(canvas, state.room->invitation.value(),
                     playing.confirmation ? prompt.front() : message, keys);
    return;
  }
  paint_board(canvas, *layout, scene_of(ui, state.match.round, has_cursor(state)));
  layout->side_panels ? paint_side_panels(canvas, ui, state, message, *layout)
                      : paint_score_line(canvas, state, *layout);
  const bool speaks_below = !layout->side_panels || layout->is_roomy;
  const auto [y, free_rows] = speaks_below
                                  ? paint_news_below(canvas, ui, state, message, *layout)
                                  : std::pair{paint_banner(canvas, state.match, *layout, 2), 2};
  if (!prompt.empty() && prompt.front().style.reverse && !state.match.round.is_over()) {
    canvas.put({y, 0}, repeated(" ", canvas.size.width), prompt.front().style);
  }
  // A line that is being typed keeps its start in place, or every key would send all of it again.
  const Point end =
      ui.draft ? canvas.put({y, std::max(0, std::min(layout->board.left,
                                                     canvas.size.width - 1 - width_of(prompt)))},
                            prompt)
               : canvas.put_centred(y, prompt);
  if ((prompt_for(state) == Prompt::Move || ui.draft) && !playing.confirmation) {
    canvas.caret = end;
  }
  const int key_rows = std::min({free_rows, layout->key_rows, canvas.size.height - 1 - y});
  paint_keys(canvas, playing, keys, key_rows);
  if (const Line command = speaks_below || playing.confirmation ? Line{} : way_back_by_ssh(state)) {
    paint_way_back(canvas, *command, std::min(y + 1, canvas.size.height - key_rows - 1));
  }
}

}  // namespace ttt::view
