#include "app/entrance.hpp"

#include <stdexcept>
#include <utility>

#include "os/deadline.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

using Clock = std::chrono::steady_clock;

/// Between attempts on a door that is held but silent: its holder may be starting or ending.
constexpr std::chrono::milliseconds door_retry_interval{10};

template <typename Value>
Value or_throw(Result<Value, std::string> result) {
  if (!result) {
    throw std::runtime_error{result.error()};
  }
  return *std::move(result);
}

Approach approach_for(const view::Plan& plan) {
  const bool hosting = plan.venue == view::Venue::Host;
  Approach approach{
      or_throw(hosting ? room::parse_own_address(plan.room) : room::parse_address(plan.room))};
  if (plan.venue != view::Venue::Watch) {
    approach.name = plan.own_name ? *plan.own_name : room::login_name(room::own_user());
  }
  approach.access = {or_throw(room::find_users(plan.invited)), plan.open};
  return approach;
}

room::Errand errand_for(view::Venue venue, bool takes_over) {
  if (venue == view::Venue::Host) {
    return takes_over ? room::Errand::Rehost : room::Errand::Host;
  }
  if (venue == view::Venue::Join) {
    return takes_over ? room::Errand::Rejoin : room::Errand::Join;
  }
  return room::Errand::Watch;
}

}  // namespace

Entrance::Entrance(Options options)
    : options_{std::move(options)},
      approach_{approach_for(options_.plan)},
      deadline_{Clock::now() + room::reply_time} {}

std::variant<std::monostate, Entrance::Takeover, Setup> Entrance::advance() {
  if (is_asking_) {
    return {};
  }
  if (auto door =
          is_hosting() && !visit_ ? room::Door::claim(approach_.address.room) : std::nullopt) {
    return hosted_match(options_, approach_, *std::move(door), std::move(handed_over_));
  }
  auto reply = handed_over_ ? std::nullopt : call();
  if (!reply || (is_hosting() && std::holds_alternative<room::Silence>(*reply))) {
    if (Clock::now() >= deadline_) {
      throw std::runtime_error{explain(room::Silence{}, approach_.address)};
    }
  } else if (auto* welcome = std::get_if<room::Welcome>(&*reply)) {
    if (!is_hosting()) {
      return visited_match(approach_, std::move(visit_.value()), *welcome);
    }
    handed_over_ = std::move(welcome->record);
  } else if (room::is_occupied(*reply) && approach_.name) {
    is_asking_ = true;
    visit_.reset();
    return Takeover{approach_.name->text() + " is still connected to " + address() +
                    " from another login. Take over from there?"};
  } else {
    throw std::runtime_error{explain(*reply, approach_.address)};
  }
  if (reply) {
    visit_.reset();
  }
  return {};
}

/// Empty until the host has replied.
std::optional<room::Reply> Entrance::call() {
  if (!visit_) {
    auto visit = room::Visit::call(approach_.address,
                                   {errand_for(options_.plan.venue, takes_over_), approach_.name});
    if (!visit && is_hosting()) {
      return room::Silence{};
    }
    if (!visit) {
      throw std::runtime_error{explain(visit.error(), approach_.address)};
    }
    visit_ = *std::move(visit);
  }
  visit_->connection().transfer();
  return visit_->advance();
}

void Entrance::take_over() {
  is_asking_ = false;
  takes_over_ = true;
  deadline_ = Clock::now() + room::reply_time;
}

void Entrance::sleep(Console& console) const {
  if (visit_) {
    pollfd interest = visit_->connection().interest();
    console.wait({&interest, 1}, os::time_until(deadline_));
  } else {
    console.wait({}, is_asking_ ? std::nullopt : std::optional{door_retry_interval});
  }
}

}  // namespace ttt::app
