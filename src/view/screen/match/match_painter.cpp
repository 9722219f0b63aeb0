#include <algorithm>

#include "controller/match/prompt.hpp"
#include "ttt/view/screen/board_painter.hpp"
#include "ttt/view/screen/match_captions.hpp"
#include "view/screen/drawing/drawing.hpp"
#include "view/screen/match/match.hpp"
#include "view/wording/rooms.hpp"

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
bool paint_ending(Canvas& canvas, const Match& match, int y) {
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
  canvas.put_centred(y, plaque);
  return true;
}

/// The prompt with the feat after it. Empty if there is none, or the row has no room for it.
Phrase caption_with_feat(const MatchUi& ui, const State& state, int width) {
  if (ui.feat.empty() || match_result_line(state.match)) {
    return {};
  }
  Phrase caption = turn_caption(ui, state, width);
  caption.insert(caption.end(), {{" "}, {ui.feat, {Tint::Win, true}}});
  return width_of(caption) <= width ? caption : Phrase{};
}

void paint_turn(Canvas& canvas, const MatchUi& ui, const State& state, int y) {
  const Phrase with_feat = caption_with_feat(ui, state, canvas.size.width);
  const Phrase caption = with_feat.empty() ? turn_caption(ui, state, canvas.size.width) : with_feat;
  if (!caption.empty() && caption.front().style.reverse) {
    canvas.put({y, 0}, repeated(" ", canvas.size.width), caption.front().style);
  }
  const Point end = canvas.put_centred(y, caption);
  if (prompt_for(state) == Prompt::Move && std::holds_alternative<Playing>(ui.mode) && !ui.keys) {
    canvas.caret = end;
  }
}

Span message_below(const MatchUi& ui, const State& state, int width) {
  Span message = message_caption(ui, state);
  if (!std::holds_alternative<Playing>(ui.mode)) {
    return message;
  }
  if (turn_caption(ui, state, width).empty()) {
    message = {way_in(state.room.value()), bold};
  }
  if (const Line command = way_back_by_ssh(state)) {
    message.text += "\n" + *command;
  }
  return message;
}

/// With the last move before it, where that leaves a row for the keys.
WordsBelow paint_news_below(Canvas& canvas, const MatchUi& ui, const State& state,
                            const Layout& layout) {
  const int width = canvas.size.width;
  const Span message = message_below(ui, state, width);
  const auto needed = static_cast<int>(wrap(message.text, width).size());
  const int y = paint_banner(canvas, ui, state.match, layout, needed + 2);
  const std::string lead = "Last: ";
  const int fixed_width = width_of(lead + last_move_caption(ui, state, 1)) - 1;
  const std::string last_move = last_move_caption(ui, state, width - fixed_width);
  if (last_move.empty() || y != layout.turn_row || y + needed + 2 >= canvas.size.height) {
    return paint_message(canvas, layout, y, message, ui);
  }
  canvas.put_centred(y + 1, {{lead + last_move}});
  return {y, paint_message(canvas, layout, y + 1, message, ui).key_rows};
}

/// A panel would wrap it, so it takes a free row, or else the turn's.
void paint_way_back(Canvas& canvas, const std::string& command, const WordsBelow& rows) {
  const int y = std::min(rows.prompt_row + 1, canvas.size.height - rows.key_rows - 1);
  clear_rows(canvas, y, 1);
  const bool has_room = width_of(they_return_with + command) <= canvas.size.width;
  canvas.put_centred(y, {{has_room ? they_return_with : ""}, {command, bold}});
}

}  // namespace

BoardScene scene_of(const MatchUi& ui, const Round& round, bool has_cursor) {
  return {round.board(),
          ui.scheme,
          has_cursor ? std::optional{ui.cursor} : std::nullopt,
          round.moves().empty() ? std::nullopt : round.moves().back().cell,
          !round.is_over(),
          ui.message.text.empty() ? std::vector<Cell>{} : ui.lit,
          ui.line_drawn,
          has_cursor && middle_of_typed_board(ui, round.board())};
}

void paint_play(Canvas& canvas, const MatchUi& given, const State& state, const Keys& keys) {
  const Rules& rules = state.match.terms.rules;
  const auto layout = layout_of(given, state, canvas.size);
  if (!layout) {
    if (std::holds_alternative<Confirming>(given.mode)) {
      paint_notice(canvas, message_caption(given, state).text);
    } else {
      paint_too_small(canvas, needed_window(rules, given.scheme, canvas.size));
    }
    return;
  }
  if (state.room && state.room->invitation && !has_both_players(state.match)) {
    paint_invitation(canvas, given, state, keys);
    return;
  }
  MatchUi ui = given;
  if (!ui.feat.empty() && caption_with_feat(ui, state, canvas.size.width).empty()) {
    ui.message.text = ui.feat + (ui.message.text.empty() ? "" : "\n") + ui.message.text;
  }
  paint_board(canvas, *layout, scene_of(ui, state.match.round, has_cursor(state)));
  layout->side_panels ? paint_side_panels(canvas, ui, state, *layout)
                      : paint_score_line(canvas, state, *layout);
  const bool speaks_below = !layout->side_panels || layout->is_roomy;
  const WordsBelow rows = speaks_below
                              ? paint_news_below(canvas, ui, state, *layout)
                              : WordsBelow{paint_banner(canvas, ui, state.match, *layout, 2), 2};
  if (!paint_ending(canvas, state.match, rows.prompt_row)) {
    paint_turn(canvas, ui, state, rows.prompt_row);
  }
  const int key_rows =
      std::min({rows.key_rows, layout->key_rows, canvas.size.height - 1 - rows.prompt_row});
  paint_keys(canvas, ui, state, keys, key_rows);
  if (const Line command = speaks_below ? Line{} : way_back_by_ssh(state)) {
    paint_way_back(canvas, *command, {rows.prompt_row, key_rows});
  }
}

}  // namespace ttt::view
