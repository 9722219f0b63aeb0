#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/board.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt {

/// How cells are labelled and typed.
enum class Scheme { Number, Coordinates, Letter };

inline constexpr text::Keywords<Scheme, 3> scheme_words{{"number", "coordinates", "letter"}};

/// Whether this is a classic board of over 16 cells. On a smaller board a letter from a to p names
/// a cell, which leaves q to z for commands. On a large one a letter names a column, as in "h8".
[[nodiscard]] bool is_large(const Rules& rules);

/// The most cells that a scheme can label.
[[nodiscard]] int capacity(Scheme scheme);
[[nodiscard]] bool serves(Scheme scheme, const Rules& rules);

/// The wanted scheme if it serves this board, else the one that suits the board best.
[[nodiscard]] Scheme scheme_for(const Rules& rules, std::optional<Scheme> wanted);

[[nodiscard]] std::string label(Cell cell, Scheme scheme, const Rules& rules);

/// One of Ultimate's small boards or squares, counted from zero: "5", or in letters "e".
[[nodiscard]] std::string place_label(int place, Scheme scheme);

/// Whether a drawn board labels its rows and columns rather than each cell.
[[nodiscard]] bool labels_edges(Scheme scheme, const Rules& rules);
[[nodiscard]] std::string column_label(int column, Scheme scheme);

/// The label of the bottom right cell.
[[nodiscard]] std::string last_label(Scheme scheme, const Rules& rules);

/// The length of the longest label on the board.
[[nodiscard]] int widest_label(Scheme scheme, const Rules& rules);

struct CellError {
  enum class Kind { NotACell, OffBoard };

  Kind kind = Kind::NotACell;
  std::optional<Scheme> written_in;  ///< Set if the text would be a cell in another scheme.

  bool operator==(const CellError&) const = default;
};

/// Reads a cell as people type it, in this scheme only.
Result<Cell, CellError> parse_cell(std::string_view typed, Scheme scheme, const Rules& rules);

/// Reads a move like `parse_cell`. In Ultimate, the square alone is enough where only one board may
/// be played.
Result<Cell, CellError> parse_move(std::string_view typed, Scheme scheme, const Board& board);

}  // namespace ttt
