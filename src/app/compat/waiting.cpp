// The engine and the ways into a room, for a caller that has its own loop or none.

#include "app/loop/jobs.hpp"
#include "app/match/saved.hpp"
#include "ttt/app/thinker.hpp"

namespace ttt::app {
namespace {

std::optional<Setup> wait_for_room(const Options& options, Venue venue, Console& console) {
  nav::CallRoom call{options};
  call.asked.plan.venue = venue;
  for (Jobs jobs;;) {
    jobs.follow(call);
    pollfd done{jobs.descriptor(), POLLIN, 0};
    console.wait({&done, 1});
    auto answer = jobs.take();
    if (answer && std::holds_alternative<Setup>(*answer)) {
      return std::get<Setup>(*std::move(answer));
    }
    if (const auto notice =
            answer ? std::get<nav::Notice>(std::get<nav::Input>(*answer)) : nav::Notice{};
        notice.is_question) {
      call.takes_over = console.view().confirm(notice.text, console.waiter());
      if (!call.takes_over) {
        return std::nullopt;
      }
    }
  }
}

}  // namespace

std::optional<Setup> host_room(const Options& options, Console& console) {
  return wait_for_room(options, Venue::Host, console);
}

std::optional<Setup> enter_room(const Options& options, Console& console) {
  return wait_for_room(options, options.plan.venue == Venue::Join ? Venue::Join : Venue::Watch,
                       console);
}

std::optional<Setup> resume_latest(const Options& options, Console& console) {
  const auto [saved, why_not, latest] = latest_saved(options, {});
  if (!saved) {
    throw std::runtime_error{why_not};
  }
  return saved->room ? host_room(resuming(*saved, options), console)
                     : set_up({options, saved}, false);
}

Thinker::Thinker(std::chrono::milliseconds pace) : pace_{pace}, jobs_{std::make_unique<Jobs>()} {}

Thinker::~Thinker() = default;

void Thinker::follow(const State& state) {
  if (std::exchange(search_, state.search) != state.search) {
    jobs_->follow(search_ ? std::optional<nav::Job>{nav::Think{*search_, state.match, pace_}}
                          : std::nullopt);
  }
}

int Thinker::descriptor() const { return jobs_->descriptor(); }

std::optional<Found> Thinker::take() {
  const auto answer = jobs_->take();
  return answer ? std::optional{std::get<Found>(std::get<Event>(std::get<nav::Input>(*answer)))}
                : std::nullopt;
}

}  // namespace ttt::app
