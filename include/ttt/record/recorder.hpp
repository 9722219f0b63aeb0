#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "ttt/record/record_file.hpp"

namespace ttt::record {

class DiskSync;

/// Keeps a match's record up to date, and writes it again if someone takes it away. A failure ends
/// the recording, with one warning, and never the game.
class Recorder {
 public:
  /// Records nothing.
  Recorder() = default;

  explicit Recorder(RecordFile file);

  /// Makes its file in `folder` at the first move, or at once if that has been played.
  static Recorder automatic(std::filesystem::path folder, const Record& so_far);

  /// Makes the file at once. Throws if the path itself is wrong, as it is when the file exists.
  static Recorder to_file(const std::filesystem::path& path, const Record& so_far);

  /// The actions are written together, so a kill cannot part an undo from that of its reply.
  void write(std::span<const Action> actions);
  void write_closed();

  /// Sees that a file holds the match, and starts forcing it to disk. The recorder's end waits for
  /// that.
  void secure();

  /// Lets `find_latest` see the file, wherever it is or has to go.
  void link_from(const std::filesystem::path& folder);

  std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

  /// Set while a file holds the whole match.
  [[nodiscard]] std::optional<std::filesystem::path> path() const;

 private:
  void adopt(Result<RecordFile, std::error_code> created, const std::filesystem::path& where);
  void append(const std::string& lines);
  void raise_version(int version);
  void restore_if_lost();
  void give_up(const std::filesystem::path& where, std::error_code cause);

  std::optional<RecordFile> file_;
  std::optional<std::filesystem::path> folder_;  ///< Where the file is still to be made.
  std::string unwritten_;
  std::optional<std::string> warning_;
  std::optional<std::filesystem::path> linked_from_;
  std::shared_ptr<DiskSync> sync_;
};

/// As it is typed at a shell.
[[nodiscard]] std::string resume_command(const std::filesystem::path& file);

/// Throws unless the path is free, and in a folder that exists.
void check_save_path(const std::filesystem::path& path);

}  // namespace ttt::record
