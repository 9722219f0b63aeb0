#pragma once

// The whole program's controller, as `update` is a match's. It does no I/O, and reads no clock.

#include "controller/navigation/effects.hpp"
#include "controller/navigation/inputs.hpp"

namespace ttt::nav {

struct Transition {
  Navigation navigation;
  std::vector<Effect> effects;
};

/// Where a command line leads.
[[nodiscard]] Transition start(const Options& options, bool full_screen);

/// An input that means nothing where the player is changes nothing.
[[nodiscard]] Transition navigate(Navigation navigation, const Input& input);

/// What follows by itself, such as a retry's next undo. It comes before any other input.
[[nodiscard]] std::optional<Input> due(const Navigation& navigation);

[[nodiscard]] std::optional<Job> wanted_job(const Navigation& navigation);

// Parts of those, which the released entry points need too.

/// Starts by asking what the options leave open.
void go_home(Transition& next);

/// The options that go on with a match. One that was hosted has its room opened again.
[[nodiscard]] Options resuming(const SavedMatch& saved, const Options& options);

/// The match's event that an input comes to. It notes where a quit leads, and a retry's goal.
[[nodiscard]] std::optional<Event> event_for(Playing& playing, const Input& input);

/// Empty unless the match is unfinished and can be returned to.
[[nodiscard]] std::optional<WayBack> way_back(const Playing& playing, const Closed& closed);

}  // namespace ttt::nav
