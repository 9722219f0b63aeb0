#include "ttt/view/screen/match_keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "controller/prompt.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/layout.hpp"
#include "ttt/view/screen/match_help.hpp"
#include "ttt/view/wording.hpp"
#include "view/commands.hpp"

namespace ttt::view {
namespace {

using Kind = Key::Kind;
using Pressed = std::optional<Command>;

constexpr std::size_t max_typed = 12;

std::optional<Direction> direction_of(const Key& key, bool vi_keys) {
  struct Binding {
    Kind arrow{};
    char32_t letter{};
    Direction direction;
  };
  constexpr std::array<Binding, 4> bindings{{{Kind::Up, U'k', {-1, 0}},
                                             {Kind::Down, U'j', {1, 0}},
                                             {Kind::Left, U'h', {0, -1}},
                                             {Kind::Right, U'l', {0, 1}}}};
  for (const Binding& binding : bindings) {
    if (key.kind == binding.arrow || (vi_keys && key.is(binding.letter))) {
      return binding.direction;
    }
  }
  return std::nullopt;
}

Pressed leave(MatchUi& ui, Destination destination) {
  ui.destination = destination;
  return Verb::Quit;
}

/// Esc may be the start of an arrow key, so it never closes a room without a question.
Pressed ask_to_leave(MatchUi& ui, const State& state, Destination destination, const Key& key) {
  const bool in_round = !state.match.round.is_over() && has_both_players(state.match);
  if (is_watching(state) || !(in_round || (state.room && key.kind == Kind::Escape))) {
    return leave(ui, destination);
  }
  ui.mode = Confirming{Verb::Quit, destination == Destination::Home};
  return std::nullopt;
}

void follow_typing(MatchUi& ui, const Rules& rules) {
  if (const auto cell = parse_cell(text::encode(ui.typed), ui.scheme, rules)) {
    ui.cursor = *cell;
  }
}

void type(MatchUi& ui, char32_t character, const Rules& rules) {
  const bool idle_space = character == U' ' && (ui.typed.empty() || ui.typed.ends_with(U' '));
  if (!idle_space && ui.typed.size() < max_typed) {
    ui.typed += character;
    follow_typing(ui, rules);
  }
}

Pressed enter_cell(MatchUi& ui, const Rules& rules) {
  const std::string typed = text::encode(std::exchange(ui.typed, {}));
  if (typed.empty()) {
    return ui.cursor;
  }
  const auto cell = parse_cell(typed, ui.scheme, rules);
  if (!cell) {
    ui.message = {cell_error_line(typed, cell.error(), ui.scheme, rules), bold};
    return std::nullopt;
  }
  return *cell;
}

Pressed press_on_board(MatchUi& ui, const Rules& rules, const Key& key, const Layout& layout) {
  if (const auto direction = direction_of(key, ui.scheme != Scheme::Letter)) {
    const Cell next = stepped(ui.cursor, *direction, 1);
    ui.cursor = rules.contains(next) ? next : ui.cursor;
    ui.typed.clear();
  } else if (key.kind == Kind::Enter) {
    return enter_cell(ui, rules);
  } else if (key.kind == Kind::Character) {
    type(ui, key.character, rules);
  } else if (key.kind == Kind::Backspace && !ui.typed.empty()) {
    ui.typed.pop_back();
    follow_typing(ui, rules);
  } else if (key.kind == Kind::Click) {
    if (const auto cell = cell_under(layout, rules, key.point)) {
      ui.cursor = *cell;
      ui.typed.clear();
      return *cell;
    }
  }
  return std::nullopt;
}

Level next_level(Level level) {
  if (level == Level::Hard) {
    return Level::Easy;
  }
  return level == Level::Easy ? Level::Medium : Level::Hard;
}

const CommandRow* command_for(const MatchUi& ui, const State& state, const Key& key) {
  if (key.kind == Kind::Enter) {
    const bool plays_again =
        state.match.round.is_over() && !is_asked_to_allow(state) && !ui.just_moved;
    return plays_again ? command_for_key(state, U'y') : nullptr;
  }
  return command_for_key(state, key.kind == Kind::Escape ? char32_t{escape_key} : key.lowered());
}

Pressed obey(MatchUi& ui, const State& state, const Meaning& meaning, const Key& key) {
  ui.typed.clear();
  if (meaning == Meaning{Verb::Quit} || meaning == Meaning{ViewVerb::Home}) {
    return ask_to_leave(
        ui, state, meaning == Meaning{Verb::Quit} ? Destination::Shell : Destination::Home, key);
  }
  if (meaning == Meaning{ViewVerb::NewMatch}) {
    return leave(ui, Destination::NewMatch);
  }
  if (meaning == Meaning{ViewVerb::Level}) {
    return next_level(state.match.computer.level);
  }
  if (meaning == Meaning{ViewVerb::Help}) {
    ui.mode = ReadingHelp{};
    return std::nullopt;
  }
  if (meaning == Meaning{Verb::Resign} && is_available(state, Verb::Resign)) {
    ui.mode = Confirming{Verb::Resign};
    return std::nullopt;
  }
  return std::get<Verb>(meaning);
}

Pressed press_in_play(MatchUi& ui, const State& state, const Key& key, Size window) {
  const CommandRow* row = command_for(ui, state, key);
  const auto layout = lay_out(state.match.terms.rules, ui.scheme, window);
  if (!layout) {  // Nobody should move on a board that they cannot see.
    return key.is(U'q') || key.kind == Kind::Escape ? obey(ui, state, row->meaning, key)
                                                    : std::nullopt;
  }
  // A message stays while the player only looks round the board.
  if (!direction_of(key, ui.scheme != Scheme::Letter) && key.kind != Kind::Escape) {
    ui.message = {};
    ui.warning.clear();
  }
  if (row != nullptr) {
    return obey(ui, state, row->meaning, key);
  }
  return state.match.round.is_over() ? std::nullopt
                                     : press_on_board(ui, state.match.terms.rules, key, *layout);
}

Pressed press_at_question(MatchUi& ui, Confirming question, const State& state, const Key& key,
                          Size window) {
  ui.mode = Playing{};
  if (key.is(U'y')) {
    return question.verb == Verb::Quit
               ? leave(ui, question.to_home ? Destination::Home : Destination::Shell)
               : question.verb;
  }
  // Any other key goes on to do its work. If a cell's key were spent on the question, the Enter
  // after it would play another cell.
  const bool only_declines = key.is(U'n') || key.kind == Kind::Enter || key.kind == Kind::Escape ||
                             key.kind == Kind::Click;
  return only_declines ? std::nullopt : press_in_play(ui, state, key, window);
}

void press_in_help(MatchUi& ui, ReadingHelp help, const Key& key, int hidden_lines) {
  const auto direction = direction_of(key, false);
  if (direction && hidden_lines > 0) {
    ui.mode = ReadingHelp{std::clamp(help.first_line + direction->rows, 0, hidden_lines)};
  } else {
    ui.mode = Playing{};
  }
}

Pressed press_in_review(MatchUi& ui, Reviewing reviewing, const State& state, const Key& key,
                        Size window) {
  if (const auto direction = direction_of(key, true)) {
    const auto move =
        static_cast<std::ptrdiff_t>(reviewing.move) + direction->rows + direction->columns;
    reviewing.move = static_cast<std::size_t>(
        std::clamp(move, std::ptrdiff_t{0}, std::ssize(reviewing.review.moves) - 1));
    ui.mode = std::move(reviewing);
  } else if (key.kind == Kind::Enter || key.kind == Kind::Escape || key.is(U'v') || key.is(U'q')) {
    ui.mode = Playing{};
  } else if (key.is(U'y') || key.is(U'n') || key.is(U'm')) {
    ui.mode = Playing{};
    return press_in_play(ui, state, key, window);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Command> press(MatchUi& ui, const State& state, const Key& key, Size window) {
  if (key.kind == Kind::Paste) {
    ui.message = {"Pasted text is ignored here.", bold};
    return std::nullopt;
  }
  if (const auto* question = std::get_if<Confirming>(&ui.mode)) {
    return press_at_question(ui, *question, state, key, window);
  }
  if (const auto* help = std::get_if<ReadingHelp>(&ui.mode)) {
    press_in_help(ui, *help, key, hidden_help_lines(ui, state, window));
    return std::nullopt;
  }
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    return press_in_review(ui, *reviewing, state, key, window);
  }
  return press_in_play(ui, state, key, window);
}

}  // namespace ttt::view
