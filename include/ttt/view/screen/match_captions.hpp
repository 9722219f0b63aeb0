#pragma once

#include <string>

#include "ttt/view/screen/match_ui.hpp"

// Chooses the words that stand round the board.
namespace ttt::view {

/// Whose turn it is and what has been typed, or the result, within `width` columns.
[[nodiscard]] Phrase turn_caption(const MatchUi& ui, const State& state, int width);

/// Empty before the first move.
[[nodiscard]] std::string last_move_caption(const MatchUi& ui, const State& state, int name_width);

/// The most pressing of: a question, a message, an absence, and what to do next.
[[nodiscard]] Span message_caption(const MatchUi& ui, const State& state);

}  // namespace ttt::view
