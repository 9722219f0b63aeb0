#include "mnk/inquiry.hpp"

#include <algorithm>

namespace ttt::engine {
namespace {

constexpr int max_threat_depth = 20;

/// With fewer, the exact search is done before the other has its table.
constexpr int fewest_squares_for_draw_prover = 17;

}  // namespace

void Inquiry::advance(Solver& solver, const Position& position, std::uint64_t nodes, Scope widest) {
  const int moves_left = (position.free_count() + 1) / 2;
  const int threat_limit = std::min(moves_left, max_threat_depth);
  if (widest != Scope::All) {
    deepen(solver, Scope::Threats, threat_depth_, threat_limit, nodes);
    return;
  }
  // A win shows soonest at a small depth. A draw shows only at the greatest, and costs the most.
  deepen(solver, Scope::Threats, threat_depth_, threat_limit, nodes / 4);
  deepen(solver, Scope::All, full_depth_, moves_left - 1, nodes / 8);
  const bool is_large = position.free_count() >= fewest_squares_for_draw_prover;
  if (!answer_ && is_large && solver.rules_out_win(attacker_, to_move_, nodes / 2)) {
    answer_ = false;
  }
  if (!answer_) {
    proof_ = {attacker_, to_move_, moves_left};
    conclude(solver, solver.answer(proof_, nodes));
  }
}

/// The move is taken at once, since later there may be no time to find it again.
void Inquiry::conclude(const Solver& solver, std::optional<bool> answer) {
  answer_ = answer;
  if (answer == true && attacker_ == to_move_) {
    first_move_ = solver.winning_move(attacker_);
  }
}

void Inquiry::deepen(Solver& solver, Scope scope, int& depth, int max_depth, std::uint64_t nodes) {
  const std::uint64_t last_node = solver.nodes() + nodes;
  for (; !answer_ && depth <= max_depth && solver.nodes() < last_node; ++depth) {
    proof_ = {attacker_, to_move_, depth, scope};
    const auto wins = solver.answer(proof_, last_node - solver.nodes());
    if (!wins) {
      return;
    }
    if (*wins) {
      conclude(solver, true);
    }
  }
}

void Inquiries::advance(Solver& solver, const Position& position, std::uint64_t nodes,
                        Scope widest) {
  wins.advance(solver, position, nodes, widest);
  if (wins.answer() == true) {
    loses.rule_out();
  }
  loses.advance(solver, position, nodes, widest);
  if (loses.answer() == true) {
    wins.rule_out();
  }
}

Bounds Inquiries::bounds() const {
  if (wins.answer() == true) {
    return {Value::Win, Value::Win};
  }
  if (loses.answer() == true) {
    return {Value::Loss, Value::Loss};
  }
  return {loses.answer() ? Value::Draw : Value::Loss, wins.answer() ? Value::Draw : Value::Win};
}

}  // namespace ttt::engine
