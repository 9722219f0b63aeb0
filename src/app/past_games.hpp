#pragma once

#include "ttt/app/options.hpp"
#include "view/dialog.hpp"

namespace ttt::app {

void print_history();

/// The round that `ttt replay` starts at. Throws, with the cause, if there is none.
[[nodiscard]] view::RoundWanted round_to_replay(const Options& options);

/// Every round of the file, unless the options name one.
void print_replay(const Options& options, const std::filesystem::path& file);

}  // namespace ttt::app
