#include <unistd.h>

#include <tuple>

#include "commands/commands.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/os/locale.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/output.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::app {
namespace {

std::string status_of(const Board& board) {
  if (const auto winner = board.winner()) {
    return mark_words[*winner] + "-wins";
  }
  return board.is_over() ? "draw" : mark_words[board.turn()] + "-to-move";
}

std::string word_for(Bounds bounds) {
  return bounds.proved() ? value_words[bounds.at_least] : "unknown";
}

/// The result in words, for a person.
std::string verdict_text(const Board& board, const engine::Analysis& analysis, Scheme scheme) {
  const bool wins = analysis.value.at_least == Value::Win && !analysis.proof.line.empty();
  const Continuation line =
      engine::facts_along(board, wins ? analysis.proof.line : std::vector{analysis.best});
  const std::string best = label(analysis.best, scheme, board.rules());
  return view::sentences(
      {view::outlook_line(analysis.value, analysis.chances, board.turn()),
       text::format("{} should play {}.", symbol(board.turn()), best),
       view::plan_text("It", symbol(other(board.turn())), line, scheme, board.rules())});
}

}  // namespace

void print_analysis(const CommandLine& command, const Imported& game) {
  const Board& board = game.match.round.board();
  const Scheme scheme = scheme_for(board.rules(), game.scheme);
  const bool is_for_person = isatty(STDOUT_FILENO) != 0;
  std::string verdict = view::ending_line(board);
  std::string text = text::format("status: {}\n", status_of(board));
  if (!board.is_over()) {
    const auto name = [&](Cell cell) { return label(cell, Scheme::Coordinates, board.rules()); };
    const engine::Analysis analysis = engine::analyze(board, {command.settings.request.think});
    text += text::format("value: {}\nbest: {}\n", word_for(analysis.value), name(analysis.best));
    for (const engine::Verdict& move : analysis.moves) {
      if (move.bounds.proved() || !is_for_person) {
        text += text::format("{} {}\n", name(move.cell), word_for(move.bounds));
      }
    }
    const auto list = [&](const std::vector<Cell>& cells) {
      return view::in_order(cells, Scheme::Coordinates, board.rules()) + "\n";
    };
    if (const std::vector<Cell>& line = analysis.proof.line; !line.empty()) {
      text += text::format("line: {}length: {}\n", list(line), line.size());
    }
    text += analysis.ranking.empty() ? "" : "ranking: " + list(analysis.ranking);
    text += text::format("move: {}\nchances: {}\n", label(analysis.best, scheme, board.rules()),
                         analysis.chances);
    verdict = verdict_text(board, analysis, scheme);
  }
  if (board.rules().is_five_in_a_row()) {
    text += text::format("rule: {}\n", rule_words[board.rules().rule()]);
  }
  if (const std::vector<Cell> cells = forbidden_cells(board);
      !cells.empty() && board.turn() == Mark::X) {
    text +=
        text::format("forbidden: {}\n", view::in_order(cells, Scheme::Coordinates, board.rules()));
  }
  if (is_for_person) {
    text += text::format("\n{}{}\n", command.grid ? view::printed_board(board, scheme) + "\n" : "",
                         verdict);
  }
  view::print(text);
  if (!game.remark.empty()) {  // Standard output holds only the lines that a script expects.
    std::ignore = os::write_all(STDERR_FILENO, os::to_locale(game.remark + "\n"));
  }
}

void print_study(const CommandLine& command) {
  const Imported game = game_given(command);
  const Match& match = game.match;
  const Scheme scheme = scheme_for(match.terms.rules, game.scheme);
  const std::string aside = view::tree_text(match.round, game.tree, scheme);
  if (match.round.moves().empty()) {
    print_analysis(command, game);
    view::print(aside);
    return;
  }
  const Review review = engine::review(match.round, {command.settings.request.think});
  view::print(view::review_text(match, review, scheme, command.grid) + aside +
              (game.remark.empty() ? "" : game.remark + "\n"));
}

}  // namespace ttt::app
