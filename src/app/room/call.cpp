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
  room::SettledRooms none;
  std::ranges::transform(room::scan_rooms(address.room, stop, none), std::back_inserter(found),
                         &room::OpenRoom::address);
  if (found.size() > 1) {
    throw PublicError{"several rooms have that name; give one of " + text::join(found, ", ")};
  }
  return found.empty() ? address : or_throw(room::parse_address(found.front()));
}

/// One player's call at one room. A long match takes long to arrive, so only silence counts.
struct Call {
  Options options;
  room::Address address;
  room::Hello hello;
  const std::stop_token& stop;
  const Tell& tell;
  Clock::time_point last_heard = Clock::now();
  bool has_told = false;
};

void wait(Call& call, Clock::duration at_most, std::vector<pollfd> interests = {}) {
  const Clock::duration silence = Clock::now() - call.last_heard;
  if (silence >= room::reply_time || call.stop.stop_requested()) {
    throw PublicError{explain(room::Silence{}, call.address)};
  }
  if (silence >= noticeable_delay && !std::exchange(call.has_told, true)) {
    call.tell({"The host of " + to_string(call.address) + " is not answering. Still calling..."});
  }
  const auto next_step = call.last_heard + (call.has_told ? room::reply_time : noticeable_delay);
  os::wait_until(std::min(next_step, Clock::now() + at_most), call.stop, std::move(interests));
}

room::Reply await_reply(Call& call, room::Visit& visit) {
  while (true) {
    const Clock::time_point before = visit.connection().last_heard();
    visit.connection().transfer();
    call.last_heard = visit.connection().last_heard() != before ? Clock::now() : call.last_heard;
    if (auto reply = visit.advance()) {
      return *std::move(reply);
    }
    wait(call, room::reply_time, {visit.connection().interest()});
  }
}

Answer turned_away(const Call& call, const room::Reply& reply) {
  if (!room::is_occupied(reply) || !call.hello.name) {
    throw PublicError{explain(reply, call.address)};
  }
  return nav::Notice{call.hello.name->text() + " is still connected to " + to_string(call.address) +
                         " from another login. Take over from there?",
                     true};
}

bool is_taken(const room::Reply& reply) {
  const auto* denial = std::get_if<room::Denial>(&reply);
  return denial != nullptr && *denial == room::Denial::Taken;
}

/// Visitors who open the form at the same moment are all offered the same name.
std::optional<std::string> another_room(const Call& call) {
  const std::string name =
      call.options.plan.room_suggested ? default_room(visitor_of(call.options)) : call.address.room;
  return name != call.address.room ? std::optional{name} : std::nullopt;
}

Answer as_host(Call call) {
  std::optional<record::Record> handed_over;
  for (;; wait(call, door_retry_interval)) {
    if (auto door = room::Door::claim(call.address.room)) {
      return hosted_match(call.options, call.address, *std::move(door), std::move(handed_over));
    }
    if (auto called = handed_over ? room::Unreachable::HostAway
                                  : room::Visit::call(call.address, call.hello)) {
      room::Visit visit = *std::move(called);
      room::Reply reply = await_reply(call, visit);
      if (auto* welcome = std::get_if<room::Welcome>(&reply)) {
        handed_over = std::move(welcome->record);
      } else if (const auto other = is_taken(reply) ? another_room(call) : std::nullopt) {
        call.address.room = *other;
      } else if (!std::holds_alternative<room::Silence>(reply)) {
        return turned_away(call, reply);
      }
    }
  }
}

Answer as_guest(Call call) {
  auto called = room::Visit::call(call.address, call.hello);
  if (!called) {
    const std::string cause = explain(called.error(), call.address);
    called.error() == room::Unreachable::Unsafe ? throw std::runtime_error{cause}
                                                : throw PublicError{cause};
  }
  room::Visit visit = *std::move(called);
  room::Reply reply = await_reply(call, visit);
  if (is_taken(reply) && is_confined(call.options)) {
    // Such a guest has no other way to ask for a place to watch.
    call.options.plan.own_name.reset();
    call.hello = {room::Errand::Watch};
    return as_guest(std::move(call));
  }
  auto* welcome = std::get_if<room::Welcome>(&reply);
  return welcome != nullptr
             ? visited_match(call.options, call.address, std::move(visit), std::move(*welcome))
             : turned_away(call, reply);
}

}  // namespace

Answer call_room(const nav::CallRoom& call, const std::stop_token& stop, const Tell& tell) {
  using room::Errand;
  Options options = call.asked;
  Plan& plan = options.plan;
  plan.own_name = plan.own_name.value_or(room::login_name(room::own_user()));
  if (plan.venue == Venue::Host) {
    or_throw<PublicError>(room::find_users(plan.invited));  // Before anyone is displaced.
    plan.save = plan.save || plan.resume;                   // It goes on in its own record.
    return as_host({options,
                    or_throw<PublicError>(room::parse_own_address(plan.room)),
                    {call.takes_over ? Errand::Rehost : Errand::Host, plan.own_name},
                    stop,
                    tell});
  }
  room::Hello hello{call.takes_over ? Errand::Rejoin : Errand::Join, plan.own_name};
  if (plan.venue == Venue::Watch) {
    plan.own_name.reset();
    hello = {Errand::Watch};
  }
  return as_guest({options, address_to_visit(plan.room, stop), hello, stop, tell});
}

std::vector<view::RoomChoice> room_choices(const std::vector<room::OpenRoom>& rooms,
                                           const std::optional<Name>& visitor) {
  std::vector<view::RoomChoice> choices;
  const std::string own = to_string(room::Address{room::own_user(), ""});
  for (const auto& [address, listing] : rooms) {
    const std::string& host = listing.host.text();
    const auto seat = !visitor || visitor == listing.own_seat ? listing.own_seat : std::nullopt;
    const std::string standing =
        host + (listing.seat_free ? " is waiting for a player." : " has an opponent.");
    choices.push_back(
        {visitor && address.starts_with(own) ? address.substr(own.size()) : address,
         seat ? "The seat against " + host + " is yours, as " + seat->text() + "." : standing,
         listing.seat_free, host, seat});
  }
  // In a club most rooms are in play, and the few that need someone must not be lost among them.
  std::stable_partition(choices.begin(), choices.end(), [&](const view::RoomChoice& it) {
    return !visitor || it.seat_free || it.own_seat;
  });
  return choices;
}

}  // namespace ttt::app
