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

constexpr std::chrono::seconds noticeable_delay{1};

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
    : options_{std::move(options)}, approach_{approach_for(options_.plan)} {
  if (!is_hosting() && options_.plan.room.find('/') == std::string::npos) {
    const auto own = room::knock(approach_.address);
    if (!own && own.error() != room::Unreachable::HostAway) {
      survey_.emplace(approach_.address.room);
    }
  }
}

/// False while the survey is under way.
bool Entrance::find_room() {
  const auto rooms = survey_.value().advance();
  if (!rooms) {
    return false;
  }
  survey_.reset();
  last_heard_ = Clock::now();
  if (rooms->size() > 1) {
    std::string addresses;
    for (const room::OpenRoom& open : *rooms) {
      addresses += (addresses.empty() ? "" : ", ") + open.address;
    }
    throw std::runtime_error{"several rooms have that name; give one of " + addresses};
  }
  if (!rooms->empty()) {
    approach_.address = or_throw(room::parse_address(rooms->front().address));
  }
  return true;
}

/// A long match takes long to arrive, so only silence counts.
Entrance::Progress Entrance::bear_silence() {
  const Clock::duration silence = Clock::now() - last_heard_;
  if (silence >= room::reply_time) {
    throw std::runtime_error{explain(room::Silence{}, approach_.address)};
  }
  if (silence >= noticeable_delay && !std::exchange(delay_told_, true)) {
    return Delay{"The host of " + address() + " is not answering. Still calling..."};
  }
  return {};
}

Entrance::Progress Entrance::advance() {
  if (is_asking_ || (survey_ && !find_room())) {
    return {};
  }
  if (auto door =
          is_hosting() && !visit_ ? room::Door::claim(approach_.address.room) : std::nullopt) {
    return hosted_match(options_, approach_, *std::move(door), std::move(handed_over_));
  }
  auto reply = handed_over_ ? std::nullopt : call();
  if (!reply) {
    return bear_silence();
  }
  if (is_hosting() && std::holds_alternative<room::Silence>(*reply)) {
    visit_.reset();
    return bear_silence();
  }
  if (auto* welcome = std::get_if<room::Welcome>(&*reply)) {
    if (!is_hosting()) {
      return visited_match(options_, approach_, std::move(visit_.value()), std::move(*welcome));
    }
    handed_over_ = std::move(welcome->record);
    visit_.reset();
    return {};
  }
  if (!room::is_occupied(*reply) || !approach_.name) {
    throw std::runtime_error{explain(*reply, approach_.address)};
  }
  is_asking_ = true;
  visit_.reset();
  return Takeover{approach_.name->text() + " is still connected to " + address() +
                  " from another login. Take over from there?"};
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
  room::Connection& connection = visit_->connection();
  const Clock::time_point before = connection.last_heard();
  connection.transfer();
  if (connection.last_heard() != before) {
    last_heard_ = connection.last_heard();
  }
  return visit_->advance();
}

void Entrance::take_over() {
  is_asking_ = false;
  takes_over_ = true;
  last_heard_ = Clock::now();
}

void Entrance::sleep(Console& console) const {
  if (survey_) {
    std::vector<pollfd> interests = survey_->interests();
    console.wait(interests, os::time_until(survey_->deadline()));
  } else if (visit_) {
    pollfd interest = visit_->connection().interest();
    console.wait({&interest, 1},
                 os::time_until(last_heard_ + (delay_told_ ? room::reply_time : noticeable_delay)));
  } else {
    console.wait({}, is_asking_ ? std::nullopt : std::optional{door_retry_interval});
  }
}

}  // namespace ttt::app
