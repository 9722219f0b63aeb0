#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "ttt/record/record_file.hpp"

// The folder of automatic records. Nothing leaves it unless the player asks.
namespace ttt::record {

inline constexpr std::string_view record_suffix = ".ttt";

/// `$XDG_STATE_HOME/ttt`, or `~/.local/state/ttt`. Empty without a home.
[[nodiscard]] std::filesystem::path state_folder();

/// The account's club, which stands beside its own records. Empty without a home.
[[nodiscard]] std::filesystem::path club_folder();

// In the club's folder, these hold the matches between members, and a folder for each member.
inline constexpr std::string_view club_matches_folder = "matches";
inline constexpr std::string_view club_members_folder = "members";

/// A record as its folder lists it. Of two, the greater was played later.
struct Entry {
  /// A file from a machine with a wrong clock may be dated in the future. Nothing tells when it was
  /// really played, so it counts as older than any file whose date can be believed.
  bool has_credible_date = true;
  std::chrono::system_clock::time_point played;
  std::string path;  ///< A string takes a fraction of the memory of a `filesystem::path`.
  std::size_t size = 0;

  auto operator<=>(const Entry&) const = default;  // NOLINT(*-nullptr,*-bool-conversion)
};

inline constexpr std::size_t all_entries = SIZE_MAX;

using EntryFilter = std::function<bool(const Entry&)>;
inline bool any_entry(const Entry& /*entry*/) { return true; }

/// The latest `count` records that pass the filter, with the latest first. No more than that many
/// are held at a time, and the filter is asked only about a record that would be among them.
[[nodiscard]] std::vector<Entry> latest_entries(const std::filesystem::path& folder,
                                                std::size_t count = all_entries,
                                                const EntryFilter& filter = any_entry,
                                                const std::stop_token& stop = {});

/// Removes a record. One that is being played is refused with `device_or_resource_busy`.
[[nodiscard]] std::error_code remove_record(const std::filesystem::path& path);

/// A name that no record has. The folder is made if it is missing.
Result<std::filesystem::path, std::error_code> fresh_path_in(const std::filesystem::path& folder);

/// Makes a record under a name of its own.
Result<RecordFile, std::error_code> create_in(const std::filesystem::path& folder,
                                              std::string_view text);

/// Lets `find_latest` see a record that is kept elsewhere.
void link_into(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Removes an automatic record, or a link to another, whose match has gone on in a new file.
void retire(const std::filesystem::path& superseded);

struct Latest {
  Entry entry;
  std::optional<Record> record;
  std::vector<LoadError> passed_over;  ///< Newer files that could not be read.
};

/// Finds the latest record that is wanted and is not being played. A long one is read in full only
/// if its heading fits.
[[nodiscard]] Latest find_latest(const std::filesystem::path& folder,
                                 const std::function<bool(const Heading&)>& heading_wanted,
                                 const std::function<bool(const Record&)>& wanted,
                                 const std::stop_token& stop);

/// Whether this is the newest record, and no other is in play that could overtake it.
[[nodiscard]] bool stays_latest(const std::filesystem::path& folder,
                                const std::filesystem::path& file);

/// The start of each room's latest record, by the room's name. Those in play count too.
[[nodiscard]] std::map<std::string, Record> latest_of_rooms(const std::filesystem::path& folder);

/// How the latest matches began, oldest first.
[[nodiscard]] std::vector<Match> recent_matches(const std::filesystem::path& folder,

                                                std::size_t count, const std::stop_token& stop);

}  // namespace ttt::record
