#include "ttt/engine/deliberation.hpp"

#include <algorithm>
#include <random>

#include "engine/players.hpp"
#include "engine/prover.hpp"
#include "ttt/engine/defence.hpp"

namespace ttt::engine {

Deliberation::Deliberation(const Board& board, const Limits& limits, std::uint64_t seed)
    : board_{board},
      mover_{board.turn()},
      position_{board},
      budget_{limits, board.rules()},
      table_size_{table_size(limits.think, position_.free_count())},
      solver_{position_, budget_, table_size_},
      whole_{mover_, mover_} {
  for (const Cell cell : free_cells(board)) {
    candidates_.push_back({position_.geometry().square_of(cell), Study{mover_, other(mover_)},
                           completes_line(board, cell, mover_)});
  }
  std::ranges::shuffle(candidates_, std::mt19937_64{seed});
}

Bounds Deliberation::evaluate() {
  for (auto nodes = first_slice; is_open(whole_.bounds()) && !budget_.is_spent();
       nodes = next_slice(nodes)) {
    whole_.advance(solver_, position_, nodes);
  }
  return whole_.bounds();
}

Choice Deliberation::best_move() {
  if (is_tractable()) {
    budget_.allow_until(0.7);
    study_moves(Goal::AnyWin, Scope::All);
  } else {
    study_threats();
  }
  const Verdict verdict = verdict_on(choose());
  return {verdict.cell, verdict.bounds, value()};
}

Choice Deliberation::explained_move() {
  Choice choice = best_move();
  choice.proof = proof_after(position_.geometry().square_of(choice.cell));
  return choice;
}

/// The proof is still in the solver's table, so following it takes little time.
Proof Deliberation::proof_after(Square first) {
  const bool wins = is_win(value());
  if (!wins && is_unrefuted(value())) {
    return {};
  }
  const Cell cell = position_.geometry().rules().cell_at(first);
  const Board next = *board_.play(cell);
  const Study& study = study_of(first);
  Proof proof;
  if (!next.is_over()) {
    budget_.allow_overrun();
    Prover prover{position_, solver_, budget_, is_tractable() ? Scope::All : Scope::Threats};
    proof = follow_win(prover, next, wins ? mover_ : other(mover_),
                       (wins ? study.wins : study.loses).proof().moves);
    prover.set_position(board_);
  }
  if (next.is_over() || !proof.line.empty()) {
    proof.line.insert(proof.line.begin(), cell);
  }
  proof.moves += wins ? 1 : 0;
  return proof;
}

Analysis Deliberation::analyze() {
  if (!is_tractable()) {  // Threats first, or the full search would leave no time for them.
    budget_.allow_until(0.7);
    study_moves(Goal::EveryMove, Scope::Threats);
  }
  budget_.allow_until(0.9);
  study_moves(Goal::EveryMove, Scope::All);
  const Square best = choose();
  Analysis analysis{.best = verdict_on(best).cell, .proof = proof_after(best)};
  analysis.value = value();
  position_.free_squares().for_each([&](Square it) { analysis.moves.push_back(verdict_on(it)); });
  const std::vector<Square> others = by_promise(squares_where(is_unrefuted));
  ranking_.insert(ranking_.begin(), best);
  ranking_.insert(ranking_.end(), others.begin(), others.end());
  for (const Square square : is_open(analysis.value) ? ranking_ : std::vector<Square>{}) {
    const Cell cell = verdict_on(square).cell;
    if (analysis.ranking.size() < moves_ranked && std::ranges::count(analysis.ranking, cell) == 0) {
      analysis.ranking.push_back(cell);
    }
  }
  return analysis;
}

/// Whether a full proof is worth trying: with few cells, short lines, or few lines left.
bool Deliberation::is_tractable() const {
  const auto is_quiet = [&](Mark mark) { return potential(position_, mark, Rules::max_cells) < 2; };
  return position_.free_count() <= 42 || position_.win_length() <= 4 ||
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

void Deliberation::study_moves(Goal goal, Scope widest) {
  const auto goes_on = [&] {
    return !budget_.is_spent() && !(goal == Goal::AnyWin && is_win(whole_.bounds()));
  };
  for (auto nodes = first_slice; goes_on() && !squares_where(is_open).empty();
       nodes = next_slice(nodes)) {
    const std::uint64_t nodes_before = solver_.nodes();
    // One win settles the position, so that gets a good share of each pass to itself.
    whole_.wins.advance(solver_, position_, nodes * std::min(candidates_.size() / 2, planned_moves),
                        widest);
    for (Candidate& candidate : candidates_) {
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

/// On a large board: looks for a win by threats, and then for the moves that would allow one.
void Deliberation::study_threats() {
  budget_.allow_until(0.2);
  whole_.wins.advance(solver_, position_, Budget::unlimited, Scope::Threats);
  if (is_win(whole_.bounds())) {
    return;
  }
  budget_.allow_until(0.3);
  Inquiry after_pass{other(mover_), other(mover_)};
  after_pass.advance(solver_, position_, Budget::unlimited, Scope::Threats);
  if (after_pass.answer() != true) {
    return;  // If a pass is safe, so is every move.
  }
  budget_.allow_until(0.65);
  const std::vector<Square> squares = by_promise(squares_where(is_any));
  for (auto nodes = first_slice; !budget_.is_spent(); nodes = next_slice(nodes)) {
    std::size_t survivors = 0;
    const std::uint64_t nodes_before = solver_.nodes();
    for (const Square square : squares) {
      Inquiry& loses = study_of(square).loses;
      if (survivors < planned_moves && !budget_.is_spent()) {
        const Trial move{position_, square, mover_};
        loses.advance(solver_, position_, nodes, Scope::Threats);
      }
      survivors += loses.answer() == true ? 0U : 1U;
    }
    if (survivors <= 1 || solver_.nodes() == nodes_before) {
      return;
    }
  }
}

}  // namespace ttt::engine
