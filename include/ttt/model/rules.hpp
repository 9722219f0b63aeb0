#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/mark.hpp"
#include "ttt/model/result.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt {

/// A cell's row and column count from zero, from the top left. Cells sort in reading order.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;  // NOLINT(*-nullptr)
};

/// A way for a line to run. Each also runs backwards.
struct Direction {
  int rows = 0;
  int columns = 0;
};

inline constexpr std::array<Direction, 4> line_directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

[[nodiscard]] constexpr Cell stepped(Cell from, Direction direction, int steps) {
  return {from.row + direction.rows * steps, from.column + direction.columns * steps};
}

struct BoardSize {
  int rows = 3;
  int columns = 3;

  auto operator<=>(const BoardSize&) const = default;  // NOLINT(*-nullptr)
};

/// Reads "5" or "5x7". The limits on a side are for `Rules::make` to judge.
[[nodiscard]] std::optional<BoardSize> parse_size(std::string_view typed);
[[nodiscard]] std::string to_string(BoardSize size);

/// `Classic` is any number in a row on any board. The others have one size.
enum class Game : std::uint8_t { Classic, Ultimate, Misere, Vanishing };

/// What wins five in a row. Any other game is freestyle, where a longer line wins too.
enum class Rule : std::uint8_t { Freestyle, Standard, Renju };
inline constexpr text::Keywords<Rule, 3> rule_words{{"freestyle", "standard", "renju"}};
inline constexpr std::array all_rules{Rule::Freestyle, Rule::Standard, Rule::Renju};
inline constexpr int five = 5;

/// The game, the board's shape and the winning length: always a playable combination.
class Rules {
 public:
  static constexpr int min_side = 3;
  static constexpr int max_side = 20;
  static constexpr int min_win_length = 3;
  static constexpr int max_cells = max_side * max_side;

  /// The classic game.
  Rules() = default;

  /// The winning length defaults to one that suits the size. The error says what would work.
  static Result<Rules, std::string> make(BoardSize size, std::optional<int> win_length = {});

  /// The game on its usual board.
  [[nodiscard]] static Rules of(Game game);

  /// The same board under this rule, if the rule can be played on it.
  Result<Rules, std::string> under(Rule rule) const;
  [[nodiscard]] Rules freestyle() const { return *under(Rule::Freestyle); }

  [[nodiscard]] Game game() const { return game_; }
  [[nodiscard]] Rule rule() const { return rule_; }
  [[nodiscard]] bool is_five_in_a_row() const { return win_length_ == five; }

  /// Whether this side gains nothing by a line that is too long.
  [[nodiscard]] bool needs_exact_line(Mark mark) const {
    return rule_ == Rule::Standard || (rule_ == Rule::Renju && mark == Mark::X);
  }

  /// A round that reaches this many moves without a winner is drawn.
  [[nodiscard]] int move_limit() const;

  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] int rows() const { return size_.rows; }
  [[nodiscard]] int columns() const { return size_.columns; }
  [[nodiscard]] int win_length() const { return win_length_; }
  [[nodiscard]] int cell_count() const { return rows() * columns(); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.column >= 0 && cell.column < columns();
  }
  [[nodiscard]] int index_of(Cell cell) const { return cell.row * columns() + cell.column; }
  [[nodiscard]] Cell cell_at(int index) const { return {index / columns(), index % columns()}; }
  [[nodiscard]] Cell centre() const { return {rows() / 2, columns() / 2}; }

  /// Every cell, in reading order.
  [[nodiscard]] std::vector<Cell> cells() const;

  auto operator<=>(const Rules&) const = default;  // NOLINT(*-nullptr)

 private:
  Rules(BoardSize size, int win_length) : size_{size}, win_length_{win_length} {}

  BoardSize size_;
  int win_length_ = min_win_length;
  Game game_ = Game::Classic;
  Rule rule_ = Rule::Freestyle;
};

}  // namespace ttt
