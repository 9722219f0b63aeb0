#pragma once

#include "ttt/controller/effect.hpp"

// What a screen is being asked, and what it may do. The views only show these answers.
namespace ttt {

enum class Prompt {
  Nothing,  ///< The engine, the other login or the host has to act first.
  Move,
  Consent,  ///< The other player has made an offer.
  Rematch,
  MatchOver,
};

[[nodiscard]] Prompt prompt_for(const State& state);

/// Whether the command, entered at this screen, would be taken rather than refused. A guest's
/// wait for the answer to its last request is too short to count.
[[nodiscard]] bool is_available(const State& state, const Command& command);

/// The sides that a review is about: those played at this screen, or else both.
[[nodiscard]] PerMark<bool> sides_here(const State& state);

/// Whether the retry's next undo is due.
[[nodiscard]] bool needs_undo(const Retry& retry, const State& state);

/// A retry stops at a refusal, and at any change other than an undo.
[[nodiscard]] bool ends_retry(const Effect& effect);

/// Whether this effect replaces the round that is being studied.
[[nodiscard]] bool ends_study(const Effect& effect);

}  // namespace ttt
