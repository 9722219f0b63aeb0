#include "screen/match/match.hpp"

#include <algorithm>

#include "screen/drawing/drawing.hpp"
#include "terminal/text_fit.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {
namespace {

constexpr int max_panel_width = 30;
constexpr int min_panel_height = 10;
constexpr int score_card_height = 7;  // Without its title and its empty lines.

std::string shown_name(const Match& match, Mark mark) {
  return match.seats[mark].occupant == Occupant::Nobody ? "(free)" : legible_name(match, mark);
}

bool has_right_to_left(const std::string& text) {
  return std::ranges::any_of(text::decode(text), text::is_right_to_left);
}

/// Nothing without a clock. A running clock has no colour, which would cost bytes every second.
Span clock_span(const Match& match, Mark mark) {
  return {match.terms.clock ? time_text(match, mark) + " " : "",
          {.bold = side_on_clock(match) == mark}};
}

void paint_score_card(Canvas& canvas, const State& state, const Rect& panel) {
  const Match& match = state.match;
  const Score total = score(match);
  const Rules& rules = match.terms.rules;
  int y = panel.top;
  const auto line = [&](const Phrase& phrase) { canvas.put({y++, panel.left}, phrase); };
  const auto tally = [&](const Span& badge, const std::string& name, const Span& clock, int count) {
    const std::string number =
        clock.text + text::format("{:>{}}", count, clock.text.empty() ? 1 : 2);
    canvas.put({y, panel.right() + 1 - width_of(number)},
               {clock, {number.substr(clock.text.size())}});
    // A terminal would count the score and the board's row as part of a Hebrew or Arabic name,
    // and mirror them. A Latin letter ends the name.
    const std::string stop = has_right_to_left(name) ? " " + badge.text : "";
    line({badge, {shorten(name, panel.width - 3 - width_of(number + stop))}, {stop, badge.style}});
  };
  if (panel.height > score_card_height) {
    const NamedGame* named = rules != Rules{} ? named_game(rules) : nullptr;
    line(named != nullptr ? Phrase{{named->name, bold}} : game_title());
  }
  const int gap = panel.height >= min_panel_height ? 1 : 0;
  y = paint_in_panel(canvas, panel, y, {goal(rules)}) + gap;
  line({{shorten(round_title(match), panel.width), bold}});
  for (const Mark mark : both_marks) {
    tally({symbol(mark) + " ", {tint_of(mark), true}}, shown_name(match, mark),
          clock_span(match, mark), total.wins[mark]);
  }
  tally({"  "}, "Draws", {}, total.draws);
  y += gap;
  if (has_computer(match)) {
    line({{shorten("Level " + level_name(match.computer.level), panel.width)}});
  } else if (state.room) {
    const auto seat = state.room->own_seat;
    if (panel.height > score_card_height && !state.room->address.empty()) {
      line({{shorten(state.room->address, panel.width)}});
    }
    const std::string watchers = watchers_note(state);
    if (watchers.empty() || y < panel.bottom()) {
      line({{seat ? "You are " + symbol(*seat) : "You are watching"}});
    }
    line({{watchers}});
  }
}

/// What the players say comes first, and the moves get the room above it.
void paint_moves_and_talk(Canvas& canvas, const MatchUi& ui, const State& state, Rect area) {
  const int rows = paint_talk(canvas, state, area);
  area.height -= rows > 0 ? rows + 1 : 0;
  paint_moves(canvas, area, state.match.round, ui.scheme);
}

/// The words stand at the foot, near the turn line, and the moves get the room above them.
void paint_news_panel(Canvas& canvas, const MatchUi& ui, const State& state, const Span& message,
                      const Rect& panel) {
  const auto rows_of = [&](const std::string& text) {
    return static_cast<int>(wrap(text, panel.width).size());
  };
  std::string last_move = last_move_caption(ui, state, panel.width - 4);
  last_move = rows_of(last_move) + rows_of(message.text) > panel.height ? "" : last_move;
  // A fixed place keeps the words still as short messages come and go.
  const int rows = std::max(panel.height * 3 / 8, rows_of(last_move) + rows_of(message.text));
  const bool has_talk = state.room && !state.room->talk.latest.empty();
  int y = state.match.round.moves().empty() && !has_talk
              ? panel.top
              : std::max(panel.top, panel.bottom() + 1 - rows);
  paint_moves_and_talk(canvas, ui, state, {panel.top, panel.left, panel.width, y - panel.top - 1});
  y = paint_in_panel(canvas, panel, y, {last_move});
  const bool has_gap = !last_move.empty() && y + rows_of(message.text) <= panel.bottom();
  paint_in_panel(canvas, panel, y + (has_gap ? 1 : 0), message);
}

}  // namespace

int paint_in_panel(Canvas& canvas, const Rect& panel, int y, const Span& words) {
  for (const std::string& line :
       fitted_lines(canvas, words.text, {panel.width, panel.bottom() + 1 - y})) {
    canvas.put({y++, panel.left}, line, words.style);
  }
  return y;
}

int paint_message(Canvas& canvas, int prompt_row, const Span& message) {
  const int rows = canvas.size.height - 1 - prompt_row;
  return std::min(
      2, rows - paint_paragraph(canvas, prompt_row + 1, rows - 1, message.text, message.style));
}

std::pair<Rect, Rect> side_panels(const Layout& layout, Size window) {
  const int room = layout.one_panel ? window.width - 1 - layout.board.right() : layout.board.left;
  const int narrow_gap = layout.cell.axes ? 2 : 1;
  const int gap = room >= 22 ? 3 : narrow_gap;
  const int width = std::min(max_panel_width, room - gap - 1);
  const int least_height = layout.one_panel ? 2 * min_panel_height : min_panel_height;
  const int height = std::min(layout.turn_row, std::max(layout.grid.height, least_height));
  const int top = std::min(layout.grid.top, layout.turn_row - height);
  const int bottom = std::max(layout.turn_row - 1, layout.board.bottom() + 1);
  const int right = layout.board.right() + 1 + gap;
  if (layout.one_panel) {
    return {{top, right, width, score_card_height},
            {top + score_card_height, right, width, bottom - top - score_card_height}};
  }
  return {{top, layout.board.left - gap - width, width, bottom - top},
          {top, right, width, bottom - top}};
}

void paint_side_panels(Canvas& canvas, const MatchUi& ui, const State& state, const Span& message,
                       const Layout& layout) {
  const auto [left, right] = side_panels(layout, canvas.size);
  paint_score_card(canvas, state, left);
  if (layout.is_roomy) {
    paint_moves_and_talk(canvas, ui, state, right);
  } else {
    paint_news_panel(canvas, ui, state, message, right);
  }
  // Some terminals take a whole row's direction from its first letter, which may be in a name
  // or a message.
  std::string words = shown_name(state.match, Mark::X) + shown_name(state.match, Mark::O);
  for (const Said& said : state.room ? state.room->talk.latest : std::vector<Said>{}) {
    words += said.text;
  }
  if (has_right_to_left(words)) {
    for (int y = layout.board.top; y <= layout.board.bottom(); ++y) {
      canvas.runs.insert(canvas.runs.begin(), {{y, 0}, {" \u200E"}});
    }
  }
}

void paint_score_line(Canvas& canvas, const State& state, const Layout& layout) {
  const Match& match = state.match;
  const Score total = score(match);
  const auto compose = [&](int room_for_names, bool with_draws) {
    Phrase line;
    for (const Mark mark : both_marks) {
      // What a short name leaves over goes to the long one.
      const int name_width =
          std::max(room_for_names / 2, room_for_names - width_of(shown_name(match, other(mark))));
      line.push_back({(line.empty() ? "" : "  ") + symbol(mark) + " ", {tint_of(mark), true}});
      line.push_back(clock_span(match, mark));
      // The colon keeps a name such as "Player 1" apart from its score.
      line.push_back(
          {text::format("{}: {}", shorten(shown_name(match, mark), name_width), total.wins[mark])});
    }
    line.push_back({with_draws ? text::format("  Draws: {}", total.draws) : ""});
    return line;
  };
  const int y = layout.board.top - (layout.board.top >= 3 ? 2 : 1);
  const std::string watchers = watchers_note(state);
  // Where there is no row for the title, what matters most of it stands after the score.
  const Rule rule = match.terms.rules.rule();
  const std::string gist =
      watchers.empty() && rule != Rule::Freestyle ? rule_words[rule] : watchers;
  const std::string aside = gist.empty() || y > 0 ? "" : "  " + gist;
  const int width = canvas.size.width - width_of(aside);
  const bool with_draws = total.draws > 0 || width_of(compose(2 * width, true)) <= width;
  Phrase line = compose(std::max(2, width - width_of(compose(0, with_draws))), with_draws);
  line.push_back({aside});
  canvas.put_centred(y, line);
  Phrase title{{round_title(match), bold},
               {", " + (watchers.empty() ? goal(match.terms.rules) : watchers)},
               {has_computer(match) ? ", level " + level_name(match.computer.level) : ""}};
  if (width_of(title) > canvas.size.width) {
    title.erase(title.begin() + 1);
  }
  canvas.put_centred(y - 1, title);
}

}  // namespace ttt::view
