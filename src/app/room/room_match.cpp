#include "app/room/room.hpp"

#include <utility>

#include "os/public_error.hpp"
#include "ttt/room/door.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

namespace fs = std::filesystem;

struct Earlier {
  record::Loaded loaded;
  fs::path entry;  ///< Where it was found, which may be a link to it.
};

Earlier open_entry(const fs::path& entry) {
  std::error_code not_a_link;
  const fs::path target = fs::read_symlink(entry, not_a_link);
  return {open_record(target.is_absolute() ? target : entry), entry};
}

std::optional<Earlier> earlier_match(const Options& options, const std::string& room,
                                     std::vector<std::string>& warnings) {
  const auto is_rooms = [&](const record::Heading& heading) { return heading.room == room; };
  std::error_code ignored;
  if (options.file && fs::exists(*options.file, ignored)) {
    Earlier named = open_entry(*options.file);
    if (!is_rooms(named.loaded.record.heading) || !goes_on(named.loaded.record)) {
      record::check_save_path(*options.file);  // Refuses it, as any file that is in the way.
    }
    return named;
  }
  const record::Latest latest = record::find_latest(record::state_folder(), is_rooms,
                                                    [](const record::Record&) { return true; }, {});
  warnings = damage_warnings(latest, options);
  if (!latest.record || !goes_on(*latest.record)) {
    return std::nullopt;
  }
  // Another visitor's record is never written, not even to close it.
  const bool is_others = latest.record->heading.visitor != visitor_of(options);
  if (is_others && is_complete(latest.record->match)) {
    return std::nullopt;
  }
  if (is_others && options.shared_account) {
    throw os::PublicError{"the room " + room +
                          " holds someone else's unfinished match; name another room"};
  }
  return open_entry(latest.path);
}

/// The first option that the match does not obey. One that restates a default counts too.
std::optional<std::string> contradicted_option(const Options& options, const Terms& held) {
  const Terms& asked = options.plan.terms;
  const Terms usual{.rules = *Rules::make(asked.rules.size()),
                    .start = asked.best_of ? Start::Alternate : Start::X};
  const auto conflict = [&](const char* option, const auto& wish, const auto& fact,
                            const auto& by_default) {
    const bool has_a_say =
        options.plan.terms_chosen || options.given.contains(option) || wish != by_default;
    return has_a_say && wish != fact ? std::optional<std::string>{option} : std::nullopt;
  };
  for (const auto& found :
       {conflict("--game", asked.rules.game(), held.rules.game(), Rules{}.game()),
        conflict("--size", asked.rules.size(), held.rules.size(), BoardSize{}),
        conflict("--win", asked.rules.win_length(), held.rules.win_length(),
                 usual.rules.win_length()),
        conflict(asked.best_of ? "--best-of" : "--rounds", std::pair{asked.rounds, asked.best_of},
                 std::pair{held.rounds, held.best_of}, std::pair{usual.rounds, usual.best_of}),
        conflict("--start", asked.start, held.start, usual.start)}) {
    if (found) {
      return found;
    }
  }
  return std::nullopt;
}

/// Why the options cannot continue this match.
std::optional<std::string> obstacle(const Options& options, const Match& match, const Name& host) {
  if (match.seats[host_mark].name != host) {
    return "under another name; return with that one";
  }
  if (const auto option = contradicted_option(options, match.terms)) {
    return "with other rules than " + *option + " asks for; leave the rules out to continue it";
  }
  if (!options.plan.save) {
    return "that is being saved; leave --no-save out to continue it";
  }
  return std::nullopt;
}

record::Record fresh_record(const Options& options, const std::string& room, const Name& host) {
  const PerMark<Seat> seats{{host, Occupant::Login, room::own_user()},
                            {default_name(guest_mark), Occupant::Nobody}};
  return {{start_match(options.plan.terms, seats, {.think = options.plan.think}), room,
           visitor_of(options)}};
}

bool continues(const record::Record& later, const record::Record& earlier) {
  return later.heading == earlier.heading && later.history.starts_with(earlier.history);
}

/// Goes on in the earlier file where that is whole and is the one wanted. Otherwise it is retired,
/// so that `ttt resume` never opens a copy that has fallen behind.
record::Recorder recorder_after(std::optional<Earlier> earlier, bool is_whole,
                                const Options& options, const record::Record& record) {
  if (earlier && is_whole && options.plan.save &&
      (!options.file || earlier->entry == *options.file)) {
    return record::Recorder{std::move(earlier->loaded.file)};
  }
  record::Recorder recorder = recorder_for(options, record, true);
  if (earlier && recorder.path() && (is_whole || continues(record, earlier->loaded.record))) {
    record::retire(earlier->entry);
  }
  return recorder;
}

}  // namespace

RoomMatch match_for_room(const Options& options, const std::string& room, const Name& host,
                         std::optional<record::Record> handed_over) {
  std::vector<std::string> warnings;
  auto earlier = earlier_match(options, room, warnings);
  if (handed_over) {
    if (const auto option = contradicted_option(options, handed_over->match.terms)) {
      warnings.push_back("the match in play keeps its rules, whatever " + *option + " asks for");
    }
  } else if (const auto cause =
                 earlier ? obstacle(options, earlier->loaded.record.match, host) : std::nullopt) {
    if (!is_complete(earlier->loaded.record.match)) {
      throw os::PublicError{"the room " + room + " holds an unfinished match " + *cause +
                            ", or name another room"};
    }
    record::Recorder{std::move(earlier->loaded.file)}.write_closed();
    earlier.reset();
  }
  // A file can fall behind the match in play, as when its disk is full.
  const bool is_whole =
      earlier && (!handed_over || continues(earlier->loaded.record, *handed_over));
  if (is_whole) {
    handed_over = std::move(earlier->loaded.record);
  }
  RoomMatch chosen{handed_over ? *std::move(handed_over) : fresh_record(options, room, host)};
  chosen.recorder = recorder_after(std::move(earlier), is_whole, options, chosen.record);
  chosen.recorder.link_from(record::state_folder());
  chosen.warnings = std::move(warnings);
  return chosen;
}

std::string default_room(const std::optional<Name>& visitor) {
  const std::map<std::string, record::Record> hosted =
      record::latest_of_rooms(record::state_folder());
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? "game" : "game" + std::to_string(number);
    const auto found = hosted.find(name);
    const bool has_match = found != hosted.end() && goes_on(found->second);
    const auto answer = room::knock({room::own_user(), name});
    const bool is_open = answer || answer.error() == room::Unreachable::HostAway;
    const bool is_own = (has_match ? found->second.heading.visitor : std::nullopt) == visitor;
    if (is_open ? is_own : !has_match) {
      return name;
    }
  }
}

}  // namespace ttt::app
