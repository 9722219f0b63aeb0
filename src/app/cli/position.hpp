#pragma once

#include "ttt/app/options.hpp"

namespace ttt::app {

/// What `ttt analyze` is to judge: the diagram, or else the options' moves.
Result<Board, std::string> read_position(const Options& options,
                                         const std::optional<std::string>& diagram);

}  // namespace ttt::app
