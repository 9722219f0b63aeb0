#include "app/room/room.hpp"

#include "app/match/saved.hpp"
#include "os/deadline.hpp"
#include "os/public_error.hpp"
#include "room/folders.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

using Clock = std::chrono::steady_clock;
using os::PublicError;

/// Between attempts on a door that is held but silent: its holder may be starting or ending.
constexpr std::chrono::milliseconds door_retry_interval{10};
constexpr std::chrono::seconds noticeable_delay{1};

/// A room that is named without its owner is this user's own, or else the only one of that name.
room::Address address_to_visit(const std::string& typed, const std::stop_token& stop) {
  room::Address address = or_throw<PublicError>(room::parse_address(typed));
  if (typed.find('/') != std::string::npos) {
    return address;
  }
  if (const auto own = room::knock(address); own || own.error() == room::Unreachable::HostAway) {
    return address;
  }
  std::vector<std::string> found;
  std::ranges::transform(room::scan_rooms(address.room, stop), std::back_inserter(found),
                         &room::OpenRoom::address);
  if (found.size() > 1) {
    throw PublicError{"several rooms have that name; give one of " + text::join(found, ", ")};
  }
  return found.empty() ? address : or_throw(room::parse_address(found.front()));
}

/// Waits for a host. A long match takes long to arrive, so only silence counts.
struct Listener {
  const room::Address& address;
  const std::stop_token& stop;
  const Tell& tell;
  Clock::time_point last_heard = Clock::now();
  bool has_told = false;

  void wait(Clock::duration at_most, std::vector<pollfd> interests = {}) {
    const Clock::duration silence = Clock::now() - last_heard;
    if (silence >= room::reply_time || stop.stop_requested()) {
      throw PublicError{explain(room::Silence{}, address)};
    }
    if (silence >= noticeable_delay && !std::exchange(has_told, true)) {
      tell({"The host of " + to_string(address) + " is not answering. Still calling..."});
    }
    const auto next_step = last_heard + (has_told ? room::reply_time : noticeable_delay);
    os::wait_until(std::min(next_step, Clock::now() + at_most), stop, std::move(interests));
  }

  room::Reply reply_to(room::Visit& visit) {
    while (true) {
      const Clock::time_point before = visit.connection().last_heard();
      visit.connection().transfer();
      last_heard = visit.connection().last_heard() != before ? Clock::now() : last_heard;
      if (auto reply = visit.advance()) {
        return *std::move(reply);
      }
      wait(room::reply_time, {visit.connection().interest()});
    }
  }
};

Answer turned_away(const room::Reply& reply, const Approach& approach) {
  if (!room::is_occupied(reply) || !approach.name) {
    throw PublicError{explain(reply, approach.address)};
  }
  return nav::Notice{approach.name->text() + " is still connected to " +
                         to_string(approach.address) + " from another login. Take over from there?",
                     true};
}

Answer as_host(Options options, const Approach& approach, room::Errand errand, Listener listener) {
  options.plan.save = options.plan.save || options.plan.resume;  // It goes on in its own record.
  std::optional<record::Record> handed_over;
  while (true) {
    if (auto door = room::Door::claim(approach.address.room)) {
      return hosted_match(options, approach, *std::move(door), std::move(handed_over));
    }
    if (auto called = handed_over ? room::Unreachable::HostAway
                                  : room::Visit::call(approach.address, {errand, approach.name})) {
      room::Visit visit = *std::move(called);
      room::Reply reply = listener.reply_to(visit);
      if (auto* welcome = std::get_if<room::Welcome>(&reply)) {
        handed_over = std::move(welcome->record);
      } else if (!std::holds_alternative<room::Silence>(reply)) {
        return turned_away(reply, approach);
      }
    }
    listener.wait(door_retry_interval);
  }
}

Answer as_guest(const Options& options, const Approach& approach, room::Errand errand,
                Listener listener) {
  auto called = room::Visit::call(approach.address, {errand, approach.name});
  if (!called) {
    const std::string cause = explain(called.error(), approach.address);
    called.error() == room::Unreachable::Unsafe ? throw std::runtime_error{cause}
                                                : throw PublicError{cause};
  }
  room::Visit visit = *std::move(called);
  room::Reply reply = listener.reply_to(visit);
  auto* welcome = std::get_if<room::Welcome>(&reply);
  return welcome != nullptr
             ? visited_match(options, approach, std::move(visit), std::move(*welcome))
             : turned_away(reply, approach);
}

}  // namespace

Answer call_room(const nav::CallRoom& call, const std::stop_token& stop, const Tell& tell) {
  using room::Errand;
  const Plan& plan = call.asked.plan;
  Approach approach{plan.venue == Venue::Host
                        ? or_throw<PublicError>(room::parse_own_address(plan.room))
                        : address_to_visit(plan.room, stop)};
  approach.access = {or_throw<PublicError>(room::find_users(plan.invited)), plan.open};
  const Listener listener{approach.address, stop, tell};
  if (plan.venue == Venue::Watch) {
    return as_guest(call.asked, approach, Errand::Watch, listener);
  }
  approach.name = plan.own_name ? *plan.own_name : room::login_name(room::own_user());
  return plan.venue == Venue::Host
             ? as_host(call.asked, approach, call.takes_over ? Errand::Rehost : Errand::Host,
                       listener)
             : as_guest(call.asked, approach, call.takes_over ? Errand::Rejoin : Errand::Join,
                        listener);
}

std::vector<view::RoomChoice> room_choices(const std::stop_token& stop) {
  std::vector<view::RoomChoice> choices;
  for (const auto& [address, listing] : room::scan_rooms("", stop)) {
    const char* standing = listing.seat_free ? " is waiting for a player." : " has an opponent.";
    choices.push_back({address, listing.host.text() + standing, listing.seat_free,
                       listing.host.text(), listing.own_seat});
  }
  return choices;
}

}  // namespace ttt::app
