#include "screen/match/match.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

/// A letter that names a column gives its command with Ctrl, and Enter after a round is a yes.
std::optional<Control> command_for(const MatchUi& ui, const State& state, const Key& key) {
  const bool is_yes = key.kind == Kind::Enter && state.match.round.is_over() &&
                      !is_asked_to_allow(state) && !ui.just_moved && ui.typed.empty();
  const Controls commands = match_commands(state);
  const auto found = std::ranges::find_if(commands, [&](const Control& it) {
    return is_yes ? it.key == "y" : is_named(key, key_name(it, ui, state));
  });
  return found != commands.end() ? std::optional{*found} : std::nullopt;
}

/// Some keys open something on this screen, and have an event only to say when they work.
Pressed press_command(MatchUi& ui, const State& state, const Control& command) {
  ui.typed.clear();
  if (command.key == "w") {
    ui.to_copy = state.room.value().invitation.value().command;
    ui.message = {copied_note, bold};
  } else if (command.key == "Tab" && command.works) {
    ui.draft.emplace();
    return std::nullopt;
  } else if (command.key == "g" && command.works) {
    return Intent::OtherGame;
  }
  return command.key == "@" ? Intent::People : command.event;
}

/// Someone who has not seen the result may still choose a cell. That is kept as typed text, so that
/// the Enter after it starts no new round.
void press_after_round(MatchUi& ui, const Rules& rules, const Key& key, const Layout& layout) {
  const bool chooses = key.lowered() > U' ' || direction_of(key, false) || key.kind == Kind::Keypad;
  const bool plays = (key.kind == Kind::Enter && !ui.typed.empty()) ||
                     (key.kind == Kind::Click && cell_under(layout, rules, key.point));
  if (chooses || plays) {
    ui.typed = chooses ? U"?" : U"";
    ui.message = {"The round is over."};
  }
}

Pressed press_in_play(MatchUi& ui, const State& state, const Key& key, Size window) {
  const auto layout = layout_of(ui, state.match.terms.rules, window);
  if (!layout) {  // Nobody should move on a board that they cannot see.
    const auto escape = key.kind == Kind::Escape ? command_for(ui, state, key) : std::nullopt;
    return key.is(U'q') ? Leave{Destination::Shell} : (escape ? escape->event : std::nullopt);
  }
  ui.corner = layout->corner;
  // A message stays while the player only looks round the board.
  if (!direction_of(key, ui.scheme != Scheme::Letter) && key.kind != Kind::Escape) {
    ui.message = {};
    ui.advice = {};
    ui.retry.reset();
    ui.warning.clear();
  }
  if (const auto command = command_for(ui, state, key)) {
    return press_command(ui, state, *command);
  }
  if (is_asked_to_allow(state) && text::is_from_another_layout(key.lowered())) {
    return std::nullopt;
  }
  if (state.match.round.is_over()) {
    press_after_round(ui, state.match.terms.rules, key, *layout);
    return std::nullopt;
  }
  const auto cell = press_on_board(ui, state.match.round.board(), key, *layout);
  if (!cell && key.kind == Kind::Enter && ui.message.style.bold && own_seat(state) &&
      !state.room->talk.is_off) {
    ui.message.text += " To talk, press Tab.";
  }
  return cell ? Pressed{Entered{*cell}} : std::nullopt;
}

Pressed press_at_question(MatchUi& ui, const nav::Playing& playing, const Key& key, Size window) {
  const State& state = playing.state;
  if (text::is_from_another_layout(key.lowered())) {
    return std::nullopt;  // It may have been meant as y, so the question stands.
  }
  if (key.is(U'y')) {
    return Intent::Yes;
  }
  if (key.is(U'x') && may_resign_and_leave(playing)) {
    return Intent::Resign;
  }
  // Any other key goes on to do its work. If a cell's key were spent on the question, the Enter
  // after it would play another cell.
  const bool only_declines = key.is(U'n') || key.kind == Kind::Enter || key.kind == Kind::Escape ||
                             key.kind == Kind::Click;
  return (only_declines ? std::nullopt : press_in_play(ui, state, key, window))
      .value_or(Intent::No);
}

}  // namespace

bool may_resign_and_leave(const nav::Playing& playing) {
  return playing.state.room && playing.confirmation && playing.confirmation->leaves_for &&
         is_available(playing.state, Verb::Resign);
}

std::string key_name(const Control& command, const MatchUi& ui, const State& state) {
  if (!command.is_answer && is_column_key(ui, state, command.key)) {
    return std::string{"Ctrl-"} + static_cast<char>(command.key.front() - 'a' + 'A');
  }
  return command.key;
}

Pressed press_in_match(MatchUi& ui, const nav::Playing& playing, const Key& pressed, Size window) {
  ui.has_unseen_talk = false;
  if (ui.draft && pressed.kind != Kind::Click) {
    return press_in_talk(ui, playing.state, pressed);
  }
  const Key key = interpret_key(ui, playing.state.match.terms.rules, pressed);
  if (key.kind == Kind::Paste) {
    ui.message = {"Pasted text is ignored here.", bold};
    return std::nullopt;
  }
  return playing.confirmation ? press_at_question(ui, playing, key, window)
                              : press_in_play(ui, playing.state, key, window);
}

}  // namespace ttt::view
