#include "ttt/record/store.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ctime>
#include <tuple>
#include <utility>

#include "os/files.hpp"
#include "ttt/os/environment.hpp"
#include "ttt/os/file_lock.hpp"

namespace ttt::record {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "match-";

/// Unique through the process's id, and sorted by the time in UTC.
std::string fresh_name() {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  tm utc{};
  gmtime_r(&now.tv_sec, &utc);
  std::array<char, 32> date{};
  const std::size_t length = std::strftime(date.data(), date.size(), "%Y%m%d-%H%M%S-", &utc);
  const std::string microseconds = std::to_string(1'000'000 + now.tv_nsec / 1000).substr(1);
  return std::string{prefix} + std::string{date.data(), length} + microseconds + "-" +
         std::to_string(getpid()) + std::string{record_suffix};
}

/// A file that the user put in the folder under another name is never removed.
bool is_automatic(const fs::path& file) {
  const std::string stem = file.stem().string();
  return stem.starts_with(prefix) && stem.size() > prefix.size() + 20 &&
         stem.find_first_not_of("0123456789-", prefix.size()) == std::string::npos;
}

/// Newest first. A thousand whole paths would take half a megabyte.
std::vector<std::pair<fs::file_time_type, std::string>> dated_names(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, std::string>> dated;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
    if (entry.path().extension() == record_suffix) {
      dated.emplace_back(entry.last_write_time(ignored), entry.path().filename());
    }
  }
  std::ranges::sort(dated, std::greater{});
  return dated;
}

/// Over the total, the visitor with the most records gives up the oldest. So nobody can crowd out
/// another by playing much.
///
/// Records that are dated in the future come from a clock that was wrong then or is wrong now, and
/// nothing tells whether they are older than the rest. So they too take turns with the rest, and
/// whichever kind is more numerous gives up its oldest.
void prune(const fs::path& folder) {
  auto files = dated_names(folder);
  std::erase_if(files, [](const auto& it) { return !is_automatic(it.second); });
  if (files.size() <= records_kept) {
    return;
  }
  struct Owner {
    std::array<std::size_t, 2> counts{};  ///< Of the past, and of the future.
    std::size_t kept = 0;
  };
  std::map<std::string, Owner> owners;
  std::vector<std::tuple<std::size_t, const std::string*, Owner*>> by_place;
  by_place.reserve(files.size());
  const auto now = fs::file_time_type::clock::now();
  for (const auto& [time, name] : files) {
    const auto start = peek_at_start(folder / name);
    Owner& owner = owners[start && start->heading.visitor ? start->heading.visitor->text() : ""];
    by_place.emplace_back(owner.counts.at(time > now ? 1 : 0)++, &name, &owner);
  }
  std::ranges::sort(by_place);
  std::size_t kept_in_all = 0;
  for (const auto& [place, name, owner] : by_place) {
    if (owner->kept++ >= records_kept || kept_in_all++ >= records_kept_in_all) {
      remove_unless_in_play(folder / *name);
    }
  }
}

}  // namespace

std::vector<fs::path> newest_first(const fs::path& folder) {
  std::vector<fs::path> files;
  std::ranges::transform(dated_names(folder), std::back_inserter(files),
                         [&](const auto& it) { return folder / it.second; });
  return files;
}

std::error_code remove_record(const fs::path& path) {
  // Holding the lock keeps anyone from resuming the match just as it goes.
  const os::FileDescriptor file{open(path.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK)};
  if (file && !os::try_lock(file)) {
    return std::make_error_code(std::errc::device_or_resource_busy);
  }
  const bool is_gone = (file || errno == ENOENT) && (unlink(path.c_str()) == 0 || errno == ENOENT);
  return is_gone ? std::error_code{} : os::last_error();
}

void remove_unless_in_play(const fs::path& path) { std::ignore = remove_record(path); }

fs::path state_folder() {
  if (const fs::path state = os::environment("XDG_STATE_HOME"); state.is_absolute()) {
    return state / "ttt";
  }
  const fs::path home = os::environment("HOME");
  return home.empty() ? home : home / ".local/state/ttt";
}

Result<fs::path, std::error_code> fresh_path_in(const fs::path& folder) {
  if (const std::error_code cause = os::make_private_folders(folder)) {
    return cause;
  }
  return folder / fresh_name();
}

Result<RecordFile, std::error_code> create_in(const fs::path& folder, std::string_view text) {
  const auto path = fresh_path_in(folder);
  auto file = path ? RecordFile::create(*path, text) : path.error();
  if (file) {
    prune(folder);
  }
  return file;
}

void link_into(const fs::path& folder, const fs::path& file) {
  std::error_code ignored;  // Without the link, the host names the file again to return to it.
  const auto leads_there = [&](const fs::path& entry) {
    return fs::equivalent(entry, file, ignored);
  };
  if (const auto link = fresh_path_in(folder);
      link && std::ranges::none_of(newest_first(folder), leads_there)) {
    fs::create_symlink(fs::absolute(file, ignored), *link, ignored);
    prune(folder);
  }
}

void retire(const fs::path& superseded) {
  if (is_automatic(superseded)) {
    unlink(superseded.c_str());
  }
}

Latest find_latest(const fs::path& folder, const std::function<bool(const Record&)>& wanted) {
  return find_latest(folder, [](const Heading&) { return true; }, wanted, {});
}

Latest find_latest(const fs::path& folder,
                   const std::function<bool(const Heading&)>& heading_wanted,
                   const std::function<bool(const Record&)>& wanted, const std::stop_token& stop) {
  Latest latest;
  for (const auto& [time, name] : dated_names(folder)) {
    if (stop.stop_requested()) {
      break;
    }
    const fs::path path = folder / name;
    if (const auto start = peek_at_start(path); start && !heading_wanted(start->heading)) {
      continue;
    }
    auto record = peek(path, stop);
    std::error_code ignored;
    if (record && heading_wanted(record->heading) && wanted(*record)) {
      latest.path = path;
      latest.record = *std::move(record);
      break;
    }
    if (!record && fs::exists(path, ignored)) {
      latest.passed_over.push_back(record.error());
    }
  }
  return latest;
}

bool stays_latest(const fs::path& folder, const fs::path& file) {
  const std::vector<fs::path> files = newest_first(folder);
  return !files.empty() && files.front() == file &&
         std::none_of(files.begin() + 1, files.end(), is_in_play);
}

std::map<std::string, Record> latest_of_rooms(const fs::path& folder) {
  std::map<std::string, Record> rooms;
  for (const fs::path& path : newest_first(folder)) {
    if (const auto start = peek_at_start(path); start && start->heading.room) {
      rooms.try_emplace(*start->heading.room, *start);
    }
  }
  return rooms;
}

std::vector<Match> recent_matches(const fs::path& folder, const std::optional<Name>& visitor,
                                  std::size_t count) {
  std::vector<Match> matches;
  for (const auto& [time, name] : dated_names(folder)) {
    if (matches.size() == count) {
      break;
    }
    if (auto record = peek_at_start(folder / name); record && record->heading.visitor == visitor) {
      matches.insert(matches.begin(), std::move(record->match));
    }
  }
  return matches;
}

}  // namespace ttt::record
