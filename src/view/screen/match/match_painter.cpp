#include "ttt/view/screen/match_painter.hpp"

#include <algorithm>

#include "ttt/view/screen/board_painter.hpp"
#include "ttt/view/screen/match_captions.hpp"
#include "ttt/view/screen/match_help.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

constexpr int max_panel_width = 30;
constexpr int min_panel_height = 10;

BoardScene scene_of(const MatchUi& ui, const State& state) {
  const Round& round = state.match.round;
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    const Step& step = round.moves()[reviewing->move];
    const auto& mistake = reviewing->review.moves.at(reviewing->move).mistake;
    return {step.board, ui.scheme, mistake ? std::optional{mistake->better} : std::nullopt,
            step.cell};
  }
  const bool playing = !round.is_over() && has_player_here(state);
  return {round.board(), ui.scheme, playing ? std::optional{ui.cursor} : std::nullopt,
          round.moves().empty() ? std::nullopt : round.moves().back().cell};
}

std::string shown_name(const Match& match, Mark mark) {
  const Seat& seat = match.seats[mark];
  return seat.occupant == Occupant::Nobody ? "(free)" : seat.name.text();
}

/// The left and the right panel.
std::pair<Rect, Rect> side_panels(const Layout& layout) {
  const int gap = layout.board.left >= 22 ? 3 : 1;
  const int width = std::min(max_panel_width, layout.board.left - gap - 1);
  const int height = std::min(layout.turn_row, std::max(layout.grid.height, min_panel_height));
  const int top =
      layout.turn_row - height >= layout.grid.top ? layout.grid.top : layout.turn_row - height;
  return {{top, layout.board.left - gap - width, width, layout.turn_row - top},
          {top, layout.board.right() + 1 + gap, width, layout.turn_row - top}};
}

void paint_score_card(Canvas& canvas, const State& state, const Rect& panel) {
  const Match& match = state.match;
  const Score total = score(match);
  int y = panel.top;
  const auto line = [&](const Phrase& phrase) { canvas.put({y++, panel.left}, phrase); };
  const auto tally = [&](const Span& badge, const std::string& name, int count) {
    const std::string number = std::to_string(count);
    canvas.put({y, panel.right() + 1 - width_of(number)}, number);
    line({badge, {shorten(name, panel.width - 3 - width_of(number))}});
  };
  line(game_title());
  line({{shorten(goal(match.terms.rules), panel.width)}});
  if (panel.height >= min_panel_height) {
    ++y;
  }
  line({{shorten(round_title(match), panel.width), bold}});
  for (const Mark mark : both_marks) {
    tally({symbol(mark) + " ", {tint_of(mark), true}}, shown_name(match, mark), total.wins[mark]);
  }
  tally({"  "}, "Draws", total.draws);
  if (panel.height >= min_panel_height) {
    ++y;
  }
  if (has_computer(match)) {
    line({{"Level: " + level_words[match.computer.level]}});
  } else if (state.room) {
    const auto seat = state.room->own_seat;
    line({{shorten(state.room->address, panel.width)}});
    line({{seat ? "You are " + symbol(*seat) : "You are watching"}});
  }
}

/// In a narrow panel, sentences read best when each starts a line.
std::vector<std::string> panel_lines(const std::string& text, Size room) {
  std::string spaced = text;
  for (auto at = spaced.find(". "); at != std::string::npos; at = spaced.find(". ", at)) {
    spaced.at(at + 1) = '\n';
  }
  const std::vector<std::string> lines = wrap(spaced, room.width);
  return std::ssize(lines) <= room.height ? lines : wrap(text, room.width);
}

void paint_news_panel(Canvas& canvas, const MatchUi& ui, const State& state, const Rect& panel) {
  const Span message = message_caption(ui, state);
  const std::vector<std::string> lines = panel_lines(message.text, {panel.width, panel.height - 4});
  std::string last_move = last_move_caption(ui, state, panel.width - 4);
  if (width_of(last_move) > panel.width) {
    last_move.at(last_move.rfind(") ") + 1) = '\n';  // The cell stays with its verb.
  }
  int y = panel.top;
  if (!last_move.empty()) {
    canvas.put({y++, panel.left}, "Last move", bold);
    for (const std::string& line : wrap(last_move, panel.width)) {
      canvas.put({y++, panel.left}, line);
    }
    // A fixed place keeps the message still as the lines above it change.
    y = std::max(y, std::min(panel.top + 4, panel.bottom() + 1 - static_cast<int>(lines.size())));
  }
  for (const std::string& line : lines) {
    if (y <= panel.bottom()) {
      canvas.put({y++, panel.left}, line, message.style);
    }
  }
}

void paint_score_line(Canvas& canvas, const State& state, const Layout& layout) {
  const Match& match = state.match;
  const Score total = score(match);
  const auto compose = [&](int name_width, bool with_draws) {
    Phrase line;
    for (const Mark mark : both_marks) {
      line.push_back({(line.empty() ? "" : "  ") + symbol(mark), {tint_of(mark), true}});
      line.push_back({" " + shorten(shown_name(match, mark), name_width) + " " +
                      std::to_string(total.wins[mark])});
    }
    line.push_back({with_draws ? "  Draws " + std::to_string(total.draws) : ""});
    return line;
  };
  const int y = layout.board.top - (layout.board.top >= 3 ? 2 : 1);
  const int width = canvas.size.width;
  const bool with_draws = total.draws > 0 || width_of(compose(width, true)) <= width;
  canvas.put_centred(y, compose((width - width_of(compose(0, with_draws))) / 2, with_draws));
  if (y > 0) {
    const std::string level = has_computer(match) ? ", " + level_words[match.computer.level] : "";
    canvas.put_centred(y - 1,
                       {{round_title(match), bold}, {", " + goal(match.terms.rules) + level}});
  }
}

/// A long message takes the rows of the keys, and if need be the last move's row too.
void paint_news_below(Canvas& canvas, const MatchUi& ui, const State& state, const Layout& layout) {
  const Span message = message_caption(ui, state);
  const auto needed = static_cast<int>(wrap(message.text, canvas.size.width).size());
  const std::string lead = "Last: ";
  const int fixed_width = width_of(lead + last_move_caption(ui, state, 1)) - 1;
  const std::string last_move = last_move_caption(ui, state, canvas.size.width - fixed_width);
  int y = layout.turn_row + 1;
  if (!last_move.empty() && needed < canvas.size.height - y) {
    canvas.put_centred(y++, {{lead + last_move}});
  }
  y += paint_paragraph(canvas, y, canvas.size.height - y, message.text, message.style);
  if (y < canvas.size.height) {
    paint_key_bar(canvas, key_hints(ui, state), std::min(layout.key_rows, canvas.size.height - y));
  }
}

}  // namespace

void paint_match(Canvas& canvas, const MatchUi& ui, const State& state) {
  const Rules& rules = state.match.terms.rules;
  const auto layout = lay_out(rules, ui.scheme, canvas.size);
  if (!layout) {
    if (std::holds_alternative<Confirming>(ui.mode)) {
      paint_notice(canvas, message_caption(ui, state).text);
    } else {
      paint_too_small(canvas, needed_window(rules, ui.scheme, canvas.size));
    }
    return;
  }
  if (const auto* help = std::get_if<ReadingHelp>(&ui.mode)) {
    paint_help(canvas, ui, state, help->first_line);
    return;
  }
  paint_board(canvas, *layout, scene_of(ui, state));
  const Point end =
      canvas.put_centred(layout->turn_row, turn_caption(ui, state, canvas.size.width));
  if (awaits_move_here(state) && std::holds_alternative<Playing>(ui.mode)) {
    canvas.caret = end;
  }
  if (layout->side_panels) {
    const auto [left, right] = side_panels(*layout);
    paint_score_card(canvas, state, left);
    paint_news_panel(canvas, ui, state, right);
    paint_key_bar(canvas, key_hints(ui, state), layout->key_rows);
  } else {
    paint_score_line(canvas, state, *layout);
    paint_news_below(canvas, ui, state, *layout);
  }
}

}  // namespace ttt::view
