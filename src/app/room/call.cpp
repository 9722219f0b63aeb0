#include <iterator>

#include "room/room.hpp"

#include "match/saved.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/public_error.hpp"
#include "ttt/room/folders.hpp"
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
  Settings settings;
  room::Address address;
  room::Hello hello;
  const std::stop_token& stop;
  const Tell& tell;
  std::optional<bool> continues;
  Clock::time_point last_heard = Clock::now();
  bool has_told = false;
};

void wait(Call& call, Clock::duration at_most, std::vector<pollfd> interests = {}) {
  const Clock::duration silence = Clock::now() - call.last_heard;
  if (silence >= room::reply_time || call.stop.stop_requested()) {
    throw PublicError{explain(room::Silence{}, call.address)};
  }
  if (silence >= noticeable_delay && !std::exchange(call.has_told, true)) {
    call.tell({text::format("The host of {} is not answering. Still calling...",
                            room_phrase(call.address))});
  }
  const auto next_step = call.last_heard + (call.has_told ? room::reply_time : noticeable_delay);
  os::wait_until(std::min(next_step, Clock::now() + at_most), call.stop, std::move(interests));
}

room::Reply await_reply(Call& call, room::Visit& visit) {
  while (true) {
    if (visit.connection().transfer()) {
      call.last_heard = Clock::now();
    }
    if (auto reply = visit.advance()) {
      return *std::move(reply);
    }
    wait(call, room::reply_time, {visit.connection().interest()});
  }
}

Answer turned_away(const Call& call, const room::Reply& reply) {
  if (!room::is_occupied(reply)) {
    throw PublicError{explain(reply, call.address)};
  }
  return Notice{text::format("You are still connected to {} from elsewhere. Take over from there?",
                             room_phrase(call.address)),
                Notice::Question::TakeOver};
}

bool is_taken(const room::Reply& reply) {
  const auto* denial = std::get_if<room::Denial>(&reply);
  return denial != nullptr && *denial == room::Denial::Taken;
}

Answer as_host(Call call) {
  std::optional<record::Record> handed_over;
  for (;; wait(call, door_retry_interval)) {
    if (auto door = room::Door::claim(call.address.room)) {
      if (auto question = handed_over || call.continues
                              ? std::nullopt
                              : question_on_reopening(call.settings, call.address.room)) {
        return *std::move(question);
      }
      return hosted_match(call.settings, call.address, *std::move(door), std::move(handed_over),
                          call.continues);
    }
    if (auto called = handed_over ? room::Unreachable::HostAway
                                  : room::Visit::call(call.address, call.hello)) {
      room::Visit visit = *std::move(called);
      room::Reply reply = await_reply(call, visit);
      if (auto* welcome = std::get_if<room::Welcome>(&reply)) {
        handed_over = std::move(welcome->record);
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
  if (is_taken(reply) && call.settings.preferences.is_confined) {
    // Such a guest has no other way to ask for a place to watch.
    call.hello.purpose = room::Purpose::Watch;
    return as_guest(std::move(call));
  }
  auto* welcome = std::get_if<room::Welcome>(&reply);
  return welcome != nullptr ? visited_match(call.settings, call.address, call.hello,
                                            std::move(visit), std::move(*welcome))
                            : turned_away(call, reply);
}

}  // namespace

Answer call_room(const nav::CallRoom& call, const std::stop_token& stop, const Tell& tell) {
  using room::Purpose;
  Settings settings = call.asked;
  MatchRequest& request = settings.request;
  request.own_name = request.own_name.value_or(room::login_name(room::own_user()));
  if (request.venue == Venue::Host) {
    or_throw<PublicError>(room::find_users(request.invited));  // Before anyone is displaced.
    settings.preferences.saves =
        settings.preferences.saves || request.resume;  // It goes on in its own record.
    return as_host({settings,
                    or_throw<PublicError>(room::parse_own_address(request.room)),
                    {call.takes_over ? Purpose::Rehost : Purpose::Host, request.own_name},
                    stop,
                    tell,
                    call.continues});
  }
  const Preferences& preferences = settings.preferences;
  const Purpose joining = call.takes_over ? Purpose::Rejoin : Purpose::Join;
  // The host knows a login that comes to watch from the kernel, and a visitor by the name given.
  const room::Hello hello{request.venue == Venue::Watch ? Purpose::Watch : joining,
                          request.venue == Venue::Watch ? preferences.visitor : request.own_name,
                          preferences.shared_account};
  room::Address address = address_to_visit(request.room, stop);
  address.is_hidden = preferences.is_confined;
  return as_guest({settings, address, hello, stop, tell});
}

std::vector<RoomChoice> room_choices(const std::vector<room::OpenRoom>& rooms) {
  std::vector<RoomChoice> choices;
  for (const auto& [address, listing] : rooms) {
    const std::string& host = listing.host.text();
    const std::optional<Name>& seat = listing.own_seat;
    const std::string standing =
        host + (listing.seat_free ? " is waiting for a player." : " has an opponent.");
    choices.push_back(
        {address,
         seat ? text::format("The seat against {} is yours, as {}.", host, seat->text()) : standing,
         listing.seat_free, host, seat});
  }
  return choices;
}

}  // namespace ttt::app
