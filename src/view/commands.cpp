#include "view/commands.hpp"

#include <algorithm>
#include <array>

#include "controller/match/prompt.hpp"

namespace ttt::view {
namespace {

// Of two rows with one key, the first that applies counts. Keys that apply during a round come
// from q to z, since a to p can be cells.
// clang-format off
constexpr std::array<CommandRow, 24> command_rows{{
    {Verb::Agree,        When::AskedToAllow, "yes",    "y", 'y', "allow",      0, "allow it"},
    {Verb::Decline,      When::AskedToAllow, "no",     "n", 'n', "refuse",     0, "refuse it"},
    {Destination::NewMatch, When::MatchOver, "",       "",  'y', "new match",  0, "play a new match"},
    {Verb::Rematch,      When::RoundOver,    "yes",    "y", 'y', "play again", 0, "play another round"},
    {Verb::Quit,         When::RoundOver,    "no",     "n", 'n', "leave",      1, "leave the game"},
    {Destination::Home,  When::RoundOver,    "",       "",  'm', "home",       2, "go to the home screen"},
    {Verb::Hint,         When::Always,       "hint",   "",  't', "hint",       5, "name the best cell, and say why"},
    {Verb::Review,       When::Always,       "review", "",  'v', "review",     4, "go through the round's moves"},
    {Verb::Undo,         When::Always,       "undo",   "",  'u', "undo",       5, "take a move back"},
    {Verb::Redo,         When::Always,       "redo",   "",  'r', "redo",       6, "play it again"},
    {ViewVerb::Retry,    When::Always,       "retry",  "",  0,   "",           0, "go back and play that move again", "N"},
    {Verb::Resign,       When::Always,       "resign", "",  'x', "resign",     8, "give up the round"},
    {ViewVerb::Level,    When::Always,       "level",  "",  's', "level",      7, "change the computer's level", "N"},
    {ViewVerb::Board,    When::Always,       "board",  "",  0,   "",           0, "name the marks on the board"},
    {ViewVerb::Look,     When::Always,       "last",   "",  0,   "",           0, "say the last move"},
    {ViewVerb::Look,     When::Always,       "moves",  "",  0,   "",           0, "list the round's moves"},
    {ViewVerb::Look,     When::Always,       "row",    "",  0,   "",           0, "name the marks in a row", "N"},
    {ViewVerb::Look,     When::Always,       "column", "",  0,   "",           0, "name the marks in a column", "N"},
    {ViewVerb::Look,     When::Always,       "around", "",  0,   "",           0, "name the marks next to a cell", "CELL"},
    {ViewVerb::Copy,     When::Always,       "",       "",  'w', "copy line",  1, "copy the line that a friend joins with"},
    {Verb::Quit,         When::Confined,     "",       "",  escape_key, "",    0, "leave the game"},
    {Destination::Home,  When::Always,       "",       "",  escape_key, "home", 4, "go to the home screen"},
    {ViewVerb::Help,     When::Always,       "help",   "",  '?', "help",       2, "list what works just now"},
    {Verb::Quit,         When::Always,       "quit",   "q", 'q', "quit",       2, "leave the game"},
}};

bool is_daily(const PuzzleRun& run) { return run.day.has_value(); }
bool is_in_course(const PuzzleRun& run) { return !run.day; }
bool is_being_solved(const PuzzleRun& run) { return !run.waits_to_go_on(); }

constexpr auto puzzle_rows = std::to_array<PuzzleCommand>({
    {nav::Intent::Hint,      "hint",     't', "hint",       1, "Say where to look, and then the move.", is_being_solved},
    {nav::Intent::Solution,  "solution", 'v', "solution",   3, "Play the solution out, with reasons.",
     [](const PuzzleRun& it) { return is_being_solved(it) || it.phase == PuzzleRun::Phase::Failed; }},
    {nav::Intent::Skip,      "skip",     's', "skip",       4, "Go on to another puzzle.", is_in_course},
    {nav::Intent::Easier,    "easier",   '<', "easier",     5, "Go down a step.", is_in_course},
    {nav::Intent::Harder,    "harder",   '>', "harder",     5, "Go up a step.", is_in_course},
    {nav::Intent::OtherGame, "game",     'w', "other game", 6, "Take puzzles from the next game.", is_in_course},
    {nav::Intent::Skip,      "practice", 's', "practice",   4, "Go to practice, which starts easy.",
     [](const PuzzleRun& it) { return it.day && it.phase != PuzzleRun::Phase::Solved; }},
    {nav::Intent::Earlier,   "earlier",  '<', "day before", 5, "Go to the puzzle of the day before.", is_daily},
    {nav::Intent::Later,     "later",    '>', "day after",  5, "Go to that of the day after.",
     [](const PuzzleRun& it) { return it.day && it.day < it.today; }},
});
// clang-format on

bool applies(const CommandRow& row, const State& state) {
  const bool is_confined = state.room && state.room->is_confined;
  if ((row.meaning == Meaning{Destination::Home} && is_confined) ||
      (row.meaning == Meaning{ViewVerb::Copy} && !(state.room && state.room->invitation))) {
    return false;
  }
  switch (row.when) {
    case When::Confined:
      return is_confined;
    case When::AskedToAllow:
      return is_asked_to_allow(state);
    case When::RoundOver:
      return state.match.round.is_over();
    case When::MatchOver:
      return is_complete(state.match) && !state.room;  // A room holds one match.
    case When::Always:
      break;
  }
  return true;
}

template <typename Matches>
const CommandRow* first_row(const State& state, Matches matches) {
  const auto* row = std::ranges::find_if(
      command_rows, [&](const CommandRow& it) { return matches(it) && applies(it, state); });
  return row != command_rows.end() ? row : nullptr;
}

bool works(const Meaning& meaning, const State& state) {
  if (const auto* verb = std::get_if<Verb>(&meaning)) {
    return is_available(state, *verb);
  }
  if (meaning == Meaning{ViewVerb::Retry}) {
    return is_available(state, Verb::Undo);
  }
  return meaning != Meaning{ViewVerb::Level} || is_available(state, state.match.computer.level);
}

}  // namespace

std::span<const PuzzleCommand> puzzle_commands() { return puzzle_rows; }

const CommandRow* command_for_word(const State& state, std::string_view word) {
  return first_row(state, [&](const CommandRow& row) {
    return !word.empty() && (row.word == word || row.alias == word);
  });
}

const CommandRow* command_for_key(const State& state, char32_t key) {
  return first_row(state, [&](const CommandRow& row) {
    return key != 0 && static_cast<char32_t>(row.key) == key;
  });
}

std::vector<CommandRow> available_commands(const State& state) {
  std::vector<CommandRow> rows;
  for (const CommandRow& row : command_rows) {
    const bool reachable = &row == command_for_word(state, row.word) ||
                           &row == command_for_key(state, static_cast<char32_t>(row.key));
    if (reachable && works(row.meaning, state)) {
      rows.push_back(row);
    }
  }
  return rows;
}

}  // namespace ttt::view
