#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/result.hpp"
#include "ttt/model/rules.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt {

/// How cells are labelled and typed.
enum class Scheme { Number, Coordinates, Letter };

inline constexpr text::Keywords<Scheme, 3> scheme_words{{"number", "coordinates", "letter"}};

/// The most cells that a scheme can label. Letters stop at p, which leaves q to z for commands.
[[nodiscard]] int capacity(Scheme scheme);
[[nodiscard]] bool serves(Scheme scheme, const Rules& rules);
[[nodiscard]] Scheme default_scheme(const Rules& rules);

[[nodiscard]] std::string label(Cell cell, Scheme scheme, const Rules& rules);

struct CellError {
  enum class Kind { NotACell, OffBoard };

  Kind kind = Kind::NotACell;
  std::optional<Scheme> written_in;  ///< Another scheme, in whose form the text is.

  bool operator==(const CellError&) const = default;
};

/// Reads a cell as people type it, in this scheme only.
Result<Cell, CellError> parse_cell(std::string_view typed, Scheme scheme, const Rules& rules);

}  // namespace ttt
