#pragma once

// Games and positions, in all the forms in which people pass them on.

#include "controller/settings/settings.hpp"
#include "ttt/app/options.hpp"

namespace ttt::app {

/// The options alone, without the operand.
Result<Options, std::string> read_flags(const Arguments& arguments);

/// Moves in any form: a list, a record, SGF or .psq. The options give the rules of a list, and take
/// the scheme that the text suggests if they have none.
Result<Match, std::string> read_moves(const std::string& text, Options& options);

/// The same, or else a position, or a `ttt study` line that holds either.
Result<Match, std::string> read_game(const std::string& text, Options& options);

/// Takes `--moves` for a match.
[[nodiscard]] Cause read_opening(Options& options);

/// Takes what `study` or `analyze` is about. Throws if that is a file that will not do.
[[nodiscard]] Cause read_subject(Options& options, const std::optional<std::string>& operand);

[[nodiscard]] bool is_record(std::string_view text);

}  // namespace ttt::app
