#pragma once

// The whole program's controller. It does no I/O, and reads no clock.

#include "ttt/controller/navigation/jobs.hpp"
#include "ttt/controller/navigation/places.hpp"

namespace ttt::nav {

struct Transition {
  Navigation navigation;
  std::vector<Effect> effects;
};

// The ways to begin: with a match or the home screen, in a club, with puzzles, with a game on the
// study board, and with a round of the record that the request names.
[[nodiscard]] Transition start(const Settings& settings, bool full_screen);
[[nodiscard]] Transition start_in_club(const Settings& settings, bool full_screen, ClubView club);
[[nodiscard]] Transition start_puzzles(const Settings& settings, bool full_screen);
[[nodiscard]] Transition start_study(const Settings& settings, const Imported& game);
[[nodiscard]] Transition start_replay(const Settings& settings, int round);

/// An event that means nothing where the player is changes nothing.
[[nodiscard]] Transition navigate(Navigation navigation, const Event& event);

/// The event that follows by itself, such as a retry's next undo. It comes before any other.
[[nodiscard]] std::optional<Event> due(const Navigation& navigation);

[[nodiscard]] std::optional<Job> wanted_job(const Navigation& navigation);

[[nodiscard]] Whereabouts whereabouts(const Navigation& navigation);

}  // namespace ttt::nav
