#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "ttt/record/record_file.hpp"

namespace ttt::record {

class DiskSync;

/// Keeps a match's record up to date, and writes it again if someone takes it away. A failure never
/// ends the game: it gives one warning, and whatever could not be written is tried again with the
/// next action and on leaving.
class Recorder {
 public:
  /// Records nothing.
  Recorder() = default;

  explicit Recorder(RecordFile file);

  /// Makes its file in `folder` at the first move, or at once if there is already something to
  /// lose: a move, or what two players have agreed on in their room.
  static Recorder automatic(const std::filesystem::path& folder, const Record& so_far);

  /// Makes the file at once. Throws if the path itself is wrong, as it is when the file exists.
  static Recorder to_file(const std::filesystem::path& path, const Record& so_far);

  /// The actions are written together, so that a kill cannot separate the undo of a move from the
  /// undo of its reply.
  void write(std::span<const Action> actions);
  void write_closed(std::string_view word = closed_word);

  /// Makes sure that a file holds the match, and starts forcing it to disk. The destructor waits
  /// for that to finish.
  void force_to_disk();

  /// Lets `find_latest` see the file, wherever it is or has to go.
  void link_from(const std::filesystem::path& folder);

  std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

  /// Set while a file holds the whole match.
  [[nodiscard]] std::optional<std::filesystem::path> path() const;

 private:
  using Create = std::function<Result<RecordFile, std::error_code>(std::string_view text)>;

  void catch_up();
  std::error_code adopt(Result<RecordFile, std::error_code> created);
  std::error_code write_again(std::string_view why);

  Create create_;                ///< Makes the file, for as long as there is none.
  std::filesystem::path place_;  ///< The file or the folder that a warning names.
  bool awaits_first_move_ = false;
  std::optional<RecordFile> file_;
  std::string unwritten_;
  bool is_behind_ = false;  ///< The last attempt to write failed.
  std::optional<std::string> warning_;
  std::optional<std::filesystem::path> linked_from_;
  std::shared_ptr<DiskSync> sync_;
};

/// The shell command that continues this record.
[[nodiscard]] std::string resume_command(const std::filesystem::path& file);

/// Throws unless the path is free, and in a folder that exists.
void check_save_path(const std::filesystem::path& path);

}  // namespace ttt::record
