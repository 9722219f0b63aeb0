// Puzzles in line mode.

#include "ttt/view/printed_board.hpp"
#include "ttt/view/wording.hpp"
#include "view/commands.hpp"
#include "view/line/line_mode.hpp"
#include "view/line/speech.hpp"
#include "view/wording/puzzles.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

using Phase = PuzzleRun::Phase;

/// To a line that is neither a move nor a command.
std::string puzzle_reply(const std::string& line, const CellError& error, const PuzzleRun& run,
                         Scheme scheme) {
  const Match& match = run.match;
  const Board& board = match.round.board();
  if (line == "help") {
    std::string text = rules_text(board.rules()) + "\n" + puzzle_rules +
                       " Commands: board, moves, last, row N, column N, around CELL, ";
    for (const PuzzleCommand& command : puzzle_commands()) {
      text += command.applies(run) ? std::string{command.word} + ", " : "";
    }
    return text + "quit.\n";
  }
  const auto [word, rest] = text::split_word(line);
  const auto reply =
      line == "board" ? spoken_board(board, scheme) : look_text(word, rest, match, scheme);
  return reply.value_or(line.empty() ? ""
                                     : cell_error_line(line, error, scheme, board.rules()) + "\n");
}

std::string solved_lines(const PuzzleRun& run, const Progress& progress) {
  if (!run.day) {
    return "In a row at the first try: " + std::to_string(run.streak) + ".\n";
  }
  const std::string days = streak_line(days_in_a_row(progress, run.today)) + "\n";
  return (run.day == run.today ? days : "") + "To share: " + share_line(run, progress) + "\n";
}

std::string heading_lines(const PuzzleRun& run, const Progress& progress) {
  if (run.is_retry) {
    return "Try again.\n";
  }
  if (!run.day) {
    return run.course.is_practice() ? "Practice. " + rank_text(run) + ".\n" : "";
  }
  return "This is the puzzle of the day, for " + day_text(*run.day) + ".\n" +
         (run.result.is_solved() ? "You have solved it.\n" + solved_lines(run, progress) : "");
}

/// The whole solution comes before its first move.
std::string solution_lines(const PuzzleRun& run, Scheme scheme) {
  std::vector<Cell> moves;
  std::ranges::transform(run.solution, std::back_inserter(moves), &Fact::move);
  const std::string all = "Solution: " + in_order(moves, scheme, run.match.terms.rules) + "\n";
  return (run.moves_played() == 1 ? all : "") + solution_step_line(run, scheme) + "\n";
}

std::string change_lines(const PuzzleRun& run, const Progress& progress, Scheme scheme,
                         const std::string& drawn) {
  const Match& match = run.match;
  if (run.phase == Phase::Showing) {
    return solution_lines(run, scheme) + (match.round.is_over() ? drawn : "");
  }
  if (run.hint != PuzzleRun::HintStep::None) {
    return puzzle_hint(run, scheme).text + "\n";
  }
  std::string move = step_line(match, match.round.steps().back(), scheme) + "\n" +
                     whole_line(sequel_line(match, scheme));
  switch (run.phase) {
    case Phase::Solved:
      return move + drawn + "Solved.\n" + solved_lines(run, progress) + "\n";
    case Phase::Failed:
      return move + drawn + "Not solved: " + failure_cause(run, scheme) + ".\n";
    case Phase::Solving:
      return move + drawn + "Right. Now win in " + std::to_string(run.moves_left) + ".\n";
    default:
      return move;
  }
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
    const auto commands = puzzle_commands();
    const auto command = std::ranges::find(commands, words, &PuzzleCommand::word);
    if (command != commands.end() || words == "quit" || words == "q") {
      return command != commands.end() ? command->intent : nav::Intent::Quit;
    }
    const auto cell = parse_move(words, scheme_, run.match.round.board());
    if (cell) {
      return Entered{*cell};
    }
    say(puzzle_reply(words, cell.error(), run, scheme_));
  }
  return std::nullopt;
}

void LineMode::tell(const PuzzleRun& run, const Progress& progress, const nav::Show& shown) {
  const Match& match = run.match;
  const Board& board = match.round.board();
  const Rules& rules = board.rules();
  const std::string drawn = (grid_ ? "\n" + printed_board(board, scheme_) + "\n" : "") +
                            whole_line(situation_line(board, scheme_));
  std::string text;
  if (const auto* effect = std::get_if<Effect>(&shown)) {
    text = refusal_line(State{match}, std::get<Refused>(*effect), scheme_) + "\n";
  } else if (std::holds_alternative<nav::PuzzleChanged>(shown)) {
    text = change_lines(run, progress, scheme_, drawn);
  } else if (run.phase == Phase::Solving) {
    if (std::exchange(game_introduced_, rules) != rules) {
      text = game_name(rules) + ": " + description_of(rules) + "\nType " +
             cell_form(scheme_, rules) + ", or help.\n";
    }
    text += heading_lines(run, progress);
    text += moves_text(run.puzzle.round, scheme_) + "Puzzle: " + task_line(run) + "\n" +
            (grid_ ? "" : spoken_board(board, scheme_)) + drawn;
  }
  say(text);
}

}  // namespace ttt::view
