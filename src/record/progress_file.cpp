#include "ttt/record/progress_file.hpp"

#include <fcntl.h>

#include <cerrno>

#include "read_whole.hpp"
#include "ttt/os/files.hpp"
#include "ttt/record/history.hpp"
#include "ttt/text/charset.hpp"

namespace ttt::record {
namespace {

constexpr int never_blocking = O_CLOEXEC | O_NOCTTY | O_NONBLOCK;

/// Returns the cause if it fails.
std::optional<std::string> append_lines(const std::filesystem::path& path, std::string_view content,
                                        const std::string& lines) {
  // Other games may be adding lines too, so the file keeps any character set that an editor gave
  // it.
  const std::string charset = text::declared_charset(content);
  // A torn line is ended first. In UTF-16 it may even have been torn inside a character.
  const std::string newline = text::convert("\n", text::utf8, charset);
  const std::string padding(content.size() % newline.size(), '\0');
  const bool is_whole = content.empty() || (padding.empty() && content.ends_with(newline));
  const std::string bytes =
      (is_whole ? "" : padding + newline) + text::convert(lines, text::utf8, charset);
  if (content.size() + bytes.size() > max_progress_bytes) {
    return "it would be over 1 MiB";
  }
  if (const std::error_code cause = os::make_private_folders(path.parent_path())) {
    return cause.message();
  }
  const os::FileDescriptor file{
      open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | never_blocking, 0600)};
  return file && os::write_all(file.get(), bytes) ? std::nullopt
                                                  : std::optional{os::last_error().message()};
}

}  // namespace

StoredProgress update_progress(const std::filesystem::path& folder,
                               const std::optional<Progress>& news, const std::stop_token& stop) {
  if (folder.empty()) {
    return {.failure = "there is no home folder"};
  }
  const std::filesystem::path path = folder / "progress.txt";
  const os::FileDescriptor opened{open(path.c_str(), O_RDONLY | never_blocking)};
  const bool is_missing = !opened && errno == ENOENT;
  const auto content = is_missing ? std::string{} : read_whole(opened, max_progress_bytes);
  ProgressFile file = parse_progress(content ? *content : std::string_view{});

  const Progress shown{.ladder = file.has_read_records ? std::set<LadderStep>{}
                                                       : ladder_in_records(folder, stop)};
  std::string lines = progress_lines(file.progress, shown);
  merge(file.progress, shown);
  const std::string added = progress_lines(file.progress, news.value_or(Progress{}));

  StoredProgress stored{std::move(file.progress)};
  if (!content) {
    stored.failure = content.error().cause;
  } else if (file.version > progress_version) {
    stored.failure = "its file is from a later release";
  } else if (news && !(lines + added).empty() && !stop.stop_requested()) {
    if (file.version == 0) {
      lines.insert(0, text::format("ttt progress {}\n", progress_version));
    }
    lines += file.has_read_records ? "" : "records read\n";
    stored.failure = append_lines(path, *content, lines + added);
    // A scheme is noted at a match's first move, which should not have to wait for the disk.
    if (has_achievements(*news)) {
      os::force_to_disk(path);
    }
  }
  return stored;
}

}  // namespace ttt::record
