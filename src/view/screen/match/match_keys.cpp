#include "ttt/view/screen/match_keys.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/layout.hpp"
#include "ttt/view/screen/match_help.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

using Kind = Key::Kind;
using Outcome = std::optional<Command>;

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

Outcome ask_to_quit(MatchUi& ui, const State& state) {
  const bool nothing_at_stake =
      state.match.round.is_over() || is_watching(state) || !has_both_players(state.match);
  if (nothing_at_stake) {
    return Verb::Quit;
  }
  ui.mode = Confirming{Verb::Quit};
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

Outcome enter_cell(MatchUi& ui, const Rules& rules) {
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

Outcome press_on_board(MatchUi& ui, const Rules& rules, const Key& key, const Layout& layout) {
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
  } else if (key.kind == Kind::Escape) {
    ui.typed.clear();
  } else if (key.kind == Kind::Click) {
    if (const auto cell = cell_under(layout, rules, key.point)) {
      ui.cursor = *cell;
      ui.typed.clear();
      return *cell;
    }
  }
  return std::nullopt;
}

Outcome press_after_round(const State& state, const Key& key) {
  if (is_watching(state)) {
    return std::nullopt;
  }
  const bool any_key =
      state.match.terms.rounds && (key.kind == Kind::Enter || key.kind == Kind::Character);
  if (key.is(U'n') || (any_key && is_complete(state.match))) {
    return Verb::Quit;
  }
  return key.is(U'y') || any_key ? Outcome{Verb::Rematch} : std::nullopt;
}

Level next_level(Level level) {
  if (level == Level::Hard) {
    return Level::Easy;
  }
  return level == Level::Easy ? Level::Medium : Level::Hard;
}

/// The letters from q to z, which no scheme uses for a cell.
Outcome command_for(const State& state, const Key& key) {
  if (is_asked_to_allow(state) && (key.is(U'y') || key.is(U'n'))) {
    return key.is(U'y') ? Verb::Agree : Verb::Decline;
  }
  if (key.is(U's') && has_computer(state.match)) {
    return next_level(state.match.computer.level);
  }
  constexpr std::array<std::pair<char32_t, Verb>, 4> verbs{
      {{U'u', Verb::Undo}, {U'r', Verb::Redo}, {U't', Verb::Hint}, {U'v', Verb::Review}}};
  for (const auto& [letter, verb] : verbs) {
    if (key.is(letter)) {
      return verb;
    }
  }
  return std::nullopt;
}

Outcome press_in_play(MatchUi& ui, const State& state, const Key& key, const Layout& layout) {
  const bool round_over = state.match.round.is_over();
  if (const Outcome command = command_for(state, key)) {
    ui.typed.clear();
    return command;
  }
  if (key.is(U'q')) {
    return ask_to_quit(ui, state);
  }
  if (key.is(U'?')) {
    ui.mode = ReadingHelp{};
    return std::nullopt;
  }
  if (key.is(U'x') && !round_over) {
    ui.mode = Confirming{Verb::Resign};
    return std::nullopt;
  }
  return round_over ? press_after_round(state, key)
                    : press_on_board(ui, state.match.terms.rules, key, layout);
}

Outcome press_at_question(MatchUi& ui, Confirming question, const Key& key) {
  if (key.is(U'q') && question.verb == Verb::Quit) {
    return std::nullopt;  // An impatient second q neither confirms nor cancels.
  }
  ui.mode = Playing{};
  return key.is(U'y') ? Outcome{question.verb} : std::nullopt;
}

void press_in_help(MatchUi& ui, ReadingHelp help, const Key& key, int hidden_lines) {
  const auto direction = direction_of(key, false);
  if (direction && hidden_lines > 0) {
    ui.mode = ReadingHelp{std::clamp(help.first_line + direction->rows, 0, hidden_lines)};
  } else if (key.kind != Kind::Escape || hidden_lines == 0) {
    ui.mode = Playing{};
  }
}

Outcome press_in_review(MatchUi& ui, Reviewing reviewing, const State& state, const Key& key) {
  if (const auto direction = direction_of(key, true)) {
    const auto move =
        static_cast<std::ptrdiff_t>(reviewing.move) + direction->rows + direction->columns;
    reviewing.move = static_cast<std::size_t>(
        std::clamp(move, std::ptrdiff_t{0}, std::ssize(reviewing.review.moves) - 1));
    ui.mode = std::move(reviewing);
  } else if (key.kind == Kind::Enter || key.is(U'v') || key.is(U'q')) {
    ui.mode = Playing{};
  } else if (key.is(U'y') || key.is(U'n')) {
    ui.mode = Playing{};
    return press_after_round(state, key);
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
    return press_at_question(ui, *question, key);
  }
  const auto layout = lay_out(state.match.terms.rules, ui.scheme, window);
  if (!layout) {  // Nobody should move on a board that they cannot see.
    return key.is(U'q') ? ask_to_quit(ui, state) : std::nullopt;
  }
  if (const auto* help = std::get_if<ReadingHelp>(&ui.mode)) {
    press_in_help(ui, *help, key, hidden_help_lines(ui, state, window));
    return std::nullopt;
  }
  if (const auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    return press_in_review(ui, *reviewing, state, key);
  }
  // A message stays while the player only looks round the board.
  if (!direction_of(key, ui.scheme != Scheme::Letter) && key.kind != Kind::Escape) {
    ui.message = {};
    ui.warning.clear();
  }
  return press_in_play(ui, state, key, *layout);
}

}  // namespace ttt::view
