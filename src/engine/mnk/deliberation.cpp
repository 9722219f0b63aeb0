#include "ttt/engine/deliberation.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "engine/coach/prover.hpp"
#include "engine/common/chances.hpp"
#include "engine/common/games.hpp"
#include "engine/common/memory.hpp"
#include "ttt/engine/defence.hpp"
#include "ttt/engine/planner.hpp"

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

/// One win settles a position, so looking for it gets as many nodes as this many moves do.
constexpr std::size_t moves_worth_a_win = 24;
constexpr std::uint64_t nodes_per_trap = 2000;
constexpr int most_squares_for_exact_traps = 16;  ///< With more free, only threats count as traps.
constexpr std::uint64_t nodes_per_faster_win = 3200;  ///< For each move, on an open board.

/// For the search's scores, from five in a row on 15x15.
constexpr Calibration mnk_calibration{230, 360, 560, 900, 1300, 2000};

bool is_win(Bounds bounds) { return bounds.at_least == Value::Win; }
bool is_safe(Bounds bounds) { return bounds.at_least != Value::Loss; }
bool is_unrefuted(Bounds bounds) { return bounds.at_most != Value::Loss; }
bool may_win(Bounds bounds) { return bounds.at_most == Value::Win; }
bool is_any(Bounds /*bounds*/) { return true; }
bool is_open(Bounds bounds) { return !bounds.proved(); }

/// On an empty board most squares look alike, but the middle leaves room to grow.
Square nearest_centre(const Rules& rules, const std::vector<Square>& squares) {
  return std::ranges::min(squares, {}, [&](Square square) {
    const Cell cell = rules.cell_at(square);
    const int distance = std::max(std::abs(2 * cell.row + 1 - rules.rows()),
                                  std::abs(2 * cell.column + 1 - rules.columns()));
    return std::max(distance, rules.rows() > 9 && rules.columns() > 9 ? 2 : 0);
  });
}

}  // namespace

Deliberation::Deliberation(const Board& board, const Limits& limits, std::uint64_t seed)
    : board_{board},
      mover_{board.turn()},
      limits_{limits},
      position_{board},
      budget_{limits, board.rules()},
      solver_{position_, budget_, solver_table_size(limits, position_.free_count())},
      whole_{mover_, mover_} {
  for (const Cell cell : free_cells(board)) {
    candidates_.push_back({position_.geometry().square_of(cell), Study{mover_, other(mover_)},
                           completes_line(board, cell, mover_)});
  }
  std::ranges::shuffle(candidates_, std::mt19937_64{seed});
}

Bounds Deliberation::evaluate() {
  if (!is_tractable()) {
    budget_.allow_until(search_share);
    search(squares_where(is_any));
    budget_.allow_until(1);
  }
  study_value();
  return value();
}

Choice Deliberation::best_move() {
  if (is_tractable()) {
    budget_.allow_until(solver_share);
    study_moves(Goal::AnyWin, Scope::All);
  } else {
    search(squares_where(is_any));
  }
  const Verdict verdict = verdict_on(choose());
  return {verdict.cell, verdict.bounds, value(), {}, chances_within(verdict.bounds, estimate())};
}

Choice Deliberation::best_move_except(const std::vector<Cell>& moves) {
  std::erase_if(candidates_, [&](const Candidate& it) {
    return std::ranges::count(moves, board_.rules().cell_at(it.square)) > 0;
  });
  return best_move();
}

Choice Deliberation::explained_move() {
  Choice choice = best_move();
  choice.proof = proof_after(position_.geometry().square_of(choice.cell));
  return choice;
}

Analysis Deliberation::analyze() {
  if (!is_tractable()) {
    budget_.allow_until(search_share);
    search(squares_where(is_any));
  }
  budget_.allow_until(solver_share);
  study_value();
  budget_.allow_until(analysis_share);
  study_pass();
  if (!is_tractable()) {  // Threats first, or the full search would leave no time for them.
    study_moves(Goal::EveryMove, Scope::Threats);
  }
  study_moves(Goal::EveryMove, Scope::All);
  const Square best = choose();
  Analysis analysis{.value = value(), .best = verdict_on(best).cell, .proof = proof_after(best)};
  analysis.chances = chances_within(analysis.value, estimate());
  position_.free_squares().for_each([&](Square it) { analysis.moves.push_back(verdict_on(it)); });
  const std::vector<Square> others = by_promise(squares_where(is_unrefuted));
  ranking_.insert(ranking_.begin(), best);
  ranking_.insert(ranking_.end(), others.begin(), others.end());
  for (const Square square : is_open(analysis.value) ? ranking_ : std::vector<Square>{}) {
    const auto [cell, bounds] = verdict_on(square);
    if (analysis.ranking.size() < moves_ranked && (square == best || is_unrefuted(bounds)) &&
        std::ranges::count(analysis.ranking, cell) == 0) {
      analysis.ranking.push_back(cell);
    }
  }
  return analysis;
}

/// Whether a full proof is worth trying: with few cells, short lines, or few lines left. Any other
/// board is "open".
bool Deliberation::is_tractable() const {
  const auto is_quiet = [&](Mark mark) { return potential(position_, mark, Rules::max_cells) < 2; };
  return position_.free_count() <= 49 || position_.win_length() <= 4 ||
         std::ranges::all_of(both_marks, is_quiet);
}

Bounds Deliberation::value() const {
  Bounds best{whole_.bounds().at_least, Value::Loss};
  for (const Candidate& candidate : candidates_) {
    const Bounds bounds = bounds_of(candidate);
    best = {std::max(best.at_least, bounds.at_least), std::max(best.at_most, bounds.at_most)};
  }
  return best;
}

Chances Deliberation::estimate() const { return estimated_chances(score_, mnk_calibration); }

Bounds Deliberation::bounds_of(const Candidate& candidate) const {
  if (candidate.wins_at_once) {
    return {Value::Win, Value::Win};
  }
  Bounds bounds = candidate.study.bounds();
  bounds.at_most = std::min(bounds.at_most, whole_.bounds().at_most);
  return bounds;
}

Verdict Deliberation::verdict_on(Square square) const {
  return {position_.geometry().rules().cell_at(square),
          bounds_of(*std::ranges::find(candidates_, square, &Candidate::square))};
}

Study& Deliberation::study_of(Square square) {
  return std::ranges::find(candidates_, square, &Candidate::square)->study;
}

std::vector<Square> Deliberation::squares_where(bool (*holds)(Bounds)) const {
  std::vector<Square> squares;
  for (const Candidate& candidate : candidates_) {
    if (holds(bounds_of(candidate))) {
      squares.push_back(candidate.square);
    }
  }
  return squares;
}

std::vector<Square> Deliberation::by_promise(std::vector<Square> squares) const {
  std::ranges::stable_sort(squares, std::greater{}, [&](Square square) {
    return promise(position_, square, mover_, glance_weights());
  });
  return squares;
}

/// Asks about the position after a move, with the other side to move.
std::optional<bool> Deliberation::answer_after(Square square, Question question,
                                               std::uint64_t nodes) {
  const Trial move{position_, square, mover_};
  question.to_move = other(mover_);
  if (position_.has_won(mover_)) {
    return question.attacker == mover_;
  }
  return budget_.is_spent() ? std::nullopt : solver_.answer(question, nodes);
}

void Deliberation::study_value() {
  for (auto nodes = first_slice; is_open(value()) && !budget_.is_spent();
       nodes = next_slice(nodes)) {
    whole_.advance(solver_, position_, nodes);
  }
}

/// No move is worse than a pass. So if a pass would not lose, one proof serves for all the moves.
/// It gets no more nodes than the value has taken.
void Deliberation::study_pass() {
  if (value().proved() != Value::Draw || budget_.is_spent()) {
    return;
  }
  Inquiry after_pass{other(mover_), other(mover_)};
  after_pass.advance(solver_, position_, solver_.nodes());
  if (after_pass.answer() == false) {
    for (Candidate& candidate : candidates_) {
      candidate.study.loses.rule_out();
    }
  }
}

void Deliberation::study_moves(Goal goal, Scope widest) {
  const auto goes_on = [&] {
    return !budget_.is_spent() && !(goal == Goal::AnyWin && is_win(value()));
  };
  for (auto nodes = first_slice; goes_on() && !squares_where(is_open).empty();
       nodes = next_slice(nodes)) {
    const std::uint64_t nodes_before = solver_.nodes();
    if (goal == Goal::AnyWin && std::ssize(candidates_) == position_.free_count()) {
      whole_.wins.advance(solver_, position_,
                          nodes * std::min(candidates_.size() / 2, moves_worth_a_win), widest);
    }
    for (Candidate& candidate : candidates_) {
      if (!may_win(whole_.bounds())) {
        candidate.study.wins.rule_out();
      }
      if (is_open(bounds_of(candidate)) && goes_on()) {
        const Trial move{position_, candidate.square, mover_};
        candidate.study.advance(solver_, position_, nodes, widest);
      }
    }
    if (solver_.nodes() == nodes_before) {
      return;  // This scope has nothing more to find.
    }
  }
}

/// Ranks the squares by the selective search, and takes over what it proves on the way.
void Deliberation::search(const std::vector<Square>& squares) {
  const gomoku::Settings settings{.max_plies = limits_.depth.value_or(Rules::max_cells),
                                  .stops_when_forced = limits_.stops_when_forced};
  const gomoku::Result result = gomoku::search(
      board_.state(),
      board_.mark_count() == 0 ? std::vector{nearest_centre(board_.rules(), squares)} : squares,
      transpositions_for(limits_, position_.free_count()), budget_, settings);
  score_ = result.score;
  ranking_.clear();
  for (const gomoku::RootMove& move : result.moves) {
    ranking_.push_back(move.square);
    Study& study = study_of(move.square);
    if (move.wins_in_plies) {
      study.wins.accept({mover_, other(mover_), *move.wins_in_plies / 2});
    } else if (move.loses_in_plies) {
      study.loses.accept({other(mover_), other(mover_), *move.loses_in_plies / 2});
    }
  }
}

/// The proof is still in a table, so following it takes little time. The solver finds the shortest
/// line, but may not have the time for a win that only the search has found.
Proof Deliberation::proof_after(Square first) {
  const bool wins = is_win(value());
  if (!wins && is_unrefuted(value())) {
    return {};
  }
  const Cell cell = position_.geometry().rules().cell_at(first);
  const Board next = *board_.play(cell);
  const Mark winner = wins ? mover_ : other(mover_);
  const Study& study = study_of(first);
  Proof proof;
  if (!next.is_over()) {
    budget_.allow_overrun();
    const int moves = (wins ? study.wins : study.loses).proof().moves;
    const std::vector<Cell> searched =
        ranking_.empty()
            ? std::vector<Cell>{}
            : gomoku::winning_line(next, winner,
                                   transpositions_for(limits_, position_.free_count()), budget_);
    Prover prover{position_, solver_, budget_, is_tractable() ? Scope::All : Scope::Threats};
    proof = follow_win(prover, next, winner, moves);
    prover.set_position(board_);
    if (proof.line.empty() && !searched.empty()) {
      proof = {std::max(moves, static_cast<int>(searched.size() + 1) / 2), searched};
    }
  }
  if (next.is_over() || !proof.line.empty()) {
    proof.line.insert(proof.line.begin(), cell);
  }
  proof.moves += wins ? 1 : 0;
  return proof;
}

Square Deliberation::choose() {
  budget_.allow_until(1);
  if (const auto win = fastest_win()) {
    return *win;
  }
  // Any other move loses at once, whether or not there was time to prove it.
  if (const Threats threats = position_.threats(other(mover_));
      threats.count > 0 && std::ranges::count(candidates_, threats.first, &Candidate::square) > 0) {
    return threats.first;
  }
  if (const std::vector<Square> safe = squares_where(is_safe); !safe.empty()) {
    return squares_where(may_win).empty() ? most_testing(safe) : most_promising(safe);
  }
  const std::vector<Square> unrefuted = squares_where(is_unrefuted);
  return unrefuted.empty() ? slowest_loss() : most_promising(unrefuted);
}

std::optional<Square> Deliberation::fastest_win() {
  std::optional<Square> known;
  int longest = 0;
  if (const auto first = whole_.wins.first_move();
      first && study_of(*first).wins.answer() != true) {
    Question rest = whole_.wins.proof();
    --rest.moves;
    study_of(*first).wins.accept(rest);
  }
  for (const Candidate& candidate : candidates_) {
    const int moves = candidate.wins_at_once ? 1 : candidate.study.wins.proof().moves + 1;
    if (is_win(bounds_of(candidate)) && (!known || moves < longest)) {
      known = candidate.square;
      longest = moves;
    }
  }
  for (int moves = longest - 1; known && moves > 0; --moves) {
    const auto faster = win_within(moves);
    if (!faster) {
      break;
    }
    known = faster;
  }
  return known;
}

/// In slices, so that a move that is hard to refute cannot hide one that is easy to prove.
std::optional<Square> Deliberation::win_within(int moves) {
  const bool is_exact = is_tractable();
  const Question question{
      .attacker = mover_, .moves = moves - 1, .scope = is_exact ? Scope::All : Scope::Threats};
  const std::uint64_t last_slice = is_exact ? Budget::unlimited : nodes_per_faster_win;
  std::vector<Square> open = squares_where(may_win);
  for (auto nodes = first_slice; !open.empty() && !budget_.is_spent() && nodes <= last_slice;
       nodes = next_slice(nodes)) {
    for (const Square square : std::exchange(open, {})) {
      const auto wins = answer_after(square, question, nodes);
      if (wins == true) {
        study_of(square).wins.accept(question);
        return square;
      }
      if (!wins) {
        open.push_back(square);
      }
    }
  }
  return std::nullopt;
}

Square Deliberation::slowest_loss() {
  if (!is_tractable()) {
    return ranking_.front();
  }
  std::vector<Square> holding = by_promise(squares_where(is_any));
  Question question{.attacker = other(mover_), .moves = 1};
  for (; holding.size() > 1 && question.moves <= position_.free_count() && !budget_.is_spent();
       ++question.moves) {
    const Square last_resort = holding.front();
    std::erase_if(holding, [&](Square square) {
      return answer_after(square, question, Budget::unlimited) == true;
    });
    if (holding.empty()) {
      return last_resort;
    }
  }
  return holding.front();
}

/// The drawing move that leaves the opponent the most replies that lose.
Square Deliberation::most_testing(const std::vector<Square>& draws) {
  Square best = by_promise(draws).front();
  int most_traps = 0;
  const bool is_exact = position_.free_count() <= most_squares_for_exact_traps;
  for (const Square square : draws) {
    const Trial move{position_, square, mover_};
    int traps = 0;
    SquareSet{position_.free_squares()}.for_each([&](Square answer) {
      const Trial reply{position_, answer, other(mover_)};
      Inquiry punishment{mover_, mover_};
      if (!budget_.is_spent()) {
        punishment.advance(solver_, position_, is_exact ? nodes_per_trap : first_slice,
                           is_exact ? Scope::All : Scope::Threats);
      }
      traps += punishment.answer() == true ? 1 : 0;
    });
    if (traps > most_traps) {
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
