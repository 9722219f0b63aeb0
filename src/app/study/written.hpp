#pragma once

#include "study/import.hpp"
#include "ttt/model/exchange/written_game.hpp"

// From what a text says to a match.
namespace ttt::app {

using ReadGame = Result<Imported, std::string>;

[[nodiscard]] Match match_from(const Board& opening, const PerMark<std::string>& names = {});

/// "move 12: "
[[nodiscard]] std::string next_place(const Match& match);

/// Returns the cause and the place if the move cannot be played.
[[nodiscard]] Cause add_move(Match& match, Cell cell, Scheme scheme);

/// Plays a file's game under the rule that is asked for, or else under its own.
ReadGame from_file(const Result<WrittenGame, std::string>& written, const MatchRequest& request);

}  // namespace ttt::app
