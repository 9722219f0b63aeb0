#pragma once

// What an event does to a match. It is all pure, and a refused command leaves the match as it was.

#include "ttt/controller/effect.hpp"

namespace ttt {

struct MatchChange {
  State state;
  std::vector<Effect> effects;
};

/// The state in which play begins or resumes.
[[nodiscard]] State begin(Match match, std::optional<RoomState> room = {});

void apply(MatchChange& next, const Entered& entered);
void apply(MatchChange& next, const Found& found);
void apply(MatchChange& next, const GuestAsked& asked);
void apply(MatchChange& next, const Acted& acted);
void apply(MatchChange& next, const Offer& offer);
void apply(MatchChange& next, const Declined& declined);
void apply(MatchChange& next, const Presence& presence);
void apply(MatchChange& next, const Left& left);
void apply(MatchChange& next, const Displaced& displaced);
void apply(MatchChange& next, const Answered& answered);
void apply(MatchChange& next, const Replaced& replaced);
void apply(MatchChange& next, const Said& said);
void apply(MatchChange& next, const NextMatch& change);
void apply(MatchChange& next, const Elapsed& elapsed);

/// The match that follows this one in its room.
[[nodiscard]] Match match_after(const Match& match, const NextMatch& change);

/// How soon an `Elapsed` would change what the screen shows. Empty for never.
[[nodiscard]] std::optional<Millis> wake_after(const State& state);

template <typename Kind>
concept MatchEvent = requires(MatchChange& next, const Kind& event) {
  ttt::apply(next, event);
};

[[nodiscard]] MatchChange update(State state, const MatchEvent auto& event) {
  MatchChange next{std::move(state)};
  ttt::apply(next, event);
  return next;
}

}  // namespace ttt
