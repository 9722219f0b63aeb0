#include "ttt/record/recorder.hpp"

#include <stdexcept>

#include "ttt/record/store.hpp"

namespace ttt::record {

Recorder Recorder::automatic(std::filesystem::path folder, const Record& so_far) {
  Recorder recorder;
  recorder.folder_ = std::move(folder);
  recorder.unwritten_ = to_text(so_far);
  return recorder;
}

Recorder Recorder::to_file(const std::filesystem::path& path, const Record& so_far) {
  auto created = RecordFile::create(path, to_text(so_far));
  if (!created) {
    check_save_path(path);
  }
  Recorder recorder;
  recorder.adopt(std::move(created), path);
  return recorder;
}

void Recorder::write(std::span<const Action> actions) {
  std::string lines;
  bool played = false;
  for (const Action& action : actions) {
    lines += to_line(action);
    played = played || !(std::holds_alternative<Seating>(action) ||
                         std::holds_alternative<LevelChange>(action));
  }
  append(lines);
  if (folder_ && played) {
    const std::filesystem::path folder = *std::exchange(folder_, std::nullopt);
    adopt(create_in(folder, std::exchange(unwritten_, {})), folder.empty() ? "$HOME" : folder);
  }
}

void Recorder::write_closed() { append(std::string{closed_word} + "\n"); }

std::optional<std::filesystem::path> Recorder::path() const {
  return file_ ? std::optional{file_->path()} : std::nullopt;
}

void Recorder::adopt(Result<RecordFile, std::error_code> created,
                     const std::filesystem::path& where) {
  if (created) {
    file_ = *std::move(created);
  } else {
    give_up(where, created.error());
  }
}

void Recorder::append(const std::string& lines) {
  if (folder_) {
    unwritten_ += lines;
  } else if (file_ && !lines.empty()) {
    if (const std::error_code cause = file_->append(lines)) {
      give_up(file_->path(), cause);
    }
  }
}

void Recorder::give_up(const std::filesystem::path& where, std::error_code cause) {
  warning_ = "the match goes on but is not being saved: " + cause.message() + " at " +
             text::printable(where.string());
  file_.reset();
}

void check_save_path(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(path, ignored))) {
    throw std::runtime_error{path.string() + " exists, and --save never overwrites; choose " +
                             "another name, or continue it with `ttt resume`"};
  }
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored)) {
    throw std::runtime_error{"cannot save in " + path.parent_path().string() +
                             ": there is no such folder; make it, or choose another"};
  }
}

}  // namespace ttt::record
