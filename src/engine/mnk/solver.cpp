#include "mnk/solver.hpp"

#include <algorithm>

#include "mnk/defence.hpp"
#include "mnk/draws/draw_prover.hpp"
#include "mnk/forcing_moves.hpp"

namespace ttt::engine {
namespace {

/// Each missing mark halves a line's weight, as in the potential. Lines that cannot be completed in
/// the moves left weigh nothing, so a square on none of the others is never tried: it is a pass,
/// and no pass is better than a move.
GapWeights halving(int reach, std::uint32_t scale) {
  GapWeights weights{};
  for (int gap = 1; gap <= std::min(reach, Rules::max_side); ++gap) {
    weights[static_cast<std::size_t>(gap)] = scale << static_cast<unsigned>(std::max(0, 8 - gap));
  }
  return weights;
}

Weights attack_weights(int moves) { return {halving(moves, 3), halving(moves - 1, 1)}; }
Weights defence_weights(int moves) { return {halving(moves, 1), halving(moves, 1)}; }

/// Adds one step of a winning chain, which stands on the board, to the squares that could stop it.
/// Besides the step's own, those are where one more mark would make the reply a threat itself.
void add_step(const Position& position, Forcing step, Mark defender, SquareSet& zone) {
  zone.insert(step.move);
  zone.insert(step.reply);
  for (const Line line : position.geometry().lines_through(step.reply)) {
    if (position.gap(line, defender) <= 2) {
      position.add_free_squares(line, zone);
    }
  }
}

}  // namespace

Solver::Solver(Position& position, Budget& budget, std::size_t table_size)
    : position_{position}, budget_{budget}, table_{table_size} {}

std::optional<bool> Solver::answer(const Question& question, std::uint64_t nodes) {
  scope_ = question.scope;
  const bool attacking = question.to_move == question.attacker;
  const int moves = std::min(question.moves, (position_.free_count() + (attacking ? 1 : 0)) / 2);
  return budget_.attempt(nodes, [&] {
    return attacking ? attack(question.attacker, moves) : defend(question.attacker, moves);
  });
}

bool Solver::rules_out_win(Mark attacker, Mark to_move, std::uint64_t nodes) {
  if (static_cast<std::size_t>(position_.free_count()) > draws::mask_bits) {
    return false;
  }
  if (!draw_prover_) {
    draw_prover_ =
        std::make_shared<draws::DrawProver>(budget_, std::max<std::size_t>(table_.size() / 4, 1));
  }
  const auto prove = [&] { return draw_prover_->rules_out_win(position_, attacker, to_move); };
  return budget_.attempt(nodes, prove) == true;
}

Square Solver::winning_move(Mark attacker) const {
  for (const Mark mark : {attacker, other(attacker)}) {
    if (const Threats threats = position_.threats(mark); threats.count > 0) {
      return threats.first;
    }
  }
  const PositionKey key = key_for(attacker, attacker);
  return best_of(table_.find(key.hash), key).value();
}

/// The attacker is to move, and one move that wins in time is enough.
bool Solver::attack(Mark attacker, int moves) {
  budget_.tick();
  if (position_.open_lines(attacker, 1) > 0) {
    return moves >= 1;
  }
  const Threats counter = position_.threats(other(attacker));
  if (moves < 2 || counter.count > 1 || potential_defends(position_, attacker, moves, true)) {
    return false;
  }
  if (counter.count == 1) {
    const Trial block{position_, counter.first, attacker};
    return defend(attacker, moves - 1);
  }
  const PositionKey key = key_for(attacker, attacker);
  const Facts facts = table_.find(key.hash);
  if (const auto known = facts.settle(moves, scope_)) {
    return *known;
  }
  if (wins_by_chain(attacker, moves)) {
    return remember(key, moves, scope_, true, chain_start_);
  }
  if (moves == 2 || (scope_ == Scope::All && pairing_defends(position_, attacker, moves))) {
    return remember(key, moves, Scope::All, false);  // A win in two would be a chain.
  }
  SquareSet squares;
  if (scope_ == Scope::All) {
    squares = position_.free_squares();
  } else {
    position_.add_free_squares(attacker, 2, squares);
    position_.add_free_squares(attacker, 3, squares);
  }
  MoveQueue queue{position_, squares, attacker, attack_weights(moves), best_of(facts, key)};
  while (const auto square = queue.next()) {
    const Trial move{position_, *square, attacker};
    if (defend(attacker, moves - 1)) {
      return remember(key, moves, scope_, true, square);
    }
  }
  return remember(key, moves, scope_, false);
}

/// The defender is to move, and every reply must lose in time. Returns whether the attacker wins.
bool Solver::defend(Mark attacker, int moves) {
  budget_.tick();
  const Mark defender = other(attacker);
  if (position_.open_lines(defender, 1) > 0 ||
      potential_defends(position_, attacker, moves, false)) {
    return false;
  }
  const Threats threats = position_.threats(attacker);
  if (threats.count > 1) {
    return true;
  }
  if (threats.count == 1) {
    const Trial block{position_, threats.first, defender};
    return attack(attacker, moves);
  }
  if (moves > 2 && wins_by_chain(defender, 2)) {
    return false;  // A fork of its own comes first.
  }
  const PositionKey key = key_for(attacker, defender);
  const Facts facts = table_.find(key.hash);
  if (const auto known = facts.settle(moves, scope_)) {
    return *known;
  }
  const auto zone = defences(attacker, moves);
  if (!zone && scope_ != Scope::All) {
    return false;
  }
  MoveQueue queue{position_, zone ? *zone : position_.free_squares(), defender,
                  defence_weights(moves), best_of(facts, key)};
  while (const auto square = queue.next()) {
    const Trial move{position_, *square, defender};
    if (!attack(attacker, moves)) {
      return remember(key, moves, scope_, false, square);
    }
  }
  return remember(key, moves, scope_, true);
}

bool Solver::wins_by_chain(Mark attacker, int moves) { return chain(attacker, moves, nullptr); }

std::optional<SquareSet> Solver::defences(Mark attacker, int moves) {
  SquareSet zone;
  if (!chain(attacker, moves, &zone)) {
    return std::nullopt;
  }
  position_.add_free_squares(other(attacker), 2, zone);  // A threat of its own gains a move.
  return zone;
}

/// The attacker has no line to complete at once.
bool Solver::chain(Mark attacker, int moves, SquareSet* zone) {
  if (moves < 2 || position_.open_lines(attacker, 2) == 0) {
    return false;
  }
  budget_.tick();
  const Mark defender = other(attacker);
  const Threats counter = position_.threats(defender);
  if (counter.count > 1) {
    return false;
  }
  const ForcingMoves forcing{position_, attacker,
                             counter.count == 1 ? std::optional{counter.first} : std::nullopt};
  if (forcing.fork()) {
    for (const Square square : *forcing.fork()) {
      if (zone != nullptr) {
        zone->insert(square);
      }
    }
    chain_start_ = forcing.fork()->front();
    return true;
  }
  if (moves < 3 || forcing.all().empty()) {
    return false;
  }
  // A stored win is no use here, since it does not say which squares it took.
  const PositionKey key = key_for(attacker, attacker);
  if (table_.find(key.hash).fails_within[static_cast<std::size_t>(Scope::Chains)] >= moves) {
    return false;
  }
  for (const Forcing step : forcing.all()) {
    const Trial move{position_, step.move, attacker};
    const Trial reply{position_, step.reply, defender};
    if (chain(attacker, moves - 1, zone)) {
      if (zone != nullptr) {
        add_step(position_, step, defender, *zone);
      }
      chain_start_ = step.move;
      return true;
    }
  }
  return remember(key, moves, Scope::Chains, false);
}

std::optional<bool> Solver::Facts::settle(int moves, Scope scope) const {
  if (wins_within != 0 && wins_within <= moves) {
    return true;
  }
  return fails_within[static_cast<std::size_t>(scope)] >= moves ? std::optional{false}
                                                                : std::nullopt;
}

PositionKey Solver::key_for(Mark attacker, Mark to_move) const {
  constexpr PerMark<PerMark<std::uint64_t>> salts{{0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F},
                                                  {0x165667B19E3779F9, 0xD6E8FEB86659FD93}};
  PositionKey key = position_.key();
  key.hash ^= salts[attacker][to_move];
  return key;
}

std::optional<Square> Solver::best_of(const Facts& facts, const PositionKey& key) const {
  if (facts.best == 0) {
    return std::nullopt;
  }
  return position_.geometry().origin(static_cast<Square>(facts.best - 1), key.symmetry);
}

/// Returns `wins`, so that a search can store and return its result in one step.
bool Solver::remember(const PositionKey& key, int moves, Scope scope, bool wins,
                      std::optional<Square> best) {
  Facts facts = table_.find(key.hash);
  const auto depth = static_cast<std::uint8_t>(moves);
  if (wins) {
    facts.wins_within = depth;
  }
  // What fails with a wide choice of moves fails with a narrower one.
  for (std::size_t narrower = 0; !wins && narrower <= static_cast<std::size_t>(scope); ++narrower) {
    facts.fails_within[narrower] = std::max(facts.fails_within[narrower], depth);
  }
  if (best) {
    facts.best = static_cast<std::uint16_t>(position_.geometry().image(*best, key.symmetry) + 1);
  }
  table_.store(key.hash, facts);
  return wins;
}

}  // namespace ttt::engine
