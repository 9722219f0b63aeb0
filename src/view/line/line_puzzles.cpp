// Puzzles in line mode.

#include <iterator>

#include "controls.hpp"
#include "ttt/view/line/line_mode.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/wording.hpp"
#include "wording/puzzles.hpp"

namespace ttt::view {
namespace {

using Phase = PuzzleRun::Phase;

/// To a line that is neither a move nor a command.
std::string puzzle_reply(const std::string& line, const CellError& error, const PuzzleRun& run,
                         Scheme scheme) {
  const Match& match = run.match;
  const Board& board = match.round.board();
  if (line == "help") {
    std::string text =
        text::format("{}\n{} Commands: board, moves, last, row N, column N, around CELL, ",
                     rules_text(board.rules()), puzzle_rules);
    for (const Control& command : puzzle_commands(run)) {
      text += command.works && !command.word.empty() ? std::string{command.word} + ", " : "";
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
    return text::format("In a row at the first try: {}.\n", run.streak);
  }
  const std::string days = streak_line(days_in_a_row(progress, run.today)) + "\n";
  return text::format("{}To share: {}\n", run.day == run.today ? days : "",
                      share_line(run, progress));
}

std::string heading_lines(const PuzzleRun& run, const Progress& progress) {
  if (run.is_retry) {
    return "Try again.\n";
  }
  if (!run.day) {
    return run.course.is_practice() ? text::format("Practice. {}.\n", rank_text(run)) : "";
  }
  return text::format(
      "This is the puzzle of the day, for {}.\n{}", day_text(*run.day),
      run.result.is_solved() ? "You have solved it.\n" + solved_lines(run, progress) : "");
}

/// The whole solution comes before its first move.
std::string solution_lines(const PuzzleRun& run, Scheme scheme) {
  std::vector<Cell> moves;
  std::ranges::transform(run.solution, std::back_inserter(moves), &Fact::move);
  const std::string all =
      text::format("Solution: {}\n", in_order(moves, scheme, run.match.terms.rules));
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
      return text::format("{}{}Solved.\n{}\n", move, drawn, solved_lines(run, progress));
    case Phase::Failed:
      return text::format("{}{}Not solved: {}.\n", move, drawn, failure_cause(run, scheme));
    case Phase::Solving:
      return text::format("{}{}Right. Now win in {}.\n", move, drawn, run.moves_left);
    default:
      return move;
  }
}

}  // namespace

LineMode::Typed LineMode::read_try(const PuzzleRun& run, bool has_lobby) {
  if (run.phase != Phase::Solving) {
    return std::nullopt;
  }
  return read_answer(symbol(run.solver()) + " to move: ", [&](const text::Line& line) -> Typed {
    const std::string words = line.too_long ? "" : text::fold(line.text);
    say(line.too_long ? not_played(std::string{line_too_long}) + "\n" : "");
    const Controls commands = puzzle_commands(run);
    const auto command =
        words.empty() ? commands.end() : std::ranges::find(commands, words, &Control::word);
    if (command != commands.end() || words == "quit" || words == "q") {
      return command != commands.end() ? command->event : Intent::Quit;
    }
    if (has_lobby && words == "leave") {
      return Intent::Back;
    }
    const auto cell = parse_move(words, scheme_, run.match.round.board());
    if (cell) {
      return Entered{*cell};
    }
    say(puzzle_reply(words, cell.error(), run, scheme_) +
        (has_lobby && words == "help" ? "Type leave to return to the lobby.\n" : ""));
    return std::nullopt;
  });
}

void LineMode::tell(const PuzzleRun& run, const Progress& progress, const Effect& effect) {
  const Match& match = run.match;
  const Board& board = match.round.board();
  const Rules& rules = board.rules();
  const std::string drawn = (grid_ ? "\n" + printed_board(board, scheme_) + "\n" : "") +
                            whole_line(situation_line(board, scheme_));
  std::string text;
  if (const auto* refused = std::get_if<Refused>(&effect)) {
    text = refusal_line(match, *refused, scheme_) + "\n";
  } else if (std::holds_alternative<PuzzleChanged>(effect)) {
    text = change_lines(run, progress, scheme_, drawn);
  } else if (run.phase == Phase::Solving) {
    if (std::exchange(game_introduced_, rules) != rules) {
      text = text::format("{}: {}\nType {}, or help.\n", game_name(rules), description_of(rules),
                          cell_form(scheme_, rules));
    }
    text += heading_lines(run, progress);
    text += text::format("{}Puzzle: {}\n{}{}", moves_text(run.puzzle.round, scheme_),
                         task_line(run), grid_ ? "" : spoken_board(board, scheme_), drawn);
  }
  say(text);
}

}  // namespace ttt::view
