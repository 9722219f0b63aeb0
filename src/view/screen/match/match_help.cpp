#include "ttt/view/screen/match_help.hpp"

#include <algorithm>

#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

constexpr int max_help_width = 64;
constexpr int key_column_width = 10;

std::string cell_keys(Scheme scheme, const Rules& rules) {
  if (scheme == Scheme::Coordinates) {
    return "row,col";
  }
  return label({}, scheme, rules) + "-" + last_label(scheme, rules);
}

std::vector<KeyHint> hints_after_round(const State& state) {
  const Match& match = state.match;
  std::vector<KeyHint> hints;
  if (!match.terms.rounds) {
    hints = {{"y", "play again"}, {"n", "leave"}};
  } else if (is_complete(match)) {
    hints = {{"Enter", "leave"}};
  } else {
    hints = {{"Enter", "next round"}, {"q", "quit", 1}};
  }
  hints.push_back({"v", "review", 3});
  if (has_computer(match)) {
    hints.push_back({"s", "level", 4});
  }
  hints.insert(hints.end(), {{"u", "undo", 5}, {"?", "help", 2}});
  return hints;
}

std::vector<KeyHint> hints_in_round(const MatchUi& ui, const State& state) {
  const Rules& rules = state.match.terms.rules;
  std::vector<KeyHint> hints{{cell_keys(ui.scheme, rules) + " or arrows", "choose", 2},
                             {"Enter", "play", 1},
                             {"u", "undo", 3},
                             {"r", "redo", 6}};
  if (!state.room) {
    hints.push_back({"t", "hint", 4});
  }
  hints.insert(hints.end(), {{"x", "resign", 5}, {"?", "help"}, {"q", "quit"}});
  return hints;
}

std::vector<Phrase> help_lines(const MatchUi& ui, const State& state, int width) {
  const Rules& rules = state.match.terms.rules;
  const std::vector<KeyHint> keys{
      {cell_keys(ui.scheme, rules), "Choose a cell: type " + cell_form(ui.scheme, rules) + "."},
      {"Arrows", ui.scheme == Scheme::Letter ? "Move the cursor." : "Move the cursor, as do hjkl."},
      {"Enter", "Play the chosen cell. A click plays one too."},
      {"u  r", state.room ? "Ask to undo or redo a move." : "Undo a move, or redo it."},
      {"t", state.room ? "Hints are off in a room." : "Hint: the best cell, and why."},
      {"x", "Resign the round."},
      {"y  n", "After a round: play again, or leave."},
      {"v", "After a round: review its moves."},
      {"s", "Between rounds: change the computer's level."},
      {"Ctrl-L", "Redraw the screen."},
      {"q", "Quit."}};
  std::vector<Phrase> lines{{{"How to play", bold}}, {}};
  const auto add_paragraph = [&](const std::string& text) {
    for (const std::string& line : wrap(text, width)) {
      lines.push_back({{line}});
    }
  };
  add_paragraph("Take turns to mark a free cell. " + goal(rules) +
                ": across, down or diagonally. A full board without one is a draw.\n\n");
  for (const KeyHint& hint : keys) {
    std::string key = hint.key;
    for (const std::string& line : wrap(hint.meaning, width - key_column_width)) {
      key.resize(key_column_width, ' ');
      lines.push_back({{key, bold}, {line}});
      key.clear();
    }
  }
  add_paragraph(
      "\nThe last move stands in ( ), and a winning line between stars. "
      "The manual has more: man ttt");
  return lines;
}

int help_width(Size window) { return std::min(window.width, max_help_width); }

}  // namespace

std::vector<KeyHint> key_hints(const MatchUi& ui, const State& state) {
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    return {{"y", verb_words[question->verb]}, {"Enter", "keep playing"}};
  }
  if (std::holds_alternative<Reviewing>(ui.mode)) {
    return {{"Arrows", "step"}, {"Enter", "close"}};
  }
  if (is_asked_to_allow(state)) {
    return {{"y", "allow"}, {"n", "refuse"}, {"q", "quit"}};
  }
  const bool round_over = state.match.round.is_over();
  if (is_watching(state) && round_over) {
    return {{"v", "review"}, {"?", "help"}, {"q", "quit"}};
  }
  if (round_over) {
    return hints_after_round(state);
  }
  if (!has_player_here(state) || !has_both_players(state.match)) {
    return {{"?", "help"}, {"q", "quit"}};
  }
  return hints_in_round(ui, state);
}

int hidden_help_lines(const MatchUi& ui, const State& state, Size window) {
  const auto lines = static_cast<int>(help_lines(ui, state, help_width(window)).size());
  return std::max(0, lines - (window.height - 1));
}

void paint_help(Canvas& canvas, const MatchUi& ui, const State& state, int first_line) {
  const int width = help_width(canvas.size);
  const std::vector<Phrase> lines = help_lines(ui, state, width);
  const int rows = canvas.size.height - 1;
  const int spare_rows = rows - static_cast<int>(lines.size());
  int y = spare_rows >= 0 ? spare_rows / 2 : std::max(-first_line, spare_rows);
  for (const Phrase& line : lines) {
    if (y < rows) {
      canvas.put({y++, (canvas.size.width - width) / 2}, line);
    }
  }
  if (spare_rows >= 0) {
    paint_key_bar(canvas, {{"Any key", "back to the game"}}, 1);
  } else {
    paint_key_bar(canvas, {{"Arrows", "scroll"}, {"Enter", "back"}}, 1);
  }
}

}  // namespace ttt::view
