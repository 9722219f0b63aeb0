#include "room/room.hpp"

#include <utility>

#include "ttt/model/games/games.hpp"
#include "ttt/os/public_error.hpp"
#include "ttt/room/door.hpp"
#include "ttt/room/users.hpp"
#include "ttt/view/wording/places.hpp"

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

/// A named file whose room has gone on to another match is taken out of the settings.
std::optional<Earlier> earlier_match(Settings& settings, const std::string& room,
                                     std::vector<std::string>& warnings) {
  const auto is_rooms = [&](const record::Heading& heading) { return heading.room == room; };
  std::error_code ignored;
  if (settings.request.file && fs::exists(*settings.request.file, ignored)) {
    Earlier named = open_entry(*settings.request.file);
    const record::Record& held = named.loaded.record;
    if (!is_rooms(held.heading) || !(goes_on(held) || held.is_replaced)) {
      record::check_save_path(
          *settings.request.file);  // Refuses it, as any file that is in the way.
    }
    if (settings.request.resume || !held.is_replaced) {
      return named;
    }
    settings.request.file.reset();
  }
  const record::Latest latest =
      record::find_latest(record::state_folder(), is_rooms,
                          [](const record::Record& it) { return !it.is_replaced; }, {});
  warnings = damage_warnings(latest, settings.preferences);
  if (!latest.record || !goes_on(*latest.record)) {
    return std::nullopt;
  }
  return open_entry(latest.entry.path);
}

/// The first option that the match does not obey. One that restates a default counts too.
std::optional<std::string> contradicted_option(const MatchRequest& request, const Terms& held) {
  const Terms& asked = request.terms;
  const auto is_given = [&](Field field) { return request.chosen.has(field); };
  if (is_given(Field::Game) && asked.rules.game() != held.rules.game()) {
    return "--game";
  }
  if ((is_given(Field::Size) || request.win_implied) && asked.rules.size() != held.rules.size()) {
    return "--size";
  }
  if ((is_given(Field::WinLength) || request.win_implied) &&
      asked.rules.win_length() != held.rules.win_length()) {
    return "--win";
  }
  if (is_given(Field::Rule) && asked.rules.rule() != held.rules.rule()) {
    return "--rule";
  }
  if (is_given(Field::Rounds) && (asked.rounds != held.rounds || asked.best_of != held.best_of)) {
    return asked.best_of ? "--best-of" : "--rounds";
  }
  if (is_given(Field::Clock) && asked.clock != held.clock) {
    return "--clock";
  }
  return is_given(Field::Start) && asked.start != held.start ? std::optional{"--start"}
                                                             : std::nullopt;
}

/// Why the options cannot continue this match.
std::optional<std::string> obstacle(const Settings& settings, const Match& match, const Name& host,
                                    bool keeps_rules) {
  if (match.seats[host_mark].name != host) {
    return "under another name; return with that one";
  }
  if (const auto option = contradicted_option(settings.request, match.terms);
      option && !keeps_rules) {
    return text::format("with other rules than {} asks for; leave the rules out to continue it",
                        *option);
  }
  if (!settings.preferences.saves) {
    return "that is being saved; leave --no-save out to continue it";
  }
  return std::nullopt;
}

record::Record fresh_record(const Settings& settings, const std::string& room, const Name& host) {
  const PerMark<Seat> seats{{host, Occupant::Login, room::own_user()},
                            {default_name(guest_mark), Occupant::Nobody}};
  record::Record record{
      {start_match(settings.request.terms, seats, {.think = settings.request.think}), room}};
  give_opening(record, settings.request);
  return record;
}

bool leads_on_from(const record::Record& later, const record::Record& earlier) {
  return later.heading == earlier.heading && later.history.starts_with(earlier.history);
}

/// Goes on in the earlier file where that is whole and is the one wanted. Otherwise it is retired,
/// so that `ttt resume` never opens a copy that has fallen behind.
record::Recorder recorder_after(std::optional<Earlier> earlier, bool is_whole,
                                const Settings& settings, const record::Record& record) {
  if (earlier && is_whole && settings.preferences.saves &&
      (!settings.request.file || earlier->entry == *settings.request.file)) {
    return record::Recorder{std::move(earlier->loaded.file)};
  }
  record::Recorder recorder = recorder_for(settings, record, true);
  if (earlier && recorder.path() && (is_whole || leads_on_from(record, earlier->loaded.record))) {
    record::retire(earlier->entry);
  }
  return recorder;
}

}  // namespace

std::optional<Notice> question_on_reopening(const Settings& settings, const std::string& room) {
  if (!settings.preferences.has_person || settings.request.resume || settings.request.file) {
    return std::nullopt;
  }
  Settings copy = settings;
  std::vector<std::string> warnings;
  const auto earlier = earlier_match(copy, room, warnings);
  if (!earlier || !has_both_players(earlier->loaded.record.match) ||
      is_complete(earlier->loaded.record.match)) {
    return std::nullopt;
  }
  const Match& match = earlier->loaded.record.match;
  return Notice{
      text::format(
          "The room {} has an unfinished match: {}, {}. Continue it, rather than start afresh?",
          room, view::tally(match), game_name(match.terms.rules)),
      Notice::Question::Continue};
}

RoomMatch match_for_room(Settings settings, const std::string& room, const Name& host,
                         std::optional<record::Record> handed_over, std::optional<bool> continues) {
  std::vector<std::string> warnings;
  auto earlier = earlier_match(settings, room, warnings);
  if (earlier && continues == false) {
    record::Recorder{std::move(earlier->loaded.file)}.write_closed(record::replaced_word);
    earlier.reset();
  }
  // The options count for less than what the player has just said, or has agreed to in the room.
  const bool keeps_rules =
      handed_over || (earlier && (continues || follows_another(earlier->loaded.record.heading)));
  if (const auto cause = earlier && !handed_over
                             ? obstacle(settings, earlier->loaded.record.match, host, keeps_rules)
                             : std::nullopt) {
    if (!is_complete(earlier->loaded.record.match)) {
      throw os::PublicError{text::format(
          "the room {} holds an unfinished match {}, or name another room", room, *cause)};
    }
    record::Recorder{std::move(earlier->loaded.file)}.write_closed();
    earlier.reset();
  }
  // A file can fall behind the match in play, as when its disk is full.
  const bool is_whole =
      earlier && (!handed_over || leads_on_from(earlier->loaded.record, *handed_over));
  if (is_whole) {
    handed_over = std::move(earlier->loaded.record);
  }
  RoomMatch chosen{handed_over ? *std::move(handed_over) : fresh_record(settings, room, host)};
  if (const auto option = contradicted_option(settings.request, chosen.record.match.terms)) {
    warnings.push_back(
        text::format("the match in play keeps its rules, whatever {} asks for", *option));
  }
  chosen.recorder = recorder_after(std::move(earlier), is_whole, settings, chosen.record);
  chosen.recorder.link_from(record::state_folder());
  chosen.warnings = std::move(warnings);
  return chosen;
}

std::string default_room() {
  const std::map<std::string, record::Record> hosted =
      record::latest_of_rooms(record::state_folder());
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? "game" : text::format("game{}", number);
    const auto found = hosted.find(name);
    const bool has_match = found != hosted.end() && goes_on(found->second);
    const auto answer = room::knock({room::own_user(), name});
    const bool is_open = answer || answer.error() == room::Unreachable::HostAway;
    if (is_open || !has_match) {
      return name;
    }
  }
}

}  // namespace ttt::app
