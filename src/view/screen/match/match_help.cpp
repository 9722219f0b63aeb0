#include "ttt/view/screen/match_help.hpp"

#include <algorithm>

#include "controller/match/prompt.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "view/commands.hpp"
#include "view/games/games.hpp"
#include "view/screen/match/review_steps.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

constexpr int max_help_width = 64;
constexpr int key_column_width = 10;

std::string cell_keys(Scheme scheme, const Rules& rules) {
  if (scheme == Scheme::Coordinates) {
    return "row,col";
  }
  if (own_notation(scheme, rules) != nullptr) {
    return place_label(0, scheme) + "-" + place_label(8, scheme);
  }
  return label({}, scheme, rules) + "-" + last_label(scheme, rules);
}

std::string key_name(const CommandRow& row, const MatchUi& ui, const State& state) {
  if (row.when == When::Always && is_column_key(ui, state, static_cast<char32_t>(row.key))) {
    return "Ctrl-" + std::string{static_cast<char>(row.key - 'a' + 'A')};
  }
  return row.key == escape_key ? "Esc" : std::string{row.key};
}

/// Unlike the prompt, this holds while a hint is sought or an offer waits.
bool takes_a_cell(const State& state) {
  return awaits_move_here(state) && !is_asked_to_allow(state);
}

std::vector<KeyHint> explained_keys(const MatchUi& ui, const State& state) {
  const Rules& rules = state.match.terms.rules;
  std::vector<KeyHint> keys;
  if (takes_a_cell(state)) {
    keys = {{cell_keys(ui.scheme, rules), "Choose a cell: type " + cell_form(ui.scheme, rules) +
                                              short_form(ui.scheme, rules) + "."},
            {"Arrows",
             ui.scheme == Scheme::Letter ? "Move the cursor." : "Move the cursor, as do hjkl."},
            {"Enter", "Play the chosen cell. A click plays one too."}};
  }
  for (const CommandRow& row : available_commands(state)) {
    if (row.key == 0 || row.meaning == Meaning{ViewVerb::Help}) {
      continue;
    }
    const std::string meaning = text::as_sentence(std::string{row.help});
    if (const auto same = std::ranges::find(keys, meaning, &KeyHint::meaning); same != keys.end()) {
      same->key += ", " + key_name(row, ui, state);
    } else {
      const bool also_enter = row.key == 'y' && row.when != When::AskedToAllow;
      keys.push_back({key_name(row, ui, state) + (also_enter ? ", Enter" : ""), meaning});
    }
  }
  keys.push_back({"Ctrl-L", "Redraw the screen."});
  return keys;
}

/// With an empty line after it, if there is a picture at all.
std::vector<Phrase> coloured(const std::string& picture) {
  std::vector<Phrase> lines(picture.empty() ? 0 : 1);
  for (const char dot : picture) {
    if (dot == '\n') {
      lines.emplace_back();
    } else {
      const Style mark{tint_of(dot == 'X' ? Mark::X : Mark::O), true};
      lines.back().push_back({{dot}, dot == 'X' || dot == 'O' ? mark : Style{}});
    }
  }
  return lines;
}

std::vector<Phrase> help_lines(const MatchUi& ui, const State& state, int width) {
  const Rules& rules = state.match.terms.rules;
  std::vector<Phrase> lines{{{"How to play", bold}}, {}};
  const auto add_paragraph = [&](const std::string& text) {
    for (const std::string& line : wrap(text, width)) {
      lines.push_back({{line}});
    }
  };
  add_paragraph(rules_text(rules) + "\n\n");
  const std::vector<Phrase> picture = coloured(std::string{view_of(rules).picture});
  lines.insert(lines.end(), picture.begin(), picture.end());
  for (const KeyHint& hint : explained_keys(ui, state)) {
    std::string key = hint.key;
    for (const std::string& line : wrap(hint.meaning, width - key_column_width)) {
      key.resize(key_column_width, ' ');
      lines.push_back({{key, bold}, {line}});
      key.clear();
    }
  }
  add_paragraph("\nThe manual has more: man ttt");
  return lines;
}

int help_width(Size window) { return std::min(window.width, max_help_width); }

}  // namespace

std::vector<KeyHint> key_hints(const MatchUi& ui, const State& state) {
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    return {{"y", question->to_home ? "go home" : verb_words[question->verb]},
            {"Enter", "keep playing"}};
  }
  if (ui.keys) {
    return *ui.keys;
  }
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    std::vector<KeyHint> keys = review_keys(*reviewing);
    if (is_available(state, Verb::Undo)) {
      keys.push_back({"t", "try again", 2});
    }
    keys.push_back({"Esc", "close"});
    return keys;
  }
  std::vector<KeyHint> hints;
  if (takes_a_cell(state)) {
    hints = {{cell_keys(ui.scheme, state.match.terms.rules) + " or arrows", "choose", 3, true},
             {"Enter", "play", 1, true}};
  }
  std::vector<Meaning> listed;  // One key for each is enough.
  for (const CommandRow& row : available_commands(state)) {
    if (row.key != 0 && std::ranges::count(listed, row.meaning) == 0) {
      listed.push_back(row.meaning);
      hints.push_back({key_name(row, ui, state), std::string{row.label}, row.priority,
                       row.meaning == Meaning{Verb::Hint}});
    }
  }
  return hints;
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
    paint_key_bar(canvas, {{"Arrows", "scroll"}, {"Esc", "back"}}, 1);
  }
}

}  // namespace ttt::view
