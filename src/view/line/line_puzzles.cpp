// Puzzles in line mode.

#include "ttt/view/printed_board.hpp"
#include "ttt/view/wording.hpp"
#include "view/commands.hpp"
#include "view/line/line_mode.hpp"
#include "view/line/speech.hpp"
#include "view/wording/places.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

using Phase = PuzzleRun::Phase;

/// To a line that is neither a move nor a command.
std::string puzzle_reply(const std::string& line, const CellError& error, const Match& match,
                         Scheme scheme) {
  const Board& board = match.round.board();
  if (line == "help") {
    std::string text = rules_text(board.rules()) + "\n" + puzzle_rules +
                       " Commands: board, moves, last, row N, column N, around CELL, ";
    for (const PuzzleCommand& command : puzzle_commands) {
      text.append(command.word).append(", ");
    }
    return text + "quit.\n";
  }
  const auto [word, rest] = text::split_word(line);
  const auto reply =
      line == "board" ? spoken_board(board, scheme) : look_text(word, rest, match, scheme);
  return reply.value_or(line.empty() ? ""
                                     : cell_error_line(line, error, scheme, board.rules()) + "\n");
}

}  // namespace

LineMode::Typed LineMode::read_try(const PuzzleRun& run) {
  while (run.phase == Phase::Solving) {
    ask(symbol(run.solver()) + " to move: ");
    if (wants_input()) {
      break;
    }
    const text::Line line = lines_.take().value_or(text::Line{"quit"});
    const std::string words = line.too_long ? "" : text::fold(line.text);
    say(line.too_long ? not_played(std::string{line_too_long}) + "\n" : "");
    const auto* command = std::ranges::find(puzzle_commands, words, &PuzzleCommand::word);
    if (command != puzzle_commands.end() || words == "quit" || words == "q") {
      return command != puzzle_commands.end() ? command->intent : nav::Intent::Quit;
    }
    const auto cell = parse_move(words, scheme_, run.match.round.board());
    if (cell) {
      return Entered{*cell};
    }
    say(puzzle_reply(words, cell.error(), run.match, scheme_));
  }
  return std::nullopt;
}

void LineMode::tell(const PuzzleRun& run, const nav::Show& shown) {
  const Match& match = run.match;
  const Board& board = match.round.board();
  const Rules& rules = board.rules();
  const std::string drawn = (grid_ ? "\n" + printed_board(board, scheme_) + "\n" : "") +
                            whole_line(situation_line(board, scheme_));
  std::string text;
  if (const auto* effect = std::get_if<Effect>(&shown)) {
    text = refusal_line(State{match}, std::get<Refused>(*effect), scheme_) + "\n";
  } else if (std::holds_alternative<nav::PuzzleMoved>(shown)) {
    text = step_line(match, match.round.steps().back(), scheme_) + "\n" +
           whole_line(sequel_line(match, scheme_));
    text += run.phase == Phase::Judging ? "" : drawn;
    text += run.has_ended() ? verdict_line(run, scheme_) + "\n" : "";
    text += run.phase == Phase::Solved
                ? "In a row at the first try: " + std::to_string(run.streak) + ".\n\n"
                : "";
  } else if (run.phase == Phase::Solving) {
    if (std::exchange(game_introduced_, rules) != rules) {
      text = game_name(rules) + ": " + description_of(rules) + "\nType " +
             cell_form(scheme_, rules) + ", or help.\n";
    }
    const char* heading = run.is_puzzle_of_the_day() ? "This is the puzzle of the day.\n" : "";
    text += run.has_failed ? "Try again.\n" : heading;
    text += moves_text(run.puzzle.round, scheme_) + "Puzzle: " + task_line(run) + "\n" +
            (grid_ ? "" : spoken_board(board, scheme_)) + drawn;
  }
  say(text);
}

}  // namespace ttt::view
