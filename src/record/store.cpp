#include "ttt/record/store.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ctime>
#include <utility>

#include "ttt/os/environment.hpp"
#include "ttt/os/file_lock.hpp"

namespace ttt::record {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "match-";
constexpr std::string_view suffix = ".ttt";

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
         std::to_string(getpid()) + std::string{suffix};
}

/// A file that the user put in the folder under another name is never removed.
bool is_automatic(const fs::path& file) {
  const std::string stem = file.stem().string();
  return stem.starts_with(prefix) && stem.size() > prefix.size() + 20 &&
         stem.find_first_not_of("0123456789-", prefix.size()) == std::string::npos;
}

/// By when they were last played.
std::vector<fs::path> newest_first(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
    if (entry.path().extension() == suffix) {
      dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::ranges::sort(dated, std::greater{});
  std::vector<fs::path> files(dated.size());
  std::ranges::transform(dated, files.begin(), [](auto& item) { return std::move(item.second); });
  return files;
}

void prune(const fs::path& folder) {
  std::size_t seen = 0;
  for (const fs::path& path : newest_first(folder)) {
    if (is_automatic(path) && ++seen > records_kept) {
      // Holding the lock keeps anyone from resuming the match just as it goes.
      const os::FileDescriptor file{open(path.c_str(), O_RDWR | O_CLOEXEC | O_NONBLOCK)};
      if (file ? os::try_lock(file) : errno == ENOENT) {
        unlink(path.c_str());
      }
    }
  }
}

std::error_code make_private_folders(const fs::path& folder) {
  fs::path so_far;
  for (const fs::path& part : folder) {
    so_far /= part;
    if (access(so_far.c_str(), F_OK) != 0 && mkdir(so_far.c_str(), 0700) != 0 && errno != EEXIST) {
      return os::last_error();
    }
  }
  return {};
}

}  // namespace

fs::path state_folder() {
  if (const fs::path state = os::environment("XDG_STATE_HOME"); state.is_absolute()) {
    return state / "ttt";
  }
  const fs::path home = os::environment("HOME");
  return home.empty() ? home : home / ".local/state/ttt";
}

Result<RecordFile, std::error_code> create_in(const fs::path& folder, std::string_view text) {
  if (folder.empty()) {
    return std::make_error_code(std::errc::no_such_file_or_directory);
  }
  if (const std::error_code cause = make_private_folders(folder)) {
    return cause;
  }
  auto file = RecordFile::create(folder / fresh_name(), text);
  if (file) {
    prune(folder);
  }
  return file;
}

void link_into(const fs::path& folder, const fs::path& file) {
  std::error_code ignored;  // Without the link, the host names the file again to return to it.
  if (!folder.empty() && !make_private_folders(folder)) {
    fs::create_symlink(fs::absolute(file, ignored), folder / fresh_name(), ignored);
    prune(folder);
  }
}

Latest find_latest(const fs::path& folder, const std::function<bool(const Record&)>& wanted) {
  Latest latest;
  for (const fs::path& path : newest_first(folder)) {
    auto record = peek(path);
    std::error_code ignored;
    if (record && wanted(*record)) {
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

std::vector<Match> recent_matches(const fs::path& folder, const std::optional<Name>& visitor,
                                  std::size_t count) {
  std::vector<Match> matches;
  for (const fs::path& path : newest_first(folder)) {
    if (matches.size() == count) {
      break;
    }
    if (auto record = peek_at_start(path); record && record->heading.visitor == visitor) {
      matches.insert(matches.begin(), std::move(record->match));
    }
  }
  return matches;
}

}  // namespace ttt::record
