#include "ttt/record/store.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ctime>
#include <set>
#include <tuple>
#include <utility>

#include "ttt/os/environment.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/os/files.hpp"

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
  return text::format("{}{}{}-{}{}", prefix, std::string{date.data(), length}, microseconds,
                      getpid(), record_suffix);
}

/// A file that the user put in the folder under another name is never removed.
bool is_automatic(const fs::path& file) {
  const std::string stem = file.stem().string();
  return stem.starts_with(prefix) && stem.size() > prefix.size() + 20 &&
         stem.find_first_not_of("0123456789-", prefix.size()) == std::string::npos;
}

/// A search looks among so many of the latest records first, where it nearly always ends.
constexpr std::size_t recent_records = 32;

/// Up to this size, reading a whole record costs no more than reading its heading.
constexpr std::size_t short_record_bytes = 8192;

Entry entry_of(std::string path, const struct stat& status) {
  using namespace std::chrono;
  const system_clock::time_point played = os::modification_time(status);
  // Only the kernel sets the time of a file's last change, so a later date was put on the file. A
  // date that the kernel gave is believed unless it is well ahead of the clock, which allows for a
  // file server whose own clock is a little fast.
  const bool is_credible =
      status.st_mtime <= status.st_ctime + 2 && played < system_clock::now() + hours{1};
  return Entry{is_credible, played, std::move(path), static_cast<std::size_t>(status.st_size)};
}

}  // namespace

std::vector<Entry> latest_entries(const fs::path& folder, std::size_t count,
                                  const EntryFilter& filter, const std::stop_token& stop) {
  std::set<Entry> latest;
  std::error_code ignored;
  for (const fs::path& file : fs::directory_iterator{folder, ignored}) {
    if (stop.stop_requested()) {
      break;
    }
    struct stat status {};
    if (!file.native().ends_with(record_suffix) || stat(file.c_str(), &status) != 0) {
      continue;
    }
    Entry entry = entry_of(file.string(), status);
    if ((latest.size() < count || entry > *latest.begin()) && filter(entry)) {
      latest.insert(std::move(entry));
    }
    if (latest.size() > count) {
      latest.erase(latest.begin());
    }
  }
  return {latest.rbegin(), latest.rend()};
}

std::error_code remove_record(const fs::path& path) {
  // Removing a link leaves the record to whoever is playing it.
  if (std::error_code cause; fs::is_symlink(path, cause)) {
    fs::remove(path, cause);
    return cause;
  }
  // Holding the lock keeps anyone from resuming the match just as it goes.
  const os::FileDescriptor file{open(path.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK)};
  if (file && !os::try_lock(file)) {
    return std::make_error_code(std::errc::device_or_resource_busy);
  }
  const bool is_gone = (file || errno == ENOENT) && (unlink(path.c_str()) == 0 || errno == ENOENT);
  return is_gone ? std::error_code{} : os::last_error();
}

fs::path state_folder() {
  if (const fs::path state = os::environment("XDG_STATE_HOME"); state.is_absolute()) {
    return state / "ttt";
  }
  const fs::path home = os::environment("HOME");
  return home.empty() ? home : home / ".local/state/ttt";
}

fs::path club_folder() {
  const fs::path records = state_folder();
  return records.empty() ? records : absolute(records.parent_path() / "ttt-serve");
}

Result<fs::path, std::error_code> fresh_path_in(const fs::path& folder) {
  if (const std::error_code cause = os::make_private_folders(folder)) {
    return cause;
  }
  return folder / fresh_name();
}

Result<RecordFile, std::error_code> create_in(const fs::path& folder, std::string_view text) {
  const auto path = fresh_path_in(folder);
  return path ? RecordFile::create(*path, text) : path.error();
}

void link_into(const fs::path& folder, const fs::path& file) {
  std::error_code ignored;  // Without the link, the host names the file again to return to it.
  const auto leads_there = [&](const Entry& entry) {
    return fs::equivalent(entry.path, file, ignored);
  };
  if (const auto link = fresh_path_in(folder);
      link && latest_entries(folder, 1, leads_there).empty()) {
    fs::create_symlink(fs::absolute(file, ignored), *link, ignored);
  }
}

void retire(const fs::path& superseded) {
  if (is_automatic(superseded)) {
    unlink(superseded.c_str());
  }
}

Latest find_latest(const fs::path& folder,
                   const std::function<bool(const Heading&)>& heading_wanted,
                   const std::function<bool(const Record&)>& wanted, const std::stop_token& stop) {
  Latest latest;
  std::map<Entry, LoadError, std::greater<>> unread;
  const auto take_if_wanted = [&](const Entry& entry) {
    const fs::path file = entry.path;
    const auto start = entry.size > short_record_bytes ? peek_at_start(file) : std::nullopt;
    if (stop.stop_requested() || (start && !heading_wanted(start->heading))) {
      return false;
    }
    auto record = look_at(file, stop);
    if (record && !(heading_wanted(record->heading) && wanted(*record))) {
      return false;
    }
    if (!record || is_in_play(file)) {
      unread.emplace(entry, record ? in_play(file) : record.error());
      return false;
    }
    latest = {entry, *std::move(record)};
    return true;
  };
  const std::vector<Entry> recent = latest_entries(folder, recent_records, any_entry, stop);
  if (std::ranges::none_of(recent, take_if_wanted) && recent.size() == recent_records) {
    std::ignore = latest_entries(folder, 1, take_if_wanted, stop);
  }
  for (const auto& [entry, error] : unread) {
    if (!latest.record || entry > latest.entry) {
      latest.passed_over.push_back(error);
    }
  }
  return latest;
}

bool stays_latest(const fs::path& folder, const fs::path& file) {
  const std::vector<Entry> recent = latest_entries(folder, recent_records);
  return !recent.empty() && recent.front().path == file &&
         std::none_of(recent.begin() + 1, recent.end(),
                      [](const Entry& it) { return is_in_play(it.path); });
}

std::map<std::string, Record> latest_of_rooms(const fs::path& folder) {
  std::map<std::string, Record> rooms;
  for (const Entry& entry : latest_entries(folder)) {
    if (const auto start = peek_at_start(entry.path); start && start->heading.room) {
      rooms.try_emplace(*start->heading.room, *start);
    }
  }
  return rooms;
}

std::vector<Match> recent_matches(const fs::path& folder, std::size_t count,
                                  const std::stop_token& stop) {
  std::vector<Match> matches;
  for (const Entry& entry : latest_entries(folder, count, any_entry, stop)) {
    if (auto start = peek_at_start(entry.path)) {
      matches.insert(matches.begin(), std::move(start->match));
    }
  }
  return matches;
}

}  // namespace ttt::record
