#include "app/setup_room.hpp"

#include <stdexcept>
#include <utility>

#include "ttt/controller/controller.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

std::string name_option(const Name& name) {
  return name == room::login_name(room::own_user()) ? ""
                                                    : " --name " + text::shell_word(name.text());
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

Setup hosted_match(const Options& options, const Approach& approach, room::Door door,
                   std::optional<record::Record> handed_over) {
  const view::Plan& plan = options.plan;
  const room::Address& address = approach.address;
  const Name& name = approach.name.value();
  std::vector<std::string> warnings;
  auto earlier = earlier_match(options, address.room, warnings);
  record::Record record = earlier ? earlier->record : fresh_record(options, address.room, name);
  if (handed_over) {  // It was in play a moment ago, and a file may have fallen behind.
    record = *std::move(handed_over);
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
  setup.link = std::make_unique<room::Host>(std::move(door), approach.access, std::move(record));
  return setup;
}

Setup visited_match(const Approach& approach, room::Visit visit, const room::Welcome& welcome) {
  const std::optional<Name>& name = approach.name;
  const RoomState standing{.address = to_string(approach.address),
                           .own_seat = name ? std::optional{guest_mark} : std::nullopt,
                           .connected = {true, welcome.guest_connected},
                           .offer = welcome.offer};
  return {.state = begin(welcome.record.match, standing),
          .link = std::make_unique<room::Guest>(approach.address, name, std::move(visit),
                                                welcome.record),
          .way_back = "ttt join " + standing.address + (name ? name_option(*name) : "")};
}

}  // namespace ttt::app
