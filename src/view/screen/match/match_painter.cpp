#include <algorithm>

#include "controller/match/prompt.hpp"
#include "ttt/view/screen/board_painter.hpp"
#include "ttt/view/screen/match_captions.hpp"
#include "view/screen/drawing/drawing.hpp"
#include "view/screen/match/match.hpp"
#include "view/wording/rooms.hpp"

namespace ttt::view {
namespace {

BoardScene scene_of(const MatchUi& ui, const State& state) {
  const Round& round = state.match.round;
  // In a room, a cursor on the screen of the one who waits would look like their turn.
  const bool has_turn =
      state.room ? has_both_players(state.match) && plays_here(state, round.board().turn())
                 : has_player_here(state);
  const bool playing = !round.is_over() && has_turn;
  return {round.board(),
          ui.scheme,
          playing ? std::optional{ui.cursor} : std::nullopt,
          round.moves().empty() ? std::nullopt : round.moves().back().cell,
          !round.is_over(),
          ui.message.text.empty() ? std::vector<Cell>{} : ui.lit};
}

/// During a round, the keys for the turn have a row of their own, so that the others keep still.
void paint_keys(Canvas& canvas, const MatchUi& ui, const State& state, Keys hints, int rows) {
  if (rows > 1 && !state.match.round.is_over() && std::holds_alternative<Playing>(ui.mode) &&
      !ui.keys) {
    const auto others = std::ranges::find(hints, false, &KeyHint::for_turn);
    paint_key_row(canvas, {hints.begin(), others}, canvas.size.height - 2);
    hints.erase(hints.begin(), others);
    rows = 1;
  }
  paint_key_bar(canvas, std::move(hints), rows);
}

/// A plaque in the winner's colour, in the turn line's place. Returns false if the match goes on.
bool paint_ending(Canvas& canvas, const Match& match, const Layout& layout) {
  if (!match_result_line(match)) {
    return false;
  }
  const int besides_name = width_of(match_result_line(with_fitted_names(match, 1)).value()) + 1;
  const std::string line =
      " " + match_result_line(with_fitted_names(match, canvas.size.width - besides_name)).value() +
      " ";
  const PerMark<int> wins = score(match).wins;
  const Tint leader = tint_of(wins.x > wins.o ? Mark::X : Mark::O);
  const Style style{.tint = wins.x == wins.o ? Tint::Plain : leader, .bold = true};
  const int stars = std::min(3, (canvas.size.width - width_of(line)) / 4);
  const Phrase plaque{{repeated("* ", stars), style},
                      {line, {style.tint, true, true}},
                      {repeated(" *", stars), style}};
  canvas.put_centred(layout.turn_row, plaque);
  if (layout.side_panels && layout.turn_row > layout.board.bottom() + 1 &&
      layout.turn_row + 1 < canvas.size.height - layout.key_rows) {
    const Phrase rule{{repeated(canvas.glyph("═", "="), width_of(plaque)), style}};
    canvas.put_centred(layout.turn_row - 1, rule);
    canvas.put_centred(layout.turn_row + 1, rule);
  }
  return true;
}

void paint_turn(Canvas& canvas, const MatchUi& ui, const State& state, int y) {
  const Phrase caption = turn_caption(ui, state, canvas.size.width);
  if (!caption.empty() && caption.front().style.reverse) {
    canvas.put({y, 0}, repeated(" ", canvas.size.width), caption.front().style);
  }
  const Point end = canvas.put_centred(y, caption);
  if (prompt_for(state) == Prompt::Move && std::holds_alternative<Playing>(ui.mode) && !ui.keys) {
    canvas.caret = end;
  }
}

/// A long message takes the last move's row, then those of the keys, and then what it must.
void paint_news_below(Canvas& canvas, const MatchUi& ui, const State& state, const Keys& keys,
                      const Layout& layout) {
  Span message = message_caption(ui, state);
  if (turn_caption(ui, state, canvas.size.width).empty() &&
      std::holds_alternative<Playing>(ui.mode)) {
    message = {way_in(state.room.value()), bold};
  }
  if (const Line command = way_back_by_ssh(state);
      command && std::holds_alternative<Playing>(ui.mode)) {
    message.text += "\n" + *command;
  }
  const auto needed = static_cast<int>(wrap(message.text, canvas.size.width).size());
  const std::string lead = "Last: ";
  const int fixed_width = width_of(lead + last_move_caption(ui, state, 1)) - 1;
  const std::string last_move = last_move_caption(ui, state, canvas.size.width - fixed_width);
  int y = layout.turn_row + 1;
  if (needed > canvas.size.height - y) {
    paint_footnote(canvas, message.text, message.style);
    return;
  }
  if (!last_move.empty() && needed + 1 < canvas.size.height - y) {
    canvas.put_centred(y++, {{lead + last_move}});
  }
  y += paint_paragraph(canvas, y, canvas.size.height - y, message.text, message.style);
  if (y < canvas.size.height) {
    paint_keys(canvas, ui, state, keys, std::min(layout.key_rows, canvas.size.height - y));
  }
}

}  // namespace

void paint_play(Canvas& canvas, const MatchUi& ui, const State& state, const Keys& keys) {
  const Rules& rules = state.match.terms.rules;
  const auto layout = layout_of(ui, state, canvas.size);
  if (!layout) {
    if (std::holds_alternative<Confirming>(ui.mode)) {
      paint_notice(canvas, message_caption(ui, state).text);
    } else {
      paint_too_small(canvas, needed_window(rules, ui.scheme, canvas.size));
    }
    return;
  }
  if (state.room && state.room->invitation && !has_both_players(state.match)) {
    paint_invitation(canvas, ui, state, keys);
    return;
  }
  paint_board(canvas, *layout, scene_of(ui, state));
  if (!paint_ending(canvas, state.match, *layout)) {
    paint_turn(canvas, ui, state, layout->turn_row);
  }
  if (layout->side_panels) {
    paint_side_panels(canvas, ui, state, *layout);
    paint_keys(canvas, ui, state, keys, layout->key_rows);
    if (const Line command = way_back_by_ssh(state)) {
      // A panel would wrap it, so it takes a free row, or else the turn's.
      const int y = std::min(layout->turn_row + 1, canvas.size.height - layout->key_rows - 1);
      std::erase_if(canvas.runs, [y](const Canvas::Run& run) { return run.at.y == y; });
      const bool has_room = width_of(they_return_with + *command) <= canvas.size.width;
      canvas.put_centred(y, {{has_room ? they_return_with : ""}, {*command, bold}});
    }
  } else {
    paint_score_line(canvas, state, *layout);
    paint_news_below(canvas, ui, state, keys, *layout);
  }
}

}  // namespace ttt::view
