#include "controls.hpp"

#include <iterator>

#include "ttt/controller/match/prompt.hpp"

namespace ttt::view {
namespace {

std::string home_help(const State& state) {
  return is_in_club(state) ? "return to the lobby" : "go to the home screen";
}

// clang-format off
Controls answers_to_question(const State& state) {
  const Control go_home{"m", "", 0, home_help(state), Leave{Destination::Home}};
  if (is_over_in_club(state)) {
    return {go_home};
  }
  const Leave no_more{state.has_lobby ? Destination::Home : Destination::Shell};
  Controls answers;
  if (is_asked_to_allow(state)) {
    answers = {{"y", "accept", 0, "accept it", Entered{Verb::Agree},   "yes"},
               {"n", "refuse", 0, "refuse it", Entered{Verb::Decline}, "no"}};
  } else if (state.match.round.is_over()) {
    answers = {{"y", "play again", 0, "play another round", Entered{Verb::Rematch},    "yes"},
               {"n", "leave",      7, state.has_lobby ? go_home.help : "leave the game", no_more, "no"}};
  }
  if (is_complete(state.match) && !is_asked_to_allow(state)) {
    const Event again = state.room ? Event{Entered{state.match.terms}} : Leave{Destination::NewMatch};
    answers.insert(answers.begin(), {"y", "new match", 0, "play a new match", again});
  }
  if (state.match.round.is_over() && !(state.room && state.room->is_confined)) {
    answers.push_back(go_home);
  }
  return answers;
}

/// A command that takes an operand has a stand-in for it, by which it is judged.
Controls commands_in_room(const State& state) {
  const RoomState& room = state.room.value();
  const bool is_over = state.match.round.is_over();
  Controls controls{
      {"z",   "claim", 0, "win the round, as your opponent is away", Entered{Verb::ClaimWin}, "claim"},
      may_claim(state) ? Control{"=", "call it drawn", 0, "call the round drawn", Entered{Verb::ClaimDraw}, "draw"}
                       : Control{"=", "draw",          7, "offer a draw",         Entered{Verb::Draw},      "draw"},
      {"Tab", "talk",  3, "say something to the other player", Entered{Say{"?"}}, "say", "TEXT"},
      room.talk.is_muted ? Control{"*", "unmute", 7, "hear the other player again",       Entered{Verb::Unmute}, "unmute"}
                         : Control{"*", "",       0, "hide the other player's messages", Entered{Verb::Mute},   "mute"},
      {is_over ? "g" : "", "other game", 1, "propose another game, size or clock", Entered{state.match.terms}, "game", "NAME"}};
  if (is_host(state)) {
    controls.insert(controls.end(), {
      {"@", room.watchers > 0 ? "who" : "", 7, "list who is here",              {},                      "who"},
      {"",  "",    0, "send a watcher away",                                    {},                      "remove", "NAME"},
      {"",  "",    0, "free the seat for a new match",                          Entered{Verb::FreeSeat}, "free"}});
  }
  return controls;
}

Controls commands_in_any_round(const State& state) {
  const bool has_line = state.room && state.room->invitation;
  const bool is_confined = state.room && state.room->is_confined;
  const Entered next_level_up{next_level(state.match.computer.level)};
  return {
      {"t", "hint",   5, "name the best cell, and say why",  Entered{Verb::Hint},   "hint"},
      {"v", "review", 1, "go through the round's moves",     Entered{Verb::Review}, "review"},
      {"u", "undo",   5, "take a move back",                 Entered{Verb::Undo},   "undo"},
      {"r", "redo",   5, "play it again",                    Entered{Verb::Redo},   "redo"},
      {"",  "",       0, "go back and play that move again", Entered{Verb::Undo},   "retry", "N"},
      {"x", "resign", 8, "give up the round",                Entered{Verb::Resign}, "resign"},
      {"s", "next level", 5, "change the computer's level",  next_level_up,         "level", "N"},
      {"",  "",       0, "name the marks on the board",      {},                    "board"},
      {"",  "",       0, "say the last move",                {},                    "last"},
      {"",  "",       0, "list the round's moves",           {},                    "moves"},
      {"",  "",       0, "name the marks in a row",          {},                    "row", "N"},
      {"",  "",       0, "name the marks in a column",       {},                    "column", "N"},
      {"",  "",       0, "name the marks next to a cell",    {},                    "around", "CELL"},
      {has_line ? "w" : "", has_line && state.room->connected[guest_mark] ? "" : "copy", 1,
       "copy the line that a friend joins with"},
      is_confined ? Control{"Esc", "",     0, "leave the game",        Leave{Destination::Shell, true}}
                  : Control{"Esc", is_in_club(state) ? "lobby" : "home", 4, home_help(state), Leave{Destination::Home, true}},
      {"?", "help",   2, "list what works just now",         {},                        "help"},
      {"q", "quit",   2, "leave the game",                   Leave{Destination::Shell}, "quit"}};
}
// clang-format on

}  // namespace

Controls match_commands(const State& state) {
  Controls controls = answers_to_question(state);
  for (Control& answer : controls) {
    answer.is_answer = true;
  }
  std::ranges::move(state.room ? commands_in_room(state) : Controls{},
                    std::back_inserter(controls));
  std::ranges::move(commands_in_any_round(state), std::back_inserter(controls));
  if (state.has_lobby) {
    controls.push_back({"", "", 0, "return to the lobby", Leave{Destination::Home}, "leave"});
  }
  for (Control& control : controls) {
    const auto* entered = control.event ? std::get_if<Entered>(&*control.event) : nullptr;
    control.works = entered == nullptr || is_available(state, entered->command);
    control.for_turn = control.word == "hint";
  }
  return controls;
}

Controls puzzle_commands(const PuzzleRun& run) {
  using enum PuzzleRun::Phase;
  Controls controls;
  const auto add = [&](bool works, Control control) {
    control.works = works;
    controls.push_back(std::move(control));
  };
  const bool is_open = !run.waits_to_go_on();
  // clang-format off
  add(is_open,  {"t", "hint",       1, "Say where to look, and then the move.", Intent::Hint,      "hint"});
  add(is_open || run.phase == Failed,
                {"z", "show me",    3, "Play the solution out, with reasons.",  Intent::Solution});
  add(is_open || run.phase == Failed,
                {"v", "",           0, "Play the solution out, with reasons.",  Intent::Solution,  "solution"});
  add(!run.day, {"s", "next",       4, "Go on to another puzzle.",              Intent::Skip,      "skip"});
  add(!run.day, {"<", "",           0, "Go down a step.",                       Intent::Easier,    "easier"});
  add(!run.day, {">", "",           0, "Go up a step.",                         Intent::Harder,    "harder"});
  add(!run.day, {"w", "",           0, "Take puzzles from the next game.",      Intent::OtherGame, "game"});
  add(run.day && run.phase != Solved,
                {"s", "next",       4, "Go to practice, which starts easy.",    Intent::Skip,      "practice"});
  add(run.day.has_value(),
                {"<", "",           0, "Go to the puzzle of the day before.",   Intent::Earlier,   "earlier"});
  add(run.day && run.day < run.today,
                {">", "",           0, "Go to that of the day after.",          Intent::Later,     "later"});
  // clang-format on
  return controls;
}

}  // namespace ttt::view
