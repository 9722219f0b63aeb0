#include "ttt/record/record_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

#include "os/files.hpp"
#include "record/read_whole.hpp"
#include "record/salvage.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/record/reader.hpp"

namespace ttt::record {
namespace {

namespace fs = std::filesystem;

constexpr mode_t private_mode = 0600;
constexpr int write_flags = O_RDWR | O_APPEND | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;
constexpr int read_flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;

/// The kernel lets a kill split a write only where it crosses into another page.
constexpr std::size_t page_size = 4096;

LoadError in_play(const fs::path& path) {
  return {true, path.string() + " is being played; leave that game first"};
}

Result<std::string, LoadError> read_content(const os::FileDescriptor& file, const fs::path& path) {
  auto content = read_whole(file, max_record_bytes);
  if (!content) {
    return LoadError{false, "cannot read " + path.string() + ": " + content.error().cause +
                                "; name a record that ttt saved"};
  }
  return *std::move(content);
}

Result<Salvaged, LoadError> parse_content(std::string_view content, const fs::path& path,
                                          const std::stop_token& stop = {}) {
  auto record = salvage(content, stop);
  if (!record) {
    return LoadError{false, path.string() + ", " + record.error() +
                                "; the file is untouched, and `man 5 ttt` gives its format"};
  }
  return *std::move(record);
}

/// Leaves the cause in `errno` if it fails.
os::FileDescriptor create_locked(const fs::path& path, std::string_view text) {
  os::FileDescriptor file{open(path.c_str(), O_CREAT | O_EXCL | write_flags, private_mode)};
  if (!file || (os::try_lock(file) && os::write_all(file.get(), text))) {
    return file;
  }
  const int cause = errno;
  unlink(path.c_str());
  errno = cause;
  return {};
}

/// Fills a file under a hidden name, and then gives it its own, which `link` never overwrites.
os::FileDescriptor create_unseen(const fs::path& path, std::string_view text) {
  const fs::path hidden = path.parent_path() / (".ttt-new-" + std::to_string(getpid()));
  os::FileDescriptor file = create_locked(hidden, text);
  if (!file) {
    return file;
  }
  const bool named = link(hidden.c_str(), path.c_str()) == 0;
  unlink(hidden.c_str());
  return named ? std::move(file) : os::FileDescriptor{};
}

}  // namespace

RecordFile::RecordFile(fs::path path, os::FileDescriptor file, std::string content)
    : path_{std::move(path)},
      file_{std::move(file)},
      content_{std::move(content)},
      written_{time_on_disk()} {}

Result<RecordFile, std::error_code> RecordFile::create(const fs::path& path,
                                                       std::string_view text) {
  os::FileDescriptor file = create_unseen(path, text);
  if (!file) {  // Not every file system has links. If the cause is another, it recurs here.
    file = create_locked(path, text);
  }
  if (!file) {
    return os::last_error();
  }
  return RecordFile{path, std::move(file), std::string{text}};
}

Result<Loaded, LoadError> RecordFile::open(const fs::path& path) {
  os::FileDescriptor file{::open(path.c_str(), write_flags)};
  const std::error_code unwritable = file ? std::error_code{} : os::last_error();
  if (unwritable) {
    file = os::FileDescriptor{::open(path.c_str(), read_flags)};
  }
  if (unwritable ? file && os::is_locked(file) : !os::try_lock(file)) {
    return in_play(path);
  }
  auto content = read_content(file, path);
  auto parsed = content ? parse_content(*content, path) : content.error();
  if (!parsed) {
    return parsed.error();
  }
  const std::size_t whole_bytes = parsed->whole_bytes;
  RecordFile opened{path, std::move(file), *std::move(content)};
  opened.remnant_ = opened.content_.substr(whole_bytes);
  opened.content_.resize(whole_bytes);
  opened.unwritable_ = unwritable;
  return Loaded{(*std::move(parsed)).record, std::move(opened)};
}

std::error_code RecordFile::append(std::string_view lines) {
  if (const std::error_code cause = unwritable_ ? unwritable_ : remove_remnant()) {
    return cause;
  }
  // A file that an editor saved as UTF-16 goes on in UTF-16.
  const std::string newline = encoded_like(content_, "\n");
  const std::string text = encoded_like(content_, lines);
  const std::size_t size = content_.size();
  std::string bytes = content_.ends_with(newline) ? "" : newline;
  // Blank lines, which readers skip, move the text clear of a page's end.
  while ((size + bytes.size()) % page_size + std::min(text.size(), page_size - 1) > page_size) {
    bytes += newline;
  }
  bytes += text;
  if (size + bytes.size() > max_record_bytes) {
    return std::make_error_code(std::errc::file_too_large);
  }
  if (!os::write_all(file_.get(), bytes)) {
    const std::error_code cause = os::last_error();
    std::ignore = ftruncate(file_.get(), static_cast<off_t>(size));
    return cause;
  }
  content_ += bytes;
  written_ = time_on_disk();
  return {};
}

std::error_code RecordFile::raise_version(int version) {
  const auto at = earlier_version_at(content_, version);
  const auto digit = static_cast<char>('0' + version);
  if (unwritable_ || !at) {
    return unwritable_;
  }
  // While a file is open to append, even pwrite appends.
  const int flags = fcntl(file_.get(), F_GETFL);
  const bool is_written = fcntl(file_.get(), F_SETFL, flags & ~O_APPEND) == 0 &&
                          pwrite(file_.get(), &digit, 1, static_cast<off_t>(*at)) == 1;
  const std::error_code cause = is_written ? std::error_code{} : os::last_error();
  fcntl(file_.get(), F_SETFL, flags);
  if (is_written) {
    content_.at(*at) = digit;
    written_ = time_on_disk();
  }
  return cause;
}

/// Whole lines beyond a hole cannot be replayed, but are kept in a copy of the file.
std::error_code RecordFile::remove_remnant() {
  if (remnant_.find('\n') != std::string::npos) {
    const auto copy = create(path_.string() + ".damaged", content_ + remnant_);
    if (!copy && copy.error() != std::errc::file_exists) {
      return copy.error();
    }
  }
  if (is_cut_short() && ftruncate(file_.get(), static_cast<off_t>(content_.size())) != 0) {
    return os::last_error();
  }
  remnant_.clear();
  return {};
}

bool RecordFile::is_intact() {
  if (os::identity_of(path_) != os::identity_of(file_)) {
    return false;
  }
  std::error_code ignored;
  const fs::file_time_type changed = time_on_disk();
  if (changed == written_ && fs::file_size(path_, ignored) == content_.size() + remnant_.size()) {
    return true;
  }
  const auto found = read_content(file_, path_);  // It may only have been touched.
  const bool same = found && *found == content_ + remnant_;
  written_ = same ? changed : written_;
  return same;
}

fs::file_time_type RecordFile::time_on_disk() const {
  std::error_code ignored;
  return fs::last_write_time(path_, ignored);
}

Result<Record, LoadError> peek(const fs::path& path) { return peek(path, {}); }

Result<Record, LoadError> peek(const fs::path& path, const std::stop_token& stop) {
  return is_in_play(path) ? in_play(path) : look_at(path, stop);
}

bool is_in_play(const fs::path& path) {
  const os::FileDescriptor file{open(path.c_str(), read_flags)};
  return file && os::is_locked(file);
}

std::optional<std::chrono::system_clock::time_point> last_played(const fs::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0
             ? std::optional{std::chrono::system_clock::from_time_t(status.st_mtime)}
             : std::nullopt;
}

Result<Record, LoadError> look_at(const fs::path& path, const std::stop_token& stop) {
  const os::FileDescriptor file{open(path.c_str(), read_flags)};
  const auto content = read_content(file, path);
  auto parsed = content ? parse_content(*content, path, stop) : content.error();
  if (!parsed) {
    return parsed.error();
  }
  return (*std::move(parsed)).record;
}

std::optional<Record> peek_at_start(const fs::path& path) {
  const os::FileDescriptor file{open(path.c_str(), read_flags)};
  std::string start(2 * page_size, '\0');
  const ssize_t count = pread(file.get(), start.data(), start.size(), 0);
  start.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  auto record = parse_record_start(before_hole(start));
  return record ? std::optional{*std::move(record)} : std::nullopt;
}

}  // namespace ttt::record
