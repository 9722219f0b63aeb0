#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "ttt/record/record_file.hpp"

// The folder of automatic records.
namespace ttt::record {

/// For each visitor to a shared account, and for the account's own matches.
inline constexpr std::size_t records_kept = 1000;
inline constexpr std::size_t records_kept_in_all = 5000;

inline constexpr std::string_view record_suffix = ".ttt";

/// `$XDG_STATE_HOME/ttt`, or `~/.local/state/ttt`. Empty without a home.
[[nodiscard]] std::filesystem::path state_folder();

/// By when they were last played.
[[nodiscard]] std::vector<std::filesystem::path> newest_first(const std::filesystem::path& folder);

/// For a record that is being played, the cause is `device_or_resource_busy`.
[[nodiscard]] std::error_code remove_record(const std::filesystem::path& path);
void remove_unless_in_play(const std::filesystem::path& path);

/// A name that no record has. The folder is made if it is missing.
Result<std::filesystem::path, std::error_code> fresh_path_in(const std::filesystem::path& folder);

/// Makes a record under a name of its own, and removes the oldest that are not being played.
Result<RecordFile, std::error_code> create_in(const std::filesystem::path& folder,
                                              std::string_view text);

/// Lets `find_latest` see a record that is kept elsewhere. Pruning removes only the link.
void link_into(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Removes an automatic record, or a link to another, whose match has gone on in a new file.
void retire(const std::filesystem::path& superseded);

struct Latest {
  std::filesystem::path path;
  std::optional<Record> record;
  std::vector<LoadError> passed_over;  ///< Newer files that could not be read.
};

[[nodiscard]] Latest find_latest(const std::filesystem::path& folder,
                                 const std::function<bool(const Record&)>& wanted);

/// The same, reading in full only the records whose heading will do.
[[nodiscard]] Latest find_latest(const std::filesystem::path& folder,
                                 const std::function<bool(const Heading&)>& heading_wanted,
                                 const std::function<bool(const Record&)>& wanted,
                                 const std::stop_token& stop);

/// Whether this is the newest record, and no other is in play that could overtake it.
[[nodiscard]] bool stays_latest(const std::filesystem::path& folder,
                                const std::filesystem::path& file);

/// The start of each room's latest record, by the room's name. Those in play count too.
[[nodiscard]] std::map<std::string, Record> latest_of_rooms(const std::filesystem::path& folder);

/// How this visitor's latest matches began, oldest first.
[[nodiscard]] std::vector<Match> recent_matches(const std::filesystem::path& folder,
                                                const std::optional<Name>& visitor,
                                                std::size_t count);

}  // namespace ttt::record
