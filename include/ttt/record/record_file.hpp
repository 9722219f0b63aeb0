#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <system_error>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/record/codec.hpp"

namespace ttt::record {

struct LoadError {
  bool in_play = false;
  std::string message;  ///< Names the file and the cause.
};

struct Loaded;

/// A record on disk, locked for as long as its match is played. Whenever the process dies, the
/// file holds whole lines only.
class RecordFile {
 public:
  /// The file appears whole or not at all, private to its owner, and never replaces another.
  static Result<RecordFile, std::error_code> create(const std::filesystem::path& path,
                                                    std::string_view text);

  /// Locks and reads a record, to go on with it. A file that is refused is left untouched.
  static Result<Loaded, LoadError> open(const std::filesystem::path& path);

  /// On failure the file is as it was.
  [[nodiscard]] std::error_code append(std::string_view lines);

  /// Makes the first line name the newest version. That changes one byte, so it cannot be half
  /// done.
  [[nodiscard]] std::error_code raise_version() { return raise_version(newest_format_version); }
  /// The same for this version, unless the line names a later one.
  [[nodiscard]] std::error_code raise_version(int version);

  /// False if someone has removed, replaced or changed the file.
  [[nodiscard]] bool is_intact();

  /// Makes another file with all that this one should hold.
  [[nodiscard]] Result<RecordFile, std::error_code> copy_to(
      const std::filesystem::path& path) const {
    return create(path, content_);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Its end was lost, as in a power cut. The first `append` removes what is left of it.
  [[nodiscard]] bool is_cut_short() const { return !remnant_.empty(); }

 private:
  RecordFile(std::filesystem::path path, os::FileDescriptor file, std::string content);

  [[nodiscard]] std::error_code remove_remnant();
  [[nodiscard]] std::filesystem::file_time_type time_on_disk() const;

  std::filesystem::path path_;
  os::FileDescriptor file_;
  std::string content_;
  std::string remnant_;  ///< What follows `content_` on disk.
  std::filesystem::file_time_type written_;
  std::error_code unwritable_;
};

struct Loaded {
  Record record;
  RecordFile file;
};

/// Reads a record that is not being played, without locking it.
Result<Record, LoadError> peek(const std::filesystem::path& path);
Result<Record, LoadError> peek(const std::filesystem::path& path, const std::stop_token& stop);

/// Reads any record, even one in play.
Result<Record, LoadError> look_at(const std::filesystem::path& path, const std::stop_token& stop);

[[nodiscard]] bool is_in_play(const std::filesystem::path& path);

/// Empty if the file is gone.
[[nodiscard]] std::optional<std::chrono::system_clock::time_point> last_played(
    const std::filesystem::path& path);

/// The heading and the first few hundred moves, in a time that does not grow with the file.
[[nodiscard]] std::optional<Record> peek_at_start(const std::filesystem::path& path);

}  // namespace ttt::record
