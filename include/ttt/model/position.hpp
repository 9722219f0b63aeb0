#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/model/board.hpp"
#include "ttt/model/result.hpp"

namespace ttt {

/// Reads rows of `X`, `O` and `.` joined by `/`, top first, or the same as people also write or
/// draw it. Only a position that a game can reach is accepted; the error gives the cause.
Result<Board, std::string> parse_position(std::string_view typed,
                                          std::optional<int> win_length = {},
                                          Mark opener = Mark::X);

/// For a game in which the marks alone tell how it stands.
Result<Board, std::string> parse_position_of(Game game, std::string_view typed,
                                             std::optional<int> win_length, Mark opener);

}  // namespace ttt
