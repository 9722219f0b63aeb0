#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ttt/controller/effect.hpp"
#include "ttt/model/notation.hpp"

// The sentences that both views share. Scripts rely on the move, refusal, result and score lines.
namespace ttt::view {

/// "Alice (X)"
[[nodiscard]] std::string player(const Match& match, Mark mark);

[[nodiscard]] std::string welcome_line(const Match& match, Mark mark);
[[nodiscard]] std::string step_line(const Match& match, const Step& step, Scheme scheme);
[[nodiscard]] std::string undo_line(const Match& match, Scheme scheme);
[[nodiscard]] std::string result_line(const Match& match);
[[nodiscard]] std::string score_line(const Match& match);

/// "Round 2", "Round 2 of 5" or "Round 2, best of 5".
[[nodiscard]] std::string round_title(const Match& match);

/// "3 in a row wins"
[[nodiscard]] std::string goal(const Rules& rules);

/// What to type: "a number from 1 to 9".
[[nodiscard]] std::string cell_form(Scheme scheme, const Rules& rules);

[[nodiscard]] std::string not_played(const std::string& cause);
[[nodiscard]] std::string refusal_line(const State& state, const Refused& refused, Scheme scheme);
[[nodiscard]] std::string cell_error_line(std::string_view typed, const CellError& error,
                                          Scheme scheme, const Rules& rules);

/// What an effect means, for those effects that the board and the score do not show.
[[nodiscard]] std::optional<std::string> news_line(const State& state, const Effect& effect);

/// Whom a room waits for, if a seat is empty or its player is not connected.
[[nodiscard]] std::optional<std::string> absence_line(const State& state);

[[nodiscard]] std::string join_command(const RoomState& room);

}  // namespace ttt::view
