#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/mark.hpp"
#include "ttt/model/rules.hpp"

namespace ttt {

/// Marks on a grid, whether or not a game can reach them.
struct Diagram {
  BoardSize size;
  PerMark<std::vector<Cell>> marks;

  bool operator==(const Diagram&) const = default;
};

/// This limit is several times what the largest board takes when it is drawn with box lines.
inline constexpr std::size_t max_diagram_bytes = std::size_t{64} << 10U;

/// Reads a position in any of the forms in which people write or draw one. Where two readings
/// differ it guesses neither, and the error says how to write it.
Result<Diagram, std::string> read_diagram(std::string_view typed);

}  // namespace ttt
