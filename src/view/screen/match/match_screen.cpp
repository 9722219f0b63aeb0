#include "screen/match/match.hpp"

#include "controls.hpp"
#include "screen/study/study.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/view/games/games.hpp"

namespace ttt::view {
namespace {

/// The commands carry no events here, since `press_in_match` has more to do for each key.
Controls match_controls(const MatchUi& ui, const nav::Playing& playing) {
  const State& state = playing.state;
  if (ui.draft) {
    return {{"Enter", "send", 0}, {"Esc", "cancel", 0}};
  }
  if (const auto& question = playing.confirmation) {
    const char* leaving = question->leaves_for == Destination::Home ? "go home" : "quit";
    const char* deed = question->verb == Verb::Resign ? "resign" : "free it";
    Controls answers{{"y", question->leaves_for ? leaving : deed, 0, "Yes, do it."},
                     {"Enter", "keep playing", 1, "No, go on with the round."},
                     {"?", "help", 2, "List what works just now."}};
    if (may_resign_and_leave(playing)) {
      answers.front() = {"y", "another day", 0, "Leave, and finish the round another day."};
      if (is_in_club(state) && state.match.terms.clock) {
        answers.front() = {"y", "leave", 0, "Leave. You can return until your time runs out."};
      }
      answers.insert(answers.begin(), {"x", "resign", 0, "Give up the round, and leave."});
    }
    return answers;
  }
  // Unlike the prompt, this holds while a hint is sought or an offer waits.
  const bool chooses_cell = awaits_move_here(state) && !is_asked_to_allow(state);
  Controls controls = chooses_cell ? cell_controls(ui.scheme, state.match.terms.rules) : Controls{};
  if (ui.retry) {
    controls.push_back({.key = "Space",
                        .label = "try again",
                        .help = "Go back to where the round turned.",
                        .event = *ui.retry,
                        .for_turn = true});
  }
  for (const Control& command : match_commands(state)) {
    if (command.key.empty() || !command.works) {
      continue;
    }
    const std::string help = text::as_sentence(command.help);
    controls.push_back({.key = key_name(command, ui, state),
                        .label = command.label,
                        .priority = command.priority,
                        .help = help,
                        .for_turn = command.for_turn});
    if (command.key == "y" && !is_asked_to_allow(state)) {
      controls.push_back({.key = "Enter", .help = help});
    }
  }
  return controls;
}

}  // namespace

bool rings_bell(const State& state, const Effect& effect,
                std::chrono::steady_clock::duration idle) {
  const auto seat = own_seat(state);
  const bool has_waited = idle >= std::chrono::seconds{2};
  const bool calls = visit_cases(
      effect,
      [&](const Happened& it) { return has_waited || std::holds_alternative<Seating>(it.action); },
      [&](const Presence& it) { return it.connected && it.mark != seat; },
      [&](const Offer& it) { return it.by != seat; },
      [&](const NewBoard&) { return is_in_club(state); },
      [&](const Said& it) { return has_waited && it.by != seat && is_heard(state, it); },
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
  if (playing.proposal || playing.person) {
    return playing.proposal ? screen_of(*playing.proposal, context)
                            : people_screen(playing, context);
  }
  MatchUi& ui = context.match;
  HelpPage help = game_help(playing.state.match.terms.rules);
  if (const auto& room = playing.state.room) {
    help.text += "\n";
    for (const Said& said : room->talk.latest) {
      help.text += "\n" + talk_text(playing.state, said);
    }
  }
  return {
      .help = help,
      .controls = match_controls(ui, playing),
      .paint = [&](Canvas& canvas, const Controls& keys) { paint_play(canvas, ui, playing, keys); },
      .press = [&](const Key& key, Size size) { return press_in_match(ui, playing, key, size); },
      .takes_text = ui.draft.has_value(),
      .takes_question_mark = ui.draft.has_value(),
      .has_own_exits = true};
}

}  // namespace ttt::view
