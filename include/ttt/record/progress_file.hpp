#pragma once

#include <filesystem>
#include <stop_token>

#include "ttt/model/progress.hpp"

// The file of progress, whose lines are described in ttt(5).
//
// Each line is one fact, and lines are only ever added, with one write. So two games need no lock,
// and the worst that a kill or a full disk can leave is a torn line. No start of a line is itself a
// line, so readers can tell that one, and skip it.
namespace ttt::record {

inline constexpr int progress_version = 1;
inline constexpr std::size_t max_progress_bytes = std::size_t{1} << 20U;

struct ProgressFile {
  Progress progress;
  int version = 0;                ///< The format's version, or zero if no line names one.
  bool has_read_records = false;  ///< True once the ladder from the records has been added.
};

/// Lines that it does not know are skipped.
[[nodiscard]] ProgressFile parse_progress(std::string_view content);

/// The lines that add what is new in `news`.
[[nodiscard]] std::string progress_lines(const Progress& known, const Progress& news);

struct StoredProgress {
  Progress before;                     ///< The progress as it was before the news was added.
  std::optional<std::string> failure;  ///< Why the news is not in the file. It names no path.
};

/// Reads the progress file in a folder of records, and adds the news to it. A first file starts
/// with the ladder that the records show. If `news` is missing, nothing at all is written.
StoredProgress update_progress(const std::filesystem::path& folder,
                               const std::optional<Progress>& news,
                               const std::stop_token& stop = {});

}  // namespace ttt::record
