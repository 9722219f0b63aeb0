// Words for a club: its members, its challenges and its standings.

#pragma once

#include <string>

#include "ttt/controller/navigation/places.hpp"

namespace ttt::view {

/// "Your name:", "PIN:", "Choose a PIN:" or "PIN again:". Scripts rely on these.
[[nodiscard]] std::string entrance_prompt(const nav::Entrance& entrance);

/// What that question is for, and how to get out of it.
[[nodiscard]] std::string entrance_note(const nav::Entrance& entrance);

/// "in the lobby", or "playing Bob"
[[nodiscard]] std::string activity_clause(const Member& member);

/// "Ann challenges you to Classic." Scripts rely on it.
[[nodiscard]] std::string challenge_line(const Challenge& challenge);

/// "Classic, clock 3+2, 12 minutes left"
[[nodiscard]] std::string tournament_clause(const Tournament& tournament);

/// Says what the standings are of.
[[nodiscard]] std::string standings_title(const ClubView& club);

// Each of these gives whole lines, one for each member.
[[nodiscard]] std::string who_lines(const ClubView& club);
[[nodiscard]] std::string standings_lines(const ClubView& club);
[[nodiscard]] std::string standings_csv(const ClubView& club);

}  // namespace ttt::view
