#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ttt/record/recorder.hpp"
#include "ttt/record/store.hpp"
#include "ttt/room/link.hpp"
#include "ttt/ssh/access.hpp"

// The ways into a match. Each throws, with the cause and the remedy, if it cannot be had.
namespace ttt::app {

/// A match that is ready to play.
struct Setup {
  State state;
  std::unique_ptr<room::Link> link;
  /// It is declared after the link and so ends first, which frees the file for a new host.
  record::Recorder recorder;
  std::string way_back;  ///< The command that returns to the match without naming its file.
  std::vector<std::string> warnings;
  bool closed = false;  ///< True if the record ends with a "closed" line.
  /// Starts a new record when the room goes on to another match, or the host comes back with one.
  std::function<record::Recorder(const Match&)> record_anew;
  /// It is declared last and so ends first, which frees the port for a new host.
  std::shared_ptr<ssh::SshAccess> ssh;
};

/// Where the player's automatic records and progress are.
[[nodiscard]] Path records_folder(const MemberFolder& member);

[[nodiscard]] Setup new_match(const Settings& settings);

/// Plays the moves that the request starts from, if it has any that fit the match.
void give_opening(record::Record& record, const MatchRequest& request);

/// Continues the file at this keyboard, also if it was recorded in a room.
[[nodiscard]] Setup resume_file(const std::filesystem::path& file);

/// Names the newest damaged file that a search skipped, since it may have been the one wanted.
[[nodiscard]] std::vector<std::string> damage_warnings(const record::Latest& latest,
                                                       const Preferences& preferences);

/// Records as the options say. Without an option, `by_default` decides.
[[nodiscard]] record::Recorder recorder_for(const Settings& settings, const record::Record& so_far,
                                            bool by_default);

[[nodiscard]] record::Loaded open_record(const std::filesystem::path& file);

}  // namespace ttt::app
