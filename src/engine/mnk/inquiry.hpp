#pragma once

#include <cstdint>
#include <optional>

#include "mnk/solver.hpp"
#include "ttt/model/advice.hpp"

namespace ttt::engine {

/// Works, a slice at a time, on whether one side can force a win. Slices let easy positions be
/// settled before a hard one uses up the time.
class Inquiry {
 public:
  Inquiry(Mark attacker, Mark to_move) : attacker_{attacker}, to_move_{to_move} {}

  /// Deepens each kind of search, up to `widest`, by about this many nodes.
  void advance(Solver& solver, const Position& position, std::uint64_t nodes,
               Scope widest = Scope::All);

  [[nodiscard]] std::optional<bool> answer() const { return answer_; }

  /// The question that was answered yes.
  [[nodiscard]] const Question& proof() const { return proof_; }

  /// The first move of that win, if the attacker is to move.
  [[nodiscard]] std::optional<Square> first_move() const { return first_move_; }

  /// These take answers that were found elsewhere.
  void rule_out() { answer_ = false; }
  void accept(const Question& proof) {
    answer_ = true;
    proof_ = proof;
  }

 private:
  void conclude(const Solver& solver, std::optional<bool> answer);
  void deepen(Solver& solver, Scope scope, int& depth, int max_depth, std::uint64_t nodes);

  Mark attacker_;
  Mark to_move_;
  int threat_depth_ = 1;
  int full_depth_ = 1;
  std::optional<bool> answer_;
  Question proof_;
  std::optional<Square> first_move_;
};

/// Both sides' inquiries into one position, which together give its value for `side`.
struct Inquiries {
  Inquiries(Mark side, Mark to_move) : wins{side, to_move}, loses{other(side), to_move} {}

  void advance(Solver& solver, const Position& position, std::uint64_t nodes,
               Scope widest = Scope::All);
  [[nodiscard]] Bounds bounds() const;

  Inquiry wins;
  Inquiry loses;
};

/// Slices start small, and double with each pass.
inline constexpr std::uint64_t first_slice = 200;
[[nodiscard]] constexpr std::uint64_t next_slice(std::uint64_t nodes) { return nodes * 2; }

}  // namespace ttt::engine
