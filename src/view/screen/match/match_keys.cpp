#include <utility>

#include "controller/match/prompt.hpp"
#include "text/scripts.hpp"
#include "view/commands.hpp"
#include "view/screen/match/match.hpp"

namespace ttt::view {
namespace {

/// Esc may be the start of an arrow key, so it never closes a room without a question.
Pressed ask_to_leave(MatchUi& ui, const State& state, Destination destination, const Key& key) {
  const bool in_round = !state.match.round.is_over() && has_both_players(state.match);
  const bool is_harmless = is_watching(state) && !state.room.value().is_confined;
  if (is_harmless ||
      !((in_round && !is_watching(state)) || (state.room && key.kind == Kind::Escape))) {
    return destination;
  }
  ui.mode = Confirming{Verb::Quit, destination == Destination::Home};
  return std::nullopt;
}

const CommandRow* command_for(const MatchUi& ui, const State& state, const Key& key) {
  if (key.kind == Kind::Enter) {
    const bool plays_again =
        state.match.round.is_over() && !is_asked_to_allow(state) && !ui.just_moved;
    return plays_again ? command_for_key(state, U'y') : nullptr;
  }
  if (key.kind == Kind::Control) {
    const char32_t letter = key.character - U'A' + U'a';
    const CommandRow* row =
        is_column_key(ui, state, letter) ? command_for_key(state, letter) : nullptr;
    return row != nullptr && row->when == When::Always ? row : nullptr;
  }
  const CommandRow* row =
      command_for_key(state, key.kind == Kind::Escape ? char32_t{escape_key} : key.lowered());
  return row != nullptr && row->when == When::Always && is_column_key(ui, state, key.lowered())
             ? nullptr
             : row;
}

Pressed obey(MatchUi& ui, const State& state, const Meaning& meaning, const Key& key) {
  ui.typed.clear();
  if (const auto* onward = std::get_if<Destination>(&meaning);
      onward != nullptr || meaning == Meaning{Verb::Quit}) {
    return ask_to_leave(ui, state, onward != nullptr ? *onward : Destination::Shell, key);
  }
  if (meaning == Meaning{ViewVerb::Copy}) {
    ui.to_copy = state.room.value().invitation.value().command;
    ui.message = {"Copied, if your terminal allows it. If not, hold Shift and select the line.",
                  bold};
    return std::nullopt;
  }
  if (meaning == Meaning{ViewVerb::Level}) {
    return Entered{next_level(state.match.computer.level)};
  }
  if (meaning == Meaning{Verb::Resign} && is_available(state, Verb::Resign)) {
    ui.mode = Confirming{Verb::Resign};
    return std::nullopt;
  }
  const auto* verb = std::get_if<Verb>(&meaning);
  return verb != nullptr ? Pressed{Entered{*verb}} : std::nullopt;
}

Pressed press_in_play(MatchUi& ui, const State& state, const Key& key, Size window) {
  const CommandRow* row = command_for(ui, state, key);
  const auto layout = layout_of(ui, state, window);
  if (!layout) {  // Nobody should move on a board that they cannot see.
    const Meaning way_out = key.is(U'q') || (state.room && state.room->is_confined)
                                ? Meaning{Verb::Quit}
                                : Destination::Home;
    return key.is(U'q') || key.kind == Kind::Escape ? obey(ui, state, way_out, key) : std::nullopt;
  }
  ui.corner = layout->corner;
  // A message stays while the player only looks round the board.
  if (!direction_of(key, ui.scheme != Scheme::Letter) && key.kind != Kind::Escape) {
    ui.message = {};
    ui.lit.clear();
    ui.warning.clear();
  }
  if (row != nullptr) {
    return obey(ui, state, row->meaning, key);
  }
  if (state.match.round.is_over() ||
      (is_asked_to_allow(state) && text::is_from_another_layout(key.lowered()))) {
    return std::nullopt;
  }
  const auto cell = press_on_board(ui, state.match.round.board(), key, *layout);
  return cell ? Pressed{Entered{*cell}} : std::nullopt;
}

Pressed press_at_question(MatchUi& ui, Confirming question, const State& state, const Key& key,
                          Size window) {
  if (text::is_from_another_layout(key.lowered())) {
    return std::nullopt;  // It may have been meant as y, so the question stands.
  }
  ui.mode = Playing{};
  if (key.is(U'y')) {
    const Destination destination = question.to_home ? Destination::Home : Destination::Shell;
    return question.verb == Verb::Quit ? Pressed{destination} : Entered{question.verb};
  }
  // Any other key goes on to do its work. If a cell's key were spent on the question, the Enter
  // after it would play another cell.
  const bool only_declines = key.is(U'n') || key.kind == Kind::Enter || key.kind == Kind::Escape ||
                             key.kind == Kind::Click;
  return only_declines ? std::nullopt : press_in_play(ui, state, key, window);
}

}  // namespace

Pressed press_in_match(MatchUi& ui, const State& state, const Key& pressed, Size window) {
  const Key key = as_meant(ui, state.match.terms.rules, pressed);
  if (key.kind == Kind::Paste) {
    ui.message = {"Pasted text is ignored here.", bold};
    return std::nullopt;
  }
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    return press_at_question(ui, *question, state, key, window);
  }
  return press_in_play(ui, state, key, window);
}

}  // namespace ttt::view
