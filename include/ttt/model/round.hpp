#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "ttt/model/board.hpp"
#include "ttt/model/clock.hpp"

namespace ttt {

/// How a player can end a round that the board has not decided. The last two need the opponent to
/// have been away for a while.
enum class Ending { Resigns, RunsOutOfTime, AgreesToDraw, ClaimsWin, ClaimsDraw };

/// One thing that a player did, and the board after it.
struct Step {
  Mark by = Mark::X;
  std::optional<Cell> cell;  ///< Empty if the step ends the round early.
  Board board;
  Ending ending{};  ///< How it does so.
  TimeLeft time_left{};

  bool operator==(const Step&) const = default;
};

/// One game's history. Undo and redo only move an index into it.
class Round {
 public:
  Round() = default;
  explicit Round(const Board& opening) : opening_{opening} {}

  [[nodiscard]] const Board& opening() const { return opening_; }
  [[nodiscard]] const Board& board() const;

  /// The steps that stand, and those that undo took back, each in the order of play.
  [[nodiscard]] std::span<const Step> steps() const { return std::span{steps_}.first(standing_); }
  [[nodiscard]] std::span<const Step> undone() const {
    return std::span{steps_}.subspan(standing_);
  }

  /// The board on which the step with this index was made.
  [[nodiscard]] const Board& board_before(std::size_t step) const;

  /// The steps that stand, without one that ends the round early.
  [[nodiscard]] std::span<const Step> moves() const;

  [[nodiscard]] std::optional<Ending> early_ending() const;
  [[nodiscard]] std::optional<Mark> winner() const;
  [[nodiscard]] bool is_over() const { return early_ending() || board().is_over(); }

  /// A new step ends the chance to redo.
  void add(const Step& step);
  void undo();
  void redo();

  bool operator==(const Round&) const = default;

 private:
  Board opening_;
  std::vector<Step> steps_;
  std::size_t standing_ = 0;
};

/// The cells of the moves that stand.
[[nodiscard]] std::vector<Cell> cells_of(const Round& round);

}  // namespace ttt
