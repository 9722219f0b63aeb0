#include "ttt/app/tasks.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/view/view.hpp"
#include "view/wording/wording.hpp"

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

}  // namespace

void print_analysis(const Options& options) {
  const Board& board = options.position;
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
  }
  view::print(text);
}

}  // namespace ttt::app
