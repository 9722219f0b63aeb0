#pragma once

#include <cstddef>
#include <filesystem>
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

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  RecordFile(std::filesystem::path path, os::FileDescriptor file, std::string_view content);

  [[nodiscard]] std::string encoded(std::string_view text) const;

  std::filesystem::path path_;
  os::FileDescriptor file_;
  std::size_t size_;
  std::string start_;  ///< The first two bytes, which tell UTF-16.
  bool needs_newline_;
  std::error_code unwritable_;
};

struct Loaded {
  Record record;
  RecordFile file;
};

/// Reads a record that is not being played, without locking it.
Result<Record, LoadError> peek(const std::filesystem::path& path);

/// The heading and the first few hundred moves, in a time that does not grow with the file.
[[nodiscard]] std::optional<Record> peek_at_start(const std::filesystem::path& path);

}  // namespace ttt::record
