#include "ttt/record/record_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

#include "read_whole.hpp"
#include "salvage.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/os/files.hpp"
#include "ttt/record/reader.hpp"
#include "ttt/text/charset.hpp"

namespace ttt::record {
namespace {

namespace fs = std::filesystem;

constexpr mode_t private_mode = 0600;
constexpr int write_flags = O_RDWR | O_APPEND | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;
constexpr int read_flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;

/// The kernel lets a kill split a write only where it crosses into another page.
constexpr std::size_t page_size = 4096;

Result<std::string, LoadError> read_content(const os::FileDescriptor& file, const fs::path& path) {
  auto content = read_whole(file, max_record_bytes);
  if (!content) {
    return LoadError{false, text::format("cannot read {}: {}; name a record that ttt saved",
                                         path.string(), content.error().cause)};
  }
  return *std::move(content);
}

Result<Salvaged, LoadError> parse_content(std::string_view content, const fs::path& path,
                                          const std::stop_token& stop = {}) {
  auto record = salvage(content, stop);
  if (!record) {
    return LoadError{false,
                     text::format("{}, {}; the file is untouched, and `man 5 ttt` gives its format",
                                  path.string(), record.error())};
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

fs::path hidden_beside(const fs::path& path) {
  return path.parent_path() / (text::format(".ttt-new-{}", getpid()));
}

/// Fills a file under a hidden name, and then gives it its own, which `link` never overwrites.
os::FileDescriptor create_unseen(const fs::path& path, std::string_view text) {
  const fs::path hidden = hidden_beside(path);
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
  const bool is_clean = !parsed->is_cut_short && content->ends_with('\n') &&
                        content->starts_with(text::format("ttt record {}\n", format_version));
  RecordFile opened{path, std::move(file), *std::move(content)};
  if (!is_clean) {
    opened.is_cut_short_ = parsed->is_cut_short;
    opened.has_lines_beyond_hole_ = parsed->has_lines_beyond_hole;
    opened.clean_text_ = to_text(parsed->record);
  }
  opened.unwritable_ = unwritable;
  return Loaded{(*std::move(parsed)).record, std::move(opened)};
}

std::error_code RecordFile::append(std::string_view lines) {
  if (const std::error_code cause = unwritable_ || !clean_text_ ? unwritable_ : rewrite()) {
    return cause;
  }
  // Blank lines, which readers skip, move the text clear of a page's end.
  const std::size_t size = content_.size();
  const std::size_t left_in_page = page_size - size % page_size;
  const bool would_cross = lines.size() > left_in_page && left_in_page < page_size;
  const std::string bytes = std::string(would_cross ? left_in_page : 0, '\n').append(lines);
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

/// The new file takes the old one's name in one step, and only once it is on the disk, so at any
/// moment that name holds the whole match.
std::error_code RecordFile::rewrite() {
  // Whole lines beyond a hole cannot be replayed, but are kept in a copy of the file.
  if (has_lines_beyond_hole_) {
    const auto copy = create(path_.string() + ".damaged", content_);
    if (!copy && copy.error() != std::errc::file_exists) {
      return copy.error();
    }
  }
  std::error_code cause;
  const fs::path target = fs::canonical(path_, cause);  // A link goes on leading to the record.
  const fs::path hidden = hidden_beside(target);
  os::FileDescriptor file =
      cause ? os::FileDescriptor{} : create_locked(hidden, clean_text_.value());
  if (!file) {
    return cause ? cause : os::last_error();
  }
  fs::permissions(hidden, fs::status(target, cause).permissions(), cause);
  os::force_to_disk(hidden);
  fs::rename(hidden, target, cause);
  if (cause) {
    unlink(hidden.c_str());
    return cause;
  }
  *this = RecordFile{path_, std::move(file), *clean_text_};
  return {};
}

bool RecordFile::is_intact() {
  if (os::identity_of(path_) != os::identity_of(file_)) {
    return false;
  }
  std::error_code ignored;
  const fs::file_time_type changed = time_on_disk();
  if (changed == written_ && fs::file_size(path_, ignored) == content_.size()) {
    return true;
  }
  const auto found = read_content(file_, path_);  // It may only have been touched.
  const bool same = found && *found == content_;
  written_ = same ? changed : written_;
  return same;
}

fs::file_time_type RecordFile::time_on_disk() const {
  std::error_code ignored;
  return fs::last_write_time(path_, ignored);
}

LoadError in_play(const fs::path& path) {
  return {true, path.string() + " is being played; leave that game first"};
}

bool is_in_play(const fs::path& path) {
  const os::FileDescriptor file{open(path.c_str(), read_flags)};
  return file && os::is_locked(file);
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
  start = text::convert(start, text::declared_charset(start));
  auto record = parse_record_start(start.substr(0, start.find('\0')));
  return record ? std::optional{*std::move(record)} : std::nullopt;
}

}  // namespace ttt::record
