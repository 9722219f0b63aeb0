#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "ttt/record/record_file.hpp"

// The folder of automatic records.
namespace ttt::record {

inline constexpr std::size_t records_kept = 50;

/// `$XDG_STATE_HOME/ttt`, or `~/.local/state/ttt`. Empty without a home.
[[nodiscard]] std::filesystem::path state_folder();

/// Makes a record under a name of its own, and removes the oldest that are not being played.
Result<RecordFile, std::error_code> create_in(const std::filesystem::path& folder,
                                              std::string_view text);

/// Lets `find_latest` see a record that is kept elsewhere. Pruning removes only the link.
void link_into(const std::filesystem::path& folder, const std::filesystem::path& file);

struct Latest {
  std::filesystem::path path;
  std::optional<Record> record;
  std::vector<LoadError> passed_over;  ///< Newer files that could not be read.
};

[[nodiscard]] Latest find_latest(const std::filesystem::path& folder,
                                 const std::function<bool(const Record&)>& wanted);

/// How this visitor's latest matches began, oldest first.
[[nodiscard]] std::vector<Match> recent_matches(const std::filesystem::path& folder,
                                                const std::optional<Name>& visitor,
                                                std::size_t count);

}  // namespace ttt::record
