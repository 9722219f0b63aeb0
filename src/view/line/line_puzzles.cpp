#include "view/line/line_puzzles.hpp"

#include <utility>

#include "ttt/text/strings.hpp"
#include "ttt/view/printed_board.hpp"
#include "view/games/games.hpp"
#include "view/line/speech.hpp"
#include "view/wording/puzzle.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

std::string LinePuzzles::board_text() const {
  const Board& board = run_.match().round.board();
  return (grid_ ? "\n" + printed_board(board, scheme()) + "\n" : "") +
         whole_line(situation_line(board, scheme()));
}

std::string LinePuzzles::setting_text() const {
  return moves_text(run_.puzzle().round, scheme()) + "Puzzle: " + task_line(run_) + "\n" +
         (grid_ ? "" : spoken_board(run_.match().round.board(), scheme())) + board_text();
}

void LinePuzzles::hear(const News& news, Prompter& prompter) {
  if (const auto* puzzle = std::get_if<Puzzle>(&news)) {
    run_.take(*puzzle);
    const Rules& rules = run_.match().terms.rules;
    if (std::exchange(introduced_, rules) != rules) {
      prompter.say(game_name(rules) + ": " + description_of(rules) + "\nType " +
                   cell_form(scheme(), rules) + ", or help.\n");
    }
    prompter.say((run_.is_puzzle_of_the_day() ? "This is the puzzle of the day.\n" : "") +
                 setting_text());
  } else if (const auto* reply = std::get_if<PuzzleAnswer>(&news)) {
    run_.take(*reply);
    prompter.say(after_move());
  }
}

bool LinePuzzles::read_lines(Prompter& prompter) {
  while (run_.phase() == PuzzleRun::Phase::Solving) {
    prompter.prompt(symbol(run_.solver()) + " to move: ");
    if (prompter.wants_input()) {
      return false;
    }
    const auto line = prompter.take();
    const std::string words = line ? text::fold(line->text) : "quit";
    prompter.say("");
    if (words == "quit" || words == "q") {
      return true;
    }
    prompter.say(line && line->too_long ? not_played(std::string{line_too_long}) + "\n"
                                        : answer(words));
  }
  return false;
}

std::string LinePuzzles::answer(const std::string& line) {
  const Round& round = run_.match().round;
  const auto [word, rest] = text::split_word(line);
  if (line == "skip" || line == "game") {
    line == "skip" ? run_.skip() : run_.change_game();
    return "";
  }
  if (line == "harder" || line == "easier") {
    run_.change_rank(run_.rank() + (line == "harder" ? 1 : -1));
    return "";
  }
  if (line == "help") {
    return rules_text(round.board().rules()) +
           "\nWin within so many moves of your own, whatever the computer does. Commands: board, "
           "moves, "
           "last, row N, column N, around CELL, skip, harder, easier, game (for another one), "
           "quit.\n";
  }
  if (const auto reply = line == "board" ? spoken_board(round.board(), scheme())
                                         : look_text(word, rest, run_.match(), scheme())) {
    return *reply;
  }
  const auto cell = parse_move(line, scheme(), round.board());
  if (!cell) {
    return line.empty()
               ? ""
               : cell_error_line(line, cell.error(), scheme(), round.board().rules()) + "\n";
  }
  if (const auto refusal = run_.play(*cell)) {
    return puzzle_refusal_line(run_, *refusal, *cell, scheme()) + "\n";
  }
  return after_move();
}

std::string LinePuzzles::after_move() {
  const Match& match = run_.match();
  const auto sequel =
      sequel_line(names_of(match), match.round, match.round.moves().size() - 1, scheme());
  std::string text =
      step_line(match, match.round.steps().back(), scheme()) + "\n" + whole_line(sequel);
  const PuzzleRun::Phase phase = run_.phase();
  if (phase == PuzzleRun::Phase::Judging) {
    return text;
  }
  text += board_text();
  if (phase == PuzzleRun::Phase::Solving) {
    return text;
  }
  text += verdict_line(run_, scheme()) + "\n";
  run_.go_on();
  return text + (phase == PuzzleRun::Phase::Solved
                     ? "In a row at the first try: " + std::to_string(run_.streak()) + ".\n\n"
                     : "Try again.\n" + setting_text());
}

}  // namespace ttt::view
