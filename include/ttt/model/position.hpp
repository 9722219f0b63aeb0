#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/board.hpp"
#include "ttt/model/result.hpp"

namespace ttt {

/// Sets these marks up, in a game in which their order does not matter. If they hold a line, it
/// must be one that the other side's last move can have made.
Result<Board, std::string> set_up_position(const Rules& rules,
                                           const PerMark<std::vector<Cell>>& marks, Mark turn);

/// How a diagram is to be read. The board's size is the diagram's own.
struct PositionReading {
  Game game = Game::Classic;
  std::optional<int> win_length;
  Rule rule = Rule::Freestyle;
  Mark opener = Mark::X;
  /// If this is given, five in a row may have any number of each mark, as its problems do.
  std::optional<Mark> turn;
};

/// Reads rows of `X`, `O` and `.` joined by `/`, top first, or the same as people also write or
/// draw it. Only a position that a game can reach is accepted; the error gives the cause.
Result<Board, std::string> parse_position(std::string_view typed,
                                          const PositionReading& reading = {});

}  // namespace ttt
