// The first release kept all visitors' records in one folder, each with a line that named its
// visitor, and their progress in a folder "visitors" there. Each becomes a member with no PIN yet.

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>
#include <utility>

#include "server/club.hpp"
#include "server/identity.hpp"
#include "ttt/os/files.hpp"
#include "ttt/record/history.hpp"
#include "ttt/record/joined.hpp"
#include "ttt/record/progress_file.hpp"
#include "ttt/text/charset.hpp"

namespace ttt::club {
namespace {

namespace fs = std::filesystem;

/// Returns whether the progress is now in the member's file. A ladder belongs to a name, so the
/// steps under the other forms of the member's name become the member's.
bool add_progress(Club& club, MemberId member, Progress progress) {
  const Name& name = name_of(club, member);
  for (LadderStep step : std::exchange(progress.ladder, {})) {
    step.name = key_of(step.name) == key_of(name) ? name : step.name;
    progress.ladder.insert(step);
  }
  return !record::update_progress(folder_of(club, member), progress).failure;
}

/// The file's name is a hash, and a comment in it has the visitor's.
void take_over_progress(Club& club, const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream{file}.rdbuf();
  std::istringstream lines{text::convert(bytes.str(), text::declared_charset(bytes.str()))};
  std::string line;
  while (std::getline(lines, line) && !line.starts_with("# ")) {
  }
  const auto name = Name::parse(line.starts_with("# ") ? line.substr(2) : "");
  if (name &&
      add_progress(club, enrol(club, *name), record::parse_progress(bytes.str()).progress)) {
    fs::remove(file);
  }
}

/// The record keeps its date, by which past games are ordered.
void move_record(const fs::path& file, const fs::path& folder) {
  std::ignore = os::make_private_folders(folder);
  fs::path place = folder / file.filename();
  while (exists(place)) {
    place.replace_filename("match-" + place.filename().string());
  }
  fs::rename(file, place);
}

struct Visit {
  fs::path file;
  record::Heading heading;
};

/// Oldest first, so that the spelling of a name that stays is the first that was used.
std::vector<Visit> visits_in(const fs::path& folder) {
  std::vector<Visit> visits;
  for (const record::Entry& entry : record::latest_entries(folder)) {
    if (const auto start = record::peek_at_start(entry.path); start && start->heading.visitor) {
      visits.push_back({entry.path, start->heading});
    }
  }
  std::ranges::reverse(visits);
  return visits;
}

/// A room's match becomes one between two members, so that either can go on with it. The guest's
/// copy is then needed only if it has something that the host's record lacks.
bool take_over_room(Club& club, const Visit& visit, std::vector<Visit>& copies) {
  const auto whole = record::look_at(visit.file);
  if (!visit.heading.room || !whole || !has_both_players(whole->match)) {
    return false;
  }
  const Pair players{enrol(club, visit.heading.visitor.value()),
                     enrol(club, whole->match.seats.o.name)};
  if (players.x == players.o) {
    return false;
  }
  fs::rename(visit.file, record_path(club, enter_match(club, players, 0)));
  const auto copy = std::ranges::find_if(copies, [&](const Visit& it) {
    const bool is_alike =
        it.heading.opening == visit.heading.opening && it.heading.room == visit.heading.room;
    const auto copied = is_alike ? record::look_at(it.file) : record::LoadError{};
    return copied && copied->history == whole->history;
  });
  if (copy != copies.end()) {
    fs::remove(copy->file);
    copies.erase(copy);
  }
  return true;
}

}  // namespace

void take_over_visitors(Club& club, const fs::path& records) {
  const std::vector<Visit> visits = visits_in(records);
  std::vector<Visit> copies = visits_in(records / record::joined_folder);
  std::set<MemberId> members;
  for (const Visit& visit : visits) {
    members.insert(enrol(club, visit.heading.visitor.value()));
  }
  std::error_code no_folder;
  for (const fs::path& file :
       std::set<fs::path>{fs::directory_iterator{records / "visitors", no_folder}, {}}) {
    take_over_progress(club, file);
  }
  for (const Visit& visit : visits) {
    if (!take_over_room(club, visit, copies)) {
      move_record(visit.file, folder_of(club, enrol(club, visit.heading.visitor.value())));
    }
  }
  for (const Visit& copy : copies) {
    move_record(copy.file,
                folder_of(club, enrol(club, copy.heading.visitor.value())) / record::joined_folder);
  }
  // A visitor whose progress was never written has a ladder only in the records.
  for (const MemberId member : members) {
    add_progress(club, member, {.ladder = record::ladder_in_records(folder_of(club, member), {})});
  }
}

}  // namespace ttt::club
