#include "ttt/record/recorder.hpp"

#include <atomic>
#include <stdexcept>
#include <thread>

#include "os/files.hpp"
#include "record/salvage.hpp"
#include "ttt/record/store.hpp"

namespace ttt::record {
namespace {

/// In the file's own place if that is free, else beside it, else among the automatic records.
Result<RecordFile, std::error_code> written_again(const RecordFile& lost) {
  const std::filesystem::path& path = lost.path();
  const bool is_users = path.parent_path() != state_folder();
  auto copy = lost.copy_to(path);
  for (int number = 2; is_users && !copy && copy.error() == std::errc::file_exists; ++number) {
    copy = lost.copy_to(path.parent_path() / (path.stem().string() + "-" + std::to_string(number) +
                                              path.extension().string()));
  }
  if (copy) {
    return copy;
  }
  const auto fresh = fresh_path_in(state_folder());
  return fresh ? lost.copy_to(*fresh) : fresh.error();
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
  const std::filesystem::path path = file.path();
  if (file.is_cut_short()) {
    warning_ = text::printable(path.string()) +
               " was cut short; the match goes on from its last whole line";
  }
  adopt(std::move(file), path);
}

Recorder Recorder::automatic(std::filesystem::path folder, const Record& so_far) {
  Recorder recorder;
  if (has_begun(so_far.match)) {
    recorder.adopt(create_in(folder, to_text(so_far)), folder);
  } else {
    recorder.folder_ = std::move(folder);
    recorder.unwritten_ = to_text(so_far);
  }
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
    if (version_of(action) > format_version) {
      raise_version(version_of(action));
    }
    lines += to_line(action);
    played = played || !(std::holds_alternative<Seating>(action) ||
                         std::holds_alternative<LevelChange>(action));
  }
  append(lines);
  if (folder_ && played) {
    const std::filesystem::path folder = *std::exchange(folder_, std::nullopt);
    adopt(create_in(folder, std::exchange(unwritten_, {})), folder);
  }
}

void Recorder::write_closed() { append(std::string{closed_word} + "\n"); }

void Recorder::secure() {
  restore_if_lost();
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
  return file_ ? std::optional{file_->path()} : std::nullopt;
}

void Recorder::adopt(Result<RecordFile, std::error_code> created,
                     const std::filesystem::path& where) {
  if (created) {
    file_ = *std::move(created);
    sync_ = std::make_shared<DiskSync>(file_->path());
  } else {
    give_up(where, created.error());
  }
}

void Recorder::append(const std::string& lines) {
  if (folder_) {
    unwritten_ += lines;
  } else if (!lines.empty()) {
    restore_if_lost();
    if (const std::error_code cause = file_ ? file_->append(lines) : std::error_code{}) {
      give_up(file_->path(), cause);
    }
  }
}

/// A released ttt then says that the record is too new for it, and not that it is damaged.
void Recorder::raise_version(int version) {
  restore_if_lost();
  if (const auto at = earlier_version_at(unwritten_, version)) {
    unwritten_.at(*at) = static_cast<char>('0' + version);
  } else if (const std::error_code cause =
                 file_ ? file_->raise_version(version) : std::error_code{}) {
    give_up(file_->path(), cause);
  }
}

void Recorder::restore_if_lost() {
  if (!file_ || file_->is_intact()) {
    return;
  }
  const std::filesystem::path lost = file_->path();
  adopt(written_again(*file_), lost);
  if (!file_) {
    return;
  }
  if (file_->path() == lost) {
    warning_ = "the record was removed, and has been written again";
    return;
  }
  warning_ = "the record was changed or moved, so the match is now saved in " +
             text::printable(file_->path().string());
  if (linked_from_) {
    link_from(*linked_from_);
  }
}

void Recorder::give_up(const std::filesystem::path& where, std::error_code cause) {
  warning_ = "the match goes on but is not being saved: " + cause.message() + " at " +
             (where.empty() ? "$HOME" : text::printable(where.string()));
  file_.reset();
}

std::string resume_command(const std::filesystem::path& file) {
  const std::string name = file.string();
  return "ttt resume " + text::shell_word(name.starts_with('-') ? "./" + name : name);
}

void check_save_path(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(path, ignored))) {
    throw std::runtime_error{path.string() + " exists, and --save never overwrites; choose " +
                             "another name, or continue it with `" + resume_command(path) + "`"};
  }
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored)) {
    throw std::runtime_error{"cannot save in " + path.parent_path().string() +
                             ": there is no such folder; make it, or choose another"};
  }
}

}  // namespace ttt::record
