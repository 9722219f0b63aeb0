// The ways into a match for a caller that has no event loop of its own, and waits.

#include <stdexcept>

#include "app/entrance.hpp"
#include "app/resumable.hpp"

namespace ttt::app {
namespace {

std::optional<Setup> wait_at_entrance(Options options, view::Venue venue, Console& console) {
  options.plan.venue = venue;
  Entrance entrance{std::move(options)};
  while (true) {
    auto progress = entrance.advance();
    if (auto* setup = std::get_if<Setup>(&progress)) {
      return std::move(*setup);
    }
    const auto* takeover = std::get_if<Entrance::Takeover>(&progress);
    if (takeover == nullptr) {
      entrance.sleep(console);
    } else if (console.view().confirm(takeover->question, console.waiter())) {
      entrance.take_over();
    } else {
      return std::nullopt;
    }
  }
}

}  // namespace

std::optional<Setup> host_room(const Options& options, Console& console) {
  return wait_at_entrance(options, view::Venue::Host, console);
}

std::optional<Setup> enter_room(const Options& options, Console& console) {
  const bool seated = options.plan.venue == view::Venue::Join;
  return wait_at_entrance(options, seated ? view::Venue::Join : view::Venue::Watch, console);
}

std::optional<Setup> resume_latest(const Options& options, Console& console) {
  const auto found = find_resumable(options);
  if (!found) {
    throw std::runtime_error{found.error()};
  }
  return found->saved.room ? host_room(rehosting(*found, options), console) : resumed(*found);
}

}  // namespace ttt::app
