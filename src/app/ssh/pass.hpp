#pragma once

#include <filesystem>

#include "ttt/controller/options.hpp"

namespace ttt::app {

/// What makes the line that a friend was sent work again after a restart.
struct Pass {
  std::string code;
  view::ListenAddress place;
  bool is_used = false;  ///< A move has been played, so it belongs to that match.
  bool operator==(const Pass&) const = default;
};

/// 75 random bits, as three groups of five letters and digits that cannot be taken for each other.
[[nodiscard]] std::string new_code();

/// The private folder of the host key and the passes, beside the records. Empty without a home.
[[nodiscard]] std::filesystem::path ssh_folder();

/// Empty if the file is missing or damaged.
[[nodiscard]] std::optional<Pass> read_pass(const std::filesystem::path& file);

/// The file is replaced whole, and only its owner may read it. Returns the cause if that fails.
[[nodiscard]] std::error_code write_pass(const std::filesystem::path& file, const Pass& pass);

}  // namespace ttt::app
