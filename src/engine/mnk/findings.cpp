#include "mnk/findings.hpp"

#include <algorithm>
#include <utility>

#include "coach/prover.hpp"
#include "common/memory.hpp"
#include "common/random.hpp"
#include "mnk/defence.hpp"

namespace ttt::engine {
namespace {

/// One win settles a position, so looking for it gets as many nodes as this many moves do.
constexpr std::size_t moves_worth_a_win = 24;
constexpr std::uint64_t nodes_per_trap = 2000;
constexpr int most_squares_for_exact_traps = 16;  ///< With more free, only threats count as traps.
constexpr std::uint64_t nodes_per_faster_win = 3200;  ///< For each move, on an open board.

}  // namespace

Findings::Findings(const Board& board, const Limits& limits, Budget& budget, std::uint64_t seed)
    : board_{board},
      mover_{board.turn()},
      position_{board},
      budget_{budget},
      solver_{position_, budget_, solver_table_size(limits, position_.free_count())},
      whole_{mover_, mover_} {
  for (const Cell cell : free_cells(board)) {
    candidates_.push_back({position_.geometry().square_of(cell), Inquiries{mover_, other(mover_)},
                           completes_line(board, cell, mover_)});
  }
  Random random{seed};
  candidates_ = shuffled(std::move(candidates_), random);
}

void Findings::leave_out(const std::vector<Cell>& moves) {
  std::erase_if(candidates_, [&](const Candidate& it) {
    return std::ranges::count(moves, board_.rules().cell_at(it.square)) > 0;
  });
}

bool Findings::is_tractable() const {
  const auto is_quiet = [&](Mark mark) { return potential(position_, mark, Rules::max_cells) < 2; };
  return position_.free_count() <= 49 || position_.win_length() <= 4 ||
         std::ranges::all_of(both_marks, is_quiet);
}

Bounds Findings::value() const {
  Bounds best{whole_.bounds().at_least, Value::Loss};
  for (const Candidate& candidate : candidates_) {
    const Bounds bounds = bounds_of(candidate);
    best = {std::max(best.at_least, bounds.at_least), std::max(best.at_most, bounds.at_most)};
  }
  return best;
}

Bounds Findings::bounds_of(const Candidate& candidate) const {
  if (candidate.wins_at_once) {
    return {Value::Win, Value::Win};
  }
  Bounds bounds = candidate.study.bounds();
  bounds.at_most = std::min(bounds.at_most, whole_.bounds().at_most);
  return bounds;
}

Verdict Findings::verdict_on(Square square) const {
  return {position_.geometry().rules().cell_at(square),
          bounds_of(*std::ranges::find(candidates_, square, &Candidate::square))};
}

Inquiries& Findings::inquiries_of(Square square) {
  return std::ranges::find(candidates_, square, &Candidate::square)->study;
}

std::vector<Square> Findings::squares_where(bool (*holds)(Bounds)) const {
  std::vector<Square> squares;
  for (const Candidate& candidate : candidates_) {
    if (holds(bounds_of(candidate))) {
      squares.push_back(candidate.square);
    }
  }
  return squares;
}

/// Asks about the position after a move, with the other side to move.
std::optional<bool> Findings::answer_after(Square square, Question question, std::uint64_t nodes) {
  const Trial move{position_, square, mover_};
  question.to_move = other(mover_);
  if (position_.has_won(mover_)) {
    return question.attacker == mover_;
  }
  return budget_.is_spent() ? std::nullopt : solver_.answer(question, nodes);
}

void Findings::study_value() {
  for (auto nodes = first_slice; is_open(value()) && !budget_.is_spent();
       nodes = next_slice(nodes)) {
    whole_.advance(solver_, position_, nodes);
  }
}

/// No move is worse than a pass. So if a pass would not lose, one proof serves for all the moves.
/// It gets no more nodes than the value has taken.
void Findings::study_pass() {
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

void Findings::study_moves(Goal goal, Scope widest) {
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

void Findings::accept(const gomoku::RootMove& move) {
  if (move.wins_in_plies) {
    inquiries_of(move.square).wins.accept({mover_, other(mover_), *move.wins_in_plies / 2});
  } else if (move.loses_in_plies) {
    inquiries_of(move.square)
        .loses.accept({other(mover_), other(mover_), *move.loses_in_plies / 2});
  }
}

std::optional<Square> Findings::fastest_win() {
  std::optional<Square> known;
  int longest = 0;
  if (const auto first = whole_.wins.first_move();
      first && inquiries_of(*first).wins.answer() != true) {
    Question rest = whole_.wins.proof();
    --rest.moves;
    inquiries_of(*first).wins.accept(rest);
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
std::optional<Square> Findings::win_within(int moves) {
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
        inquiries_of(square).wins.accept(question);
        return square;
      }
      if (!wins) {
        open.push_back(square);
      }
    }
  }
  return std::nullopt;
}

Square Findings::slowest_loss(std::vector<Square> holding) {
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

int Findings::traps_after(Square square) {
  const bool is_exact = position_.free_count() <= most_squares_for_exact_traps;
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
  return traps;
}

/// The proof is still in a table, so following it takes little time. The solver finds the shortest
/// line, but may not have the time for a win that only the search has found.
Proof Findings::proof_after(Square first, const std::vector<Cell>& searched) {
  const bool wins = is_win(value());
  const Cell cell = board_.rules().cell_at(first);
  const Board next = *board_.play(cell);
  const Inquiries& study = inquiries_of(first);
  Proof proof;
  if (!next.is_over()) {
    const int moves = (wins ? study.wins : study.loses).proof().moves;
    Prover prover{position_, solver_, budget_, is_tractable() ? Scope::All : Scope::Threats};
    proof = follow_win(prover, next, wins ? mover_ : other(mover_), moves);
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

}  // namespace ttt::engine
