// How a deliberation picks its move from what it has proved.

#include <algorithm>
#include <utility>

#include "ttt/engine/deliberation.hpp"
#include "ttt/engine/planner.hpp"

namespace ttt::engine {
namespace {

constexpr std::size_t sensible_moves = 64;
constexpr std::uint64_t nodes_per_trap = 2000;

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
  if (const std::vector<Square> safe = squares_where(is_safe); !safe.empty()) {
    return squares_where(may_win).empty() ? most_testing(safe) : most_promising(safe);
  }
  // When all the sensible moves lose, the others are unrefuted only for lack of time.
  std::vector<Square> sensible = by_promise(squares_where(is_any));
  sensible.resize(std::min(sensible.size(), sensible_moves));
  const bool has_hope = std::ranges::find_first_of(sensible, unrefuted) != sensible.end();
  return has_hope ? most_promising(unrefuted) : slowest_loss(sensible);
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
    const auto faster = win_within(moves, is_tractable() ? Scope::All : Scope::Threats);
    if (!faster) {
      break;
    }
    known = faster;
  }
  return known;
}

/// In slices, so that a move that is hard to refute cannot hide one that is easy to prove.
std::optional<Square> Deliberation::win_within(int moves, Scope scope) {
  const Question question{.attacker = mover_, .moves = moves - 1, .scope = scope};
  std::vector<Square> open = squares_where(may_win);
  for (auto nodes = first_slice; !open.empty() && !budget_.is_spent(); nodes = next_slice(nodes)) {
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

/// `holding` has the most promising move first, and keeps its order.
Square Deliberation::slowest_loss(std::vector<Square> holding) {
  Question question{
      .attacker = other(mover_), .moves = 1, .scope = is_tractable() ? Scope::All : Scope::Threats};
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
  ranking_ = Planner{position_, solver_, budget_, table_size_ / 4}.rank(squares, mover_);
  return ranking_.front();
}

std::vector<Square> Deliberation::by_promise(std::vector<Square> squares) const {
  std::ranges::stable_sort(squares, std::greater{}, [&](Square square) {
    return promise(position_, square, mover_, glance_weights());
  });
  return squares;
}

}  // namespace ttt::engine
