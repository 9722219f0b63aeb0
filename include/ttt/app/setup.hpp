#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ttt/app/console.hpp"
#include "ttt/record/recorder.hpp"
#include "ttt/record/store.hpp"
#include "ttt/room/link.hpp"

// The ways into a match. Each throws, with the cause and the remedy, if it cannot be had.
namespace ttt::app {

struct SshAccess;

/// A match that is ready to play.
struct Setup {
  State state;
  std::unique_ptr<room::Link> link;
  record::Recorder recorder;  ///< After the link, so that a new host finds the file free.
  std::string way_back;       ///< The command that returns to the match without naming its file.
  std::vector<std::string> warnings;
  bool closed = false;                            ///< As the record is.
  std::function<record::Recorder()> record_anew;  ///< A guest's, for a host with another match.
  std::shared_ptr<SshAccess> ssh;                 ///< Last, so that a new host finds the port free.
};

[[nodiscard]] Setup new_match(const Options& options, bool full_screen);

/// Continues the file at this keyboard, also if it was recorded in a room.
[[nodiscard]] Setup resume_file(const std::filesystem::path& file);

/// These are empty if the player chooses not to take over from another login.
[[nodiscard]] std::optional<Setup> resume_latest(const Options& options, Console& console);
[[nodiscard]] std::optional<Setup> host_room(const Options& options, Console& console);
[[nodiscard]] std::optional<Setup> enter_room(const Options& options, Console& console);

/// The latest unfinished match that is not being played and is this visitor's, or nobody's.
[[nodiscard]] record::Latest latest_unfinished(const std::optional<Name>& visitor);

/// Names the newest damaged file that a search skipped, since it may have been the one wanted.
[[nodiscard]] std::vector<std::string> damage_warnings(const record::Latest& latest,
                                                       const Options& options);

/// Records as the options say. Without an option, `by_default` decides.
[[nodiscard]] record::Recorder recorder_for(const Options& options, const record::Record& so_far,
                                            bool by_default);

[[nodiscard]] record::Loaded open_record(const std::filesystem::path& file);

}  // namespace ttt::app
