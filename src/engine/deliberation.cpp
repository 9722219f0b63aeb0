#include "ttt/engine/deliberation.hpp"

#include <algorithm>

#include "ttt/engine/defence.hpp"
#include "ttt/engine/planner.hpp"

namespace ttt::engine {
namespace {

constexpr std::size_t planned_moves = 24;
constexpr std::uint64_t nodes_per_trap = 2000;

bool is_win(Bounds bounds) { return bounds.at_least == Value::Win; }
bool is_safe(Bounds bounds) { return bounds.at_least != Value::Loss; }
bool is_unrefuted(Bounds bounds) { return bounds.at_most != Value::Loss; }
bool may_win(Bounds bounds) { return bounds.at_most == Value::Win; }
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
    : mover_{board.turn()},
      position_{board},
      budget_{limits},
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

Verdict Deliberation::best_move() {
  if (is_tractable()) {
    budget_.allow_until(0.7);
    study_moves(Goal::AnyWin);
  } else {
    study_threats();
  }
  return verdict_on(choose());
}

Analysis Deliberation::analyze() {
  budget_.allow_until(0.9);
  study_moves(Goal::EveryMove);
  Analysis analysis{.value = {Value::Loss, Value::Loss}, .best = verdict_on(choose()).cell};
  position_.free_squares().for_each([&](Square square) {
    const Verdict& verdict = analysis.moves.emplace_back(verdict_on(square));
    analysis.value = {std::max(analysis.value.at_least, verdict.bounds.at_least),
                      std::max(analysis.value.at_most, verdict.bounds.at_most)};
  });
  return analysis;
}

/// Whether a full proof is worth trying: on a small board, or where few lines are left.
bool Deliberation::is_tractable() const {
  const auto is_quiet = [&](Mark mark) { return potential(position_, mark, Rules::max_cells) < 2; };
  return position_.free_count() <= 42 || std::ranges::all_of(both_marks, is_quiet);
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
bool Deliberation::proves_after(Square square, Question question, std::uint64_t nodes) {
  const Trial move{position_, square, mover_};
  question.to_move = other(mover_);
  return position_.has_won(question.attacker) ||
         (!budget_.is_spent() && solver_.answer(question, nodes) == true);
}

void Deliberation::study_moves(Goal goal) {
  const auto is_settled = [&] {
    return squares_where(is_open).empty() || (goal == Goal::AnyWin && is_win(whole_.bounds()));
  };
  for (auto nodes = first_slice; !is_settled() && !budget_.is_spent(); nodes = next_slice(nodes)) {
    // One win settles the position, so that gets a good share of each pass to itself.
    whole_.wins.advance(solver_, position_, nodes * candidates_.size() / 2);
    for (Candidate& candidate : candidates_) {
      if (is_open(bounds_of(candidate)) && !budget_.is_spent() &&
          !(goal == Goal::AnyWin && is_win(whole_.bounds()))) {
        const Trial move{position_, candidate.square, mover_};
        candidate.study.advance(solver_, position_, nodes);
      }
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
  const std::vector<Square> squares = promising_squares(position_, mover_, candidates_.size());
  for (auto nodes = first_slice; !budget_.is_spent(); nodes = next_slice(nodes)) {
    std::size_t survivors = 0;
    const std::uint64_t nodes_before = solver_.nodes();
    for (const Square square : squares) {
      Inquiry& loses = std::ranges::find(candidates_, square, &Candidate::square)->study.loses;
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

Square Deliberation::choose() {
  budget_.allow_until(1);
  if (const auto win = fastest_win()) {
    return *win;
  }
  // Any other move loses at once, whether or not there was time to prove it.
  if (const Threats threats = position_.threats(other(mover_)); threats.count > 0) {
    return threats.first;
  }
  const std::vector<Square> unrefuted = squares_where(is_unrefuted);
  if (unrefuted.empty()) {
    return slowest_loss();
  }
  const std::vector<Square> safe = squares_where(is_safe);
  if (safe.empty()) {
    return most_promising(unrefuted);
  }
  return squares_where(may_win).empty() ? most_testing(safe) : most_promising(safe);
}

std::optional<Square> Deliberation::fastest_win() {
  std::optional<Square> known;
  int longest = whole_.wins.answer() == true ? whole_.wins.proof().moves : 0;
  for (const Candidate& candidate : candidates_) {
    const int moves = candidate.wins_at_once ? 1 : candidate.study.wins.proof().moves + 1;
    if (is_win(bounds_of(candidate)) && (!known || moves < longest)) {
      known = candidate.square;
      longest = moves;
    }
  }
  // Slices again, so that a hard refutation cannot hide a win that the table already holds.
  const auto find_within = [&](int moves, Scope scope) {
    for (Candidate& candidate : candidates_) {
      const Question question{.attacker = mover_, .moves = moves - 1, .scope = scope};
      if (may_win(bounds_of(candidate)) &&
          proves_after(candidate.square, question, nodes_per_trap)) {
        candidate.study.wins.accept(question);
        known = candidate.square;
        return true;
      }
    }
    return false;
  };
  if (longest > 0 && !known) {
    find_within(longest, whole_.wins.proof().scope);
  }
  const Scope scope = is_tractable() ? Scope::All : Scope::Threats;
  while (known && longest > 1 && find_within(longest - 1, scope)) {
    --longest;
  }
  return known;
}

Square Deliberation::slowest_loss() {
  const Scope scope = is_tractable() ? Scope::All : Scope::Threats;
  std::vector<Square> holding = squares_where([](Bounds) { return true; });
  for (int moves = 1; moves <= position_.free_count(); ++moves) {
    std::vector<Square> longer = holding;
    std::erase_if(longer, [&](Square square) {
      return proves_after(square, {.attacker = other(mover_), .moves = moves, .scope = scope},
                          Budget::unlimited);
    });
    if (longer.size() <= 1 || budget_.is_spent()) {
      return by_promise(longer.empty() ? holding : longer).front();
    }
    holding = longer;
  }
  return holding.front();
}

/// The drawing move that leaves the opponent the most replies that lose.
Square Deliberation::most_testing(const std::vector<Square>& draws) {
  Square best = by_promise(draws).front();
  int most_traps = 0;
  for (const Square square : draws) {
    const Trial move{position_, square, mover_};
    int traps = 0;
    SquareSet{position_.free_squares()}.for_each([&](Square answer) {
      const Trial reply{position_, answer, other(mover_)};
      Inquiry punishment{mover_, mover_};
      if (!budget_.is_spent()) {
        punishment.advance(solver_, position_, nodes_per_trap);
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

Square Deliberation::most_promising(std::vector<Square> squares) {
  squares = by_promise(std::move(squares));
  squares.resize(std::min(squares.size(), planned_moves));
  if (squares.size() == 1) {
    return squares.front();
  }
  if (position_.free_count() == position_.geometry().rules().cell_count()) {
    return nearest_centre(position_.geometry().rules(), squares_where(is_unrefuted));
  }
  return Planner{position_, solver_, budget_, table_size_ / 4}.rank(squares, mover_).front();
}

std::vector<Square> Deliberation::by_promise(std::vector<Square> squares) const {
  std::ranges::stable_sort(squares, std::greater{}, [&](Square square) {
    return promise(position_, square, mover_, glance_weights());
  });
  return squares;
}

}  // namespace ttt::engine
