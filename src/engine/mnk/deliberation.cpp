#include "mnk/deliberation.hpp"

#include <algorithm>
#include <functional>

#include "common/chances.hpp"
#include "common/games.hpp"
#include "common/memory.hpp"
#include "mnk/findings.hpp"
#include "mnk/selective.hpp"
#include "mnk/solver.hpp"

namespace ttt::engine {
namespace {

// Shares of the thinking time. Each says by when a stage must hand over to the next, so the time
// that one does not need goes to those after it. To move on an open board, the search has it all.

/// On an open board that is to be judged, the search goes first, being the likelier to find a win.
constexpr double search_share = 0.6;

/// The solver then gives up on the value, which leaves enough to choose by estimate or to judge
/// each move.
constexpr double solver_share = 0.7;

/// In an analysis the proofs are the point, and the rest serves only to pick the best of them.
constexpr double analysis_share = 0.9;

}  // namespace

Deliberation::Deliberation(const Board& board, const Limits& limits, std::uint64_t seed)
    : board_{board},
      limits_{limits},
      budget_{limits, board.rules()},
      findings_{std::make_unique<Findings>(board, limits, budget_, seed)} {}

Deliberation::~Deliberation() = default;

Bounds Deliberation::evaluate() {
  search_if_open(search_share);
  budget_.allow_until(1);
  findings_->study_value();
  return findings_->value();
}

Choice Deliberation::best_move() {
  search_if_open(1);
  if (findings_->is_tractable()) {
    budget_.allow_until(solver_share);
    findings_->study_moves(Findings::Goal::AnyWin, Scope::All);
  }
  const auto [cell, bounds] = findings_->verdict_on(choose());
  if (forecast_.line.empty() || forecast_.line.front() != cell) {
    forecast_.line = {cell};
  }
  return {cell, bounds, findings_->value(), {}, chances_within(bounds, estimate()), forecast_};
}

Choice Deliberation::best_move_except(const std::vector<Cell>& moves) {
  findings_->leave_out(moves);
  return best_move();
}

Choice Deliberation::explained_move() {
  Choice choice = best_move();
  choice.proof = proof_after(findings_->position().geometry().square_of(choice.cell));
  return choice;
}

Analysis Deliberation::analyze() {
  search_if_open(search_share);
  budget_.allow_until(solver_share);
  findings_->study_value();
  budget_.allow_until(analysis_share);
  findings_->study_pass();
  if (!findings_->is_tractable()) {  // Threats first, or the full search would leave them no time.
    findings_->study_moves(Findings::Goal::EveryMove, Scope::Threats);
  }
  findings_->study_moves(Findings::Goal::EveryMove, Scope::All);
  const Square best = choose();
  Analysis analysis{.value = findings_->value(),
                    .best = board_.rules().cell_at(best),
                    .proof = proof_after(best)};
  analysis.chances = chances_within(analysis.value, estimate());
  findings_->position().free_squares().for_each(
      [&](Square it) { analysis.moves.push_back(findings_->verdict_on(it)); });
  if (is_open(analysis.value)) {
    analysis.ranking = ranking_from(best);
  }
  return analysis;
}

Chances Deliberation::estimate() const {
  return estimated_chances(forecast_.score, mnk_calibration);
}

std::vector<Square> Deliberation::by_promise(std::vector<Square> squares) const {
  std::ranges::stable_sort(squares, std::greater{}, [&](Square square) {
    return promise(findings_->position(), square, board_.turn(), glance_weights());
  });
  return squares;
}

/// The best move, and then others that are not refuted, in the search's order as far as that goes.
std::vector<Cell> Deliberation::ranking_from(Square best) const {
  std::vector<Square> squares = by_promise(findings_->squares_where(is_unrefuted));
  squares.insert(squares.begin(), ranking_.begin(), ranking_.end());
  std::vector<Cell> cells{board_.rules().cell_at(best)};
  for (const Square square : squares) {
    const auto [cell, bounds] = findings_->verdict_on(square);
    if (cells.size() < moves_ranked && is_unrefuted(bounds) &&
        std::ranges::count(cells, cell) == 0) {
      cells.push_back(cell);
    }
  }
  return cells;
}

void Deliberation::search_if_open(double share) {
  if (!findings_->is_tractable()) {
    budget_.allow_until(share);
    search(findings_->squares_where(is_any));
  }
}

/// Ranks the squares by the selective search, which also proves some of them on the way.
void Deliberation::search(const std::vector<Square>& squares) {
  const gomoku::Result result = search_among(squares, board_, limits_, budget_);
  forecast_ = forecast_of(result, board_.rules(), budget_);
  ranking_.clear();
  for (const gomoku::RootMove& move : result.moves) {
    ranking_.push_back(move.square);
    findings_->accept(move);
  }
}

Proof Deliberation::proof_after(Square first) {
  const Bounds value = findings_->value();
  if (!is_win(value) && is_unrefuted(value)) {
    return {};
  }
  budget_.allow_overrun();
  std::vector<Cell> searched;
  if (!ranking_.empty()) {
    searched = gomoku::winning_line(*board_.play(board_.rules().cell_at(first)),
                                    is_win(value) ? board_.turn() : other(board_.turn()),
                                    transpositions_for(limits_, findings_->position().free_count()),
                                    budget_);
  }
  return findings_->proof_after(first, searched);
}

Square Deliberation::choose() {
  budget_.allow_until(1);
  if (const auto win = findings_->fastest_win()) {
    return *win;
  }
  // Any other move loses at once, whether or not there was time to prove it.
  const std::vector<Square> all = findings_->squares_where(is_any);
  if (const Threats threats = findings_->position().threats(other(board_.turn()));
      threats.count > 0 && std::ranges::count(all, threats.first) > 0) {
    return threats.first;
  }
  if (const std::vector<Square> safe = findings_->squares_where(is_safe); !safe.empty()) {
    return findings_->squares_where(may_win).empty() ? most_testing(safe) : most_promising(safe);
  }
  if (const std::vector<Square> left = findings_->squares_where(is_unrefuted); !left.empty()) {
    return most_promising(left);
  }
  return findings_->is_tractable() ? findings_->slowest_loss(by_promise(all)) : ranking_.front();
}

/// The drawing move that leaves the opponent the most replies that lose.
Square Deliberation::most_testing(const std::vector<Square>& draws) {
  Square best = by_promise(draws).front();
  int most_traps = 0;
  for (const Square square : draws) {
    if (const int traps = findings_->traps_after(square); traps > most_traps) {
      most_traps = traps;
      best = square;
    }
  }
  return best;
}

Square Deliberation::most_promising(const std::vector<Square>& squares) {
  if (squares.size() == 1) {
    return squares.front();
  }
  if (std::ranges::find_first_of(ranking_, squares) == ranking_.end()) {
    search(squares);
  }
  return *std::ranges::find_first_of(ranking_, squares);
}

}  // namespace ttt::engine
