#include "ttt/record/recorder.hpp"

#include <atomic>
#include <stdexcept>
#include <thread>

#include "ttt/os/files.hpp"
#include "ttt/record/store.hpp"

namespace ttt::record {
namespace {

/// In the file's own place if that is free, else beside it, else among the automatic records.
Result<RecordFile, std::error_code> written_again(const RecordFile& lost) {
  const std::filesystem::path& path = lost.path();
  const bool is_users = path.parent_path() != state_folder();
  auto copy = lost.copy_to(path);
  for (int number = 2; is_users && !copy && copy.error() == std::errc::file_exists; ++number) {
    copy = lost.copy_to(path.parent_path() / (text::format("{}-{}{}", path.stem().string(), number,
                                                           path.extension().string())));
  }
  if (copy) {
    return copy;
  }
  const auto fresh = fresh_path_in(state_folder());
  return fresh ? lost.copy_to(*fresh) : fresh.error();
}

bool is_forbidden(std::error_code cause) {
  return cause == std::errc::permission_denied || cause == std::errc::operation_not_permitted ||
         cause == std::errc::read_only_file_system;
}

}  // namespace

/// Forces a file to disk on a thread of its own, so that no move waits for a disk, and once more
/// when it goes.
class DiskSync {
 public:
  explicit DiskSync(std::filesystem::path file) : file_{std::move(file)} {}
  DiskSync(const DiskSync&) = delete;
  DiskSync& operator=(const DiskSync&) = delete;
  ~DiskSync() { os::force_to_disk(file_); }

  /// Returns at once. Requests that come while the disk is busy are served together, and the thread
  /// ends when none is left.
  void request() {
    if (unserved_++ == 0) {
      thread_ = std::jthread{[this] {
        for (int serving = unserved_; serving > 0; serving = unserved_ -= serving) {
          os::force_to_disk(file_);
        }
      }};
    }
  }

 private:
  std::filesystem::path file_;
  std::atomic<int> unserved_ = 0;
  std::jthread thread_;
};

Recorder::Recorder(RecordFile file) {
  if (file.is_cut_short()) {
    warning_ = text::printable(file.path().string()) +
               " was cut short; the match goes on from its last whole line";
  }
  adopt(std::move(file));
}

Recorder Recorder::automatic(const std::filesystem::path& folder, const Record& so_far) {
  Recorder recorder;
  recorder.create_ = [folder](std::string_view text) { return create_in(folder, text); };
  recorder.place_ = folder.empty() ? "$HOME" : folder;
  recorder.awaits_first_move_ = !(has_begun(so_far.match) && has_both_players(so_far.match)) &&
                                !follows_another(so_far.heading);
  recorder.unwritten_ = to_text(so_far);
  recorder.catch_up();
  return recorder;
}

Recorder Recorder::to_file(const std::filesystem::path& path, const Record& so_far) {
  Recorder recorder;
  recorder.create_ = [path](std::string_view text) { return RecordFile::create(path, text); };
  recorder.place_ = path;
  recorder.unwritten_ = to_text(so_far);
  recorder.catch_up();
  if (!recorder.file_) {
    check_save_path(path);
  }
  return recorder;
}

void Recorder::write(std::span<const Action> actions) {
  for (const Action& action : actions) {
    unwritten_ += to_line(action);
    if (std::holds_alternative<Move>(action) || std::holds_alternative<EarlyEnd>(action)) {
      awaits_first_move_ = false;
    }
  }
  if (!actions.empty()) {
    catch_up();
  }
}

void Recorder::write_closed(std::string_view word) {
  unwritten_ += std::string{word} + "\n";
  catch_up();
}

void Recorder::force_to_disk() {
  catch_up();
  if (file_) {
    sync_->request();
  }
}

void Recorder::link_from(const std::filesystem::path& folder) {
  linked_from_ = folder;
  if (file_ && file_->path().parent_path() != folder) {
    link_into(folder, file_->path());
  }
}

std::optional<std::filesystem::path> Recorder::path() const {
  return file_ && !is_behind_ ? std::optional{file_->path()} : std::nullopt;
}

void Recorder::catch_up() {
  if (!file_ && (!create_ || awaits_first_move_)) {
    return;
  }
  std::error_code cause;
  if (!file_) {
    cause = adopt(create_(unwritten_));
  } else {
    cause = file_->is_intact() ? cause : write_again("was changed or moved");
    cause = cause || unwritten_.empty() ? cause : file_->append(unwritten_);
    if (is_forbidden(cause) && !write_again("is read-only")) {
      cause = file_->append(unwritten_);
    }
  }
  if (!cause) {
    unwritten_.clear();
  }
  const bool was_behind = std::exchange(is_behind_, static_cast<bool>(cause));
  if (is_behind_ && !was_behind) {
    warning_ = text::format("the match goes on but is not being saved: {} at {}", cause.message(),
                            text::printable(place_.string()));
  } else if (was_behind && !is_behind_) {
    warning_ = "the record could be written again, and now has every move";
  }
}

std::error_code Recorder::adopt(Result<RecordFile, std::error_code> created) {
  if (!created) {
    return created.error();
  }
  file_ = *std::move(created);
  place_ = file_->path();
  sync_ = std::make_shared<DiskSync>(place_);
  if (linked_from_) {
    link_from(*linked_from_);
  }
  return {};
}

std::error_code Recorder::write_again(std::string_view why) {
  const std::filesystem::path before = place_;
  const std::error_code cause = adopt(written_again(file_.value()));
  if (!cause) {
    warning_ = place_ == before ? "the record was removed, and has been written again"
                                : text::format("the record {}, so the match is now saved in {}",
                                               why, text::printable(place_.string()));
  }
  return cause;
}

std::string resume_command(const std::filesystem::path& file) {
  const std::string name = file.string();
  return "ttt resume " + text::shell_word(name.starts_with('-') ? "./" + name : name);
}

void check_save_path(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(path, ignored))) {
    throw std::runtime_error{text::format(
        "{} exists, and --save never overwrites; choose another name, or continue it with `{}`",
        path.string(), resume_command(path))};
  }
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored)) {
    throw std::runtime_error{
        text::format("cannot save in {}: there is no such folder; make it, or choose another",
                     path.parent_path().string())};
  }
}

}  // namespace ttt::record
