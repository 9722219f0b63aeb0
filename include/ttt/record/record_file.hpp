#pragma once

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
  std::string message;  ///< It names the file and the cause.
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

  /// Adds the lines. On failure the file still holds the match as it was. A file of an earlier
  /// version, or one whose form an editor or a power cut has changed, is first rewritten in today's
  /// form.
  [[nodiscard]] std::error_code append(std::string_view lines);

  /// False if someone has removed, replaced or changed the file.
  [[nodiscard]] bool is_intact();

  /// Makes another file with all that this one should hold.
  [[nodiscard]] Result<RecordFile, std::error_code> copy_to(
      const std::filesystem::path& path) const {
    return create(path, clean_text_.value_or(content_));
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// True if the file's end was lost, as in a power cut. The first `append` removes the broken
  /// line.
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

 private:
  RecordFile(std::filesystem::path path, os::FileDescriptor file, std::string content);

  [[nodiscard]] std::error_code rewrite();
  [[nodiscard]] std::filesystem::file_time_type time_on_disk() const;

  std::filesystem::path path_;
  os::FileDescriptor file_;
  std::string content_;  ///< The bytes on disk.
  bool is_cut_short_ = false;
  bool has_lines_beyond_hole_ = false;
  /// Set if the file has to be rewritten as this before a line is added.
  std::optional<std::string> clean_text_;
  std::filesystem::file_time_type written_;
  std::error_code unwritable_;
};

struct Loaded {
  Record record;
  RecordFile file;
};

/// Reads any record without locking it, even one in play.
Result<Record, LoadError> look_at(const std::filesystem::path& path,
                                  const std::stop_token& stop = {});

[[nodiscard]] bool is_in_play(const std::filesystem::path& path);
[[nodiscard]] LoadError in_play(const std::filesystem::path& path);

/// The heading and the first few hundred moves, in a time that does not grow with the file.
[[nodiscard]] std::optional<Record> peek_at_start(const std::filesystem::path& path);

}  // namespace ttt::record
