#include <unistd.h>

#include "app/commands/commands.hpp"
#include "app/match/saved.hpp"
#include "engine/coach/facts.hpp"
#include "record/history.hpp"
#include "ttt/app/tasks.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/view/printed_board.hpp"
#include "ttt/view/view.hpp"
#include "view/line/review_text.hpp"
#include "view/wording/coach.hpp"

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

/// For a person, who would otherwise have to scroll back through a line for each cell.
std::string verdict_text(const Board& board, const engine::Analysis& analysis, Scheme scheme) {
  const std::string best = label(analysis.best, scheme, board.rules());
  return view::sentences(
      {view::outlook_line(analysis.value, analysis.chances, board.turn()),
       symbol(board.turn()) + " should play " + best + ".",
       view::fact_line("It", symbol(other(board.turn())), engine::fact_of(board, analysis.best),
                       scheme, board.rules())});
}

}  // namespace

void print_analysis(const Options& options) {
  const Board& board = options.position;
  const Scheme scheme = scheme_for(board.rules(), options.plan.scheme);
  std::string verdict = view::ending_line(board);
  std::string text = "status: " + status_of(board) + "\n";
  if (!board.is_over()) {
    const auto name = [&](Cell cell) { return label(cell, Scheme::Coordinates, board.rules()); };
    const engine::Analysis analysis = engine::analyze(board, {options.plan.think});
    text += "value: " + word_for(analysis.value) + "\nbest: " + name(analysis.best) + "\n";
    for (const engine::Verdict& move : analysis.moves) {
      text += name(move.cell) + " " + word_for(move.bounds) + "\n";
    }
    const auto list = [&](const std::vector<Cell>& cells) {
      return view::in_order(cells, Scheme::Coordinates, board.rules()) + "\n";
    };
    if (const std::vector<Cell>& line = analysis.proof.line; !line.empty()) {
      text += "line: " + list(line) + "length: " + std::to_string(line.size()) + "\n";
    }
    text += analysis.ranking.empty() ? "" : "ranking: " + list(analysis.ranking);
    text += "move: " + label(analysis.best, scheme, board.rules()) +
            "\nchances: " + std::to_string(analysis.chances) + "\n";
    verdict = verdict_text(board, analysis, scheme);
  }
  if (isatty(STDOUT_FILENO) != 0) {
    text += "\n" + (options.grid ? view::printed_board(board, scheme) + "\n" : "") + verdict + "\n";
  }
  view::print(text);
}

void print_study(const Options& options) {
  const Match match =
      options.game
          ? *options.game
          : or_throw(record::past_round(options.file.value(), options.round.value_or(1))).match;
  Options asked = options;
  asked.position = match.round.board();
  if (match.round.moves().empty()) {
    print_analysis(asked);
    return;
  }
  const Scheme scheme = options.file ? view::menu_scheme(match.terms.rules, options.plan.scheme)
                                     : scheme_for(match.terms.rules, options.plan.scheme);
  view::print(view::review_text(match, engine::review(match.round, {options.plan.think}), scheme,
                                options.grid));
}

}  // namespace ttt::app
