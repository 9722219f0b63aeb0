#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/result.hpp"

namespace ttt {

/// Counted from zero, from the top left. Cells sort in reading order.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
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

  bool operator==(const BoardSize&) const = default;
};

/// Reads "5" or "5x7". The limits on a side are for `Rules::make` to judge.
[[nodiscard]] std::optional<BoardSize> parse_size(std::string_view typed);
[[nodiscard]] std::string to_string(BoardSize size);

/// `Classic` is any number in a row on any board. The others have one size.
enum class Game : std::uint8_t { Classic, Ultimate, Misere, Vanishing };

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

  [[nodiscard]] Game game() const { return game_; }

  /// A round that reaches so many moves without a winner is drawn.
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

  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const;

  bool operator==(const Rules&) const = default;

 private:
  Rules(BoardSize size, int win_length) : size_{size}, win_length_{win_length} {}

  BoardSize size_;
  int win_length_ = min_win_length;
  Game game_ = Game::Classic;
};

}  // namespace ttt
