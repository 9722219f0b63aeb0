#pragma once

// Games and positions, in all the forms in which people pass them on.

#include "cli/command_line.hpp"
#include "ttt/controller/effect.hpp"

namespace ttt::app {

/// What is known about a text before it is read.
struct Reading {
  MatchRequest request;  ///< It gives the rules and the scheme, wherever the text does not.
  int round = 1;
  bool guesses_game = true;  ///< A list that starts like "h8" or "5-5" chooses its own game.
};

/// Reads moves in any form: a list, a record, SGF or .psq.
Result<Imported, std::string> read_moves(const std::string& text, const Reading& reading);

/// Reads moves like `read_moves`, or else a position, or a `ttt study` line that holds either.
Result<Imported, std::string> read_game(const std::string& text, const Reading& reading);

[[nodiscard]] bool is_record(std::string_view text);

/// Takes `--moves` as the start of a match.
[[nodiscard]] Cause read_opening(const std::string& moves, MatchRequest& request);

/// Reads the operand of `study` or `analyze`. Throws if it names a file that cannot be read.
[[nodiscard]] Cause read_subject(CommandLine& command, const std::optional<std::string>& operand);

// The study board's effects. What goes wrong is a notice, and leaves the board as it was.
[[nodiscard]] Event import_pasted(const Import& order);
[[nodiscard]] Notice save_game(const SaveGame& game);

}  // namespace ttt::app
