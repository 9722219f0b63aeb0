// The ways into a room.

#include <stdexcept>
#include <utility>

#include "ttt/app/setup.hpp"
#include "ttt/controller/controller.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/host.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

using Clock = std::chrono::steady_clock;

template <typename Value>
Value or_throw(Result<Value, std::string> result) {
  if (!result) {
    throw std::runtime_error{result.error()};
  }
  return *std::move(result);
}

Name own_name(const view::Plan& plan) {
  return plan.own_name ? *plan.own_name : room::login_name(room::own_user());
}

std::string name_option(const Name& name) {
  return name == room::login_name(room::own_user()) ? ""
                                                    : " --name " + text::shell_word(name.text());
}

struct Call {
  room::Visit visit;
  room::Reply reply;
};

Call call(const room::Address& address, const room::Hello& hello) {
  auto called = room::Visit::call(address, hello);
  if (!called) {
    throw std::runtime_error{explain(called.error(), address)};
  }
  room::Visit visit = *std::move(called);
  room::Reply reply = visit.await(Clock::now() + room::reply_time);
  return {std::move(visit), std::move(reply)};
}

bool confirm_takeover(const Name& name, const room::Address& address, Console& console) {
  return console.view().confirm(name.text() + " is still connected to " + to_string(address) +
                                    " from another login. Take over from there?",
                                console.waiter());
}

struct Claim {
  room::Door door;
  std::optional<record::Record> handed_over;
};

/// Gets the room's door, if need be from this same player's other login. That one may be starting
/// or ending just now, so a door that is held but does not answer is tried again.
std::optional<Claim> claim(const room::Address& address, const Name& name, Console& console) {
  std::optional<record::Record> handed_over;
  room::Hello hello{room::Errand::Host, name};
  auto deadline = Clock::now() + room::reply_time;
  while (Clock::now() < deadline) {
    if (auto door = room::Door::claim(address.room)) {
      return Claim{*std::move(door), std::move(handed_over)};
    }
    auto visit = handed_over ? room::Unreachable::HostAway : room::Visit::call(address, hello);
    room::Reply reply = visit ? (*std::move(visit)).await(deadline) : room::Silence{};
    if (auto* welcome = std::get_if<room::Welcome>(&reply)) {
      handed_over = std::move(welcome->record);
    } else if (std::holds_alternative<room::Silence>(reply)) {
      console.wait({}, std::chrono::milliseconds{10});
    } else if (!room::is_occupied(reply)) {
      throw std::runtime_error{explain(reply, address)};
    } else if (confirm_takeover(name, address, console)) {
      hello.errand = room::Errand::Rehost;
      deadline = Clock::now() + room::reply_time;
    } else {
      return std::nullopt;
    }
  }
  throw std::runtime_error{explain(room::Silence{}, address)};
}

/// A drop between two rounds keeps the score. Leaving there on purpose ends the match.
bool goes_on(const record::Record& record) {
  return is_unfinished(record.match) || (!record.closed && !is_complete(record.match));
}

/// The record of the match that the room was left with, if there is one to go on with.
std::optional<record::Loaded> earlier_match(const Options& options, const std::string& room,
                                            std::vector<std::string>& warnings) {
  const auto is_rooms = [&](const record::Record& record) { return record.heading.room == room; };
  std::error_code ignored;
  if (options.file && std::filesystem::exists(*options.file, ignored)) {
    record::Loaded loaded = open_record(*options.file);
    if (!is_rooms(loaded.record) || !goes_on(loaded.record)) {
      record::check_save_path(*options.file);  // Refuses it, as any file that is in the way.
    }
    return loaded;
  }
  const record::Latest latest = record::find_latest(record::state_folder(), is_rooms);
  warnings = damage_warnings(latest, options);
  if (!latest.record || !goes_on(*latest.record)) {
    return std::nullopt;
  }
  return open_record(latest.path);
}

void check_continuation(const record::Record& record, const view::Plan& plan, const Name& name) {
  const std::string start =
      "the room " + record.heading.room.value() + " holds an unfinished match ";
  if (record.match.seats[host_mark].name != name) {
    throw std::runtime_error{start +
                             "under another name; return with that one, or name another room"};
  }
  if (plan.terms != Terms{} && plan.terms != record.match.terms) {
    throw std::runtime_error{start + "with other rules; leave the rules out to continue it, or " +
                             "name another room"};
  }
}

record::Record fresh_record(const Options& options, const std::string& room, const Name& name) {
  const PerMark<Seat> seats{{name, Occupant::Login, room::own_user()},
                            {default_name(guest_mark), Occupant::Nobody}};
  return {{start_match(options.plan.terms, seats, {.think = options.plan.think}), room,
           visitor_of(options)}};
}

std::string host_command(const view::Plan& plan, const std::string& room, const Name& name) {
  std::string command = "ttt host " + room + name_option(name) + (plan.open ? " --open" : "");
  for (const std::string& user : plan.invited) {
    command += " --invite " + text::shell_word(user);
  }
  return command;
}

}  // namespace

std::optional<Setup> host_room(const Options& options, Console& console) {
  const view::Plan& plan = options.plan;
  const room::Address address = or_throw(room::parse_own_address(plan.room));
  const room::Access access{or_throw(room::find_users(plan.invited)), plan.open};
  const Name name = own_name(plan);
  auto claimed = claim(address, name, console);
  if (!claimed) {
    return std::nullopt;
  }
  std::vector<std::string> warnings;
  auto earlier = earlier_match(options, address.room, warnings);
  record::Record record = earlier ? earlier->record : fresh_record(options, address.room, name);
  if (claimed->handed_over) {  // It was in play a moment ago, and a file may have fallen behind.
    record = *std::move(claimed->handed_over);
  } else if (earlier) {
    check_continuation(record, plan, name);
  }
  Setup setup{.state = begin(record.match, RoomState{.address = to_string(address),
                                                     .own_seat = host_mark,
                                                     .connected = {.x = true}}),
              .way_back = host_command(plan, address.room, name),
              .warnings = warnings};
  const bool same_file = earlier && (!options.file || earlier->file.path() == *options.file);
  if (same_file && earlier->record.history == record.history) {
    setup.recorder = record::Recorder{std::move(earlier->file)};
  } else {
    setup.recorder = recorder_for(options, record, true);
    if (options.file && setup.recorder.path()) {
      record::link_into(record::state_folder(), *options.file);
    }
  }
  setup.link = std::make_unique<room::Host>(std::move(claimed->door), access, std::move(record));
  return setup;
}

std::optional<Setup> enter_room(const Options& options, Console& console) {
  const room::Address address = or_throw(room::parse_address(options.plan.room));
  const bool seated = options.plan.venue == view::Venue::Join;
  const auto name = seated ? std::optional{own_name(options.plan)} : std::nullopt;
  Call answer = call(address, {seated ? room::Errand::Join : room::Errand::Watch, name});
  if (name && room::is_occupied(answer.reply)) {
    if (!confirm_takeover(*name, address, console)) {
      return std::nullopt;
    }
    answer = call(address, {room::Errand::Rejoin, name});
  }
  auto* welcome = std::get_if<room::Welcome>(&answer.reply);
  if (welcome == nullptr) {
    throw std::runtime_error{explain(answer.reply, address)};
  }
  const RoomState standing{.address = to_string(address),
                           .own_seat = seated ? std::optional{guest_mark} : std::nullopt,
                           .connected = {true, welcome->guest_connected},
                           .offer = welcome->offer};
  return Setup{.state = begin(welcome->record.match, standing),
               .link = std::make_unique<room::Guest>(address, name, std::move(answer.visit),
                                                     welcome->record),
               .way_back = "ttt join " + standing.address + (name ? name_option(*name) : "")};
}

}  // namespace ttt::app
