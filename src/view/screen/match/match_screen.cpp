#include "view/screen/match/match.hpp"

#include "controller/match/prompt.hpp"
#include "ttt/model/visit.hpp"
#include "view/commands.hpp"
#include "view/games/games.hpp"
#include "view/screen/study/study.hpp"
#include "view/wording/ladder.hpp"

namespace ttt::view {
namespace {

std::string key_name(const CommandRow& row, const MatchUi& ui, const State& state) {
  if (row.when == When::Always && is_column_key(ui, state, static_cast<char32_t>(row.key))) {
    return "Ctrl-" + std::string{static_cast<char>(row.key - 'a' + 'A')};
  }
  return row.key == escape_key ? "Esc" : std::string{row.key};
}

/// One key for each command is enough for the key bar. The help page has the others too.
void add_commands(std::vector<Control>& controls, const MatchUi& ui, const State& state,
                  bool (*is_wanted)(const CommandRow&)) {
  std::vector<Meaning> listed;
  for (const CommandRow& row : available_commands(state)) {
    if (row.key != 0 && is_wanted(row)) {
      const bool is_needless =
          row.meaning == Meaning{ViewVerb::Copy} && state.room.value().connected[guest_mark];
      const bool is_new =
          !row.label.empty() && !is_needless && std::ranges::count(listed, row.meaning) == 0;
      if (is_new) {
        listed.push_back(row.meaning);
      }
      const std::string help = text::as_sentence(std::string{row.help});
      controls.push_back({key_name(row, ui, state), std::string{is_new ? row.label : ""},
                          row.priority, help, std::nullopt, row.meaning == Meaning{Verb::Hint}});
    }
  }
}

}  // namespace

std::vector<Control> match_controls(const MatchUi& ui, const State& state) {
  std::vector<Control> controls;
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    controls = {{"y", question->to_home ? "go home" : verb_words[question->verb], 0, "Yes, do it."},
                {"Enter", "keep playing", 0, "No, go on with the round."}};
    add_commands(controls, ui, state, [](const CommandRow& row) { return row.key == '?'; });
  } else {
    // Unlike the prompt, this holds while a hint is sought or an offer waits.
    if (awaits_move_here(state) && !is_asked_to_allow(state)) {
      controls = cell_controls(ui.scheme, state.match.terms.rules);
    }
    add_commands(controls, ui, state, [](const CommandRow&) { return true; });
    if (const auto yes = std::ranges::find(controls, "y", &Control::key);
        yes != controls.end() && !is_asked_to_allow(state)) {
      controls.insert(yes + 1, {.key = "Enter", .help = yes->help});
    }
  }
  return controls;
}

bool rings_bell(const State& state, const Effect& effect,
                std::chrono::steady_clock::duration idle) {
  const auto seat = own_seat(state);
  const bool has_waited = idle >= std::chrono::seconds{2};
  const bool calls = visit_cases(
      effect,
      [&](const Happened& it) { return has_waited || std::holds_alternative<Seating>(it.action); },
      [&](const Presence& it) { return it.connected && it.mark != seat; },
      [&](const Offer& it) { return it.by != seat; },
      [&](const Declined& it) { return has_waited && it.by != seat; },
      [](const auto&) { return false; });
  return seat && calls;
}

HelpPage game_help(const Rules& rules) {
  return {"How to play", rules_text(rules), view_of(rules).picture};
}

Screen screen_of(const nav::Playing& playing, const Context& context) {
  if (playing.study) {
    return study_over_match(playing, context);
  }
  const State& state = playing.state;
  MatchUi& ui = context.ui;
  return {.help = game_help(state.match.terms.rules),
          .controls = match_controls(ui, state),
          .paint = [&](Canvas& canvas, const Keys& keys) { paint_play(canvas, ui, state, keys); },
          .press = [&](const Key& key, Size size) { return press_in_match(ui, state, key, size); },
          .has_own_exits = true};
}

void absorb(MatchUi& ui, const nav::Playing& playing, const nav::Show& shown) {
  if (const auto* board = std::get_if<nav::NewBoard>(&shown)) {
    ui = opening_ui(playing.state, board->scheme);
  } else if (const auto* warning = std::get_if<nav::Warning>(&shown)) {
    ui.warning = "Warning: " + warning->text + ".";
  } else if (const auto* climbed = std::get_if<nav::Climbed>(&shown)) {
    ui.feat = first_time_line(climbed->step);
  } else {
    ui.scheme = scheme_for(playing.state.match.terms.rules, ui.scheme);
    absorb(ui, playing.state, std::get<Effect>(shown));
  }
}

}  // namespace ttt::view
