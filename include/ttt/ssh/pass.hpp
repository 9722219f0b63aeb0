#pragma once

#include <filesystem>

#include "ttt/controller/settings/settings.hpp"

namespace ttt::ssh {

/// What makes the lines that were sent work again after a restart.
struct Pass {
  std::string code;
  ListenAddress place;
  bool is_used = false;    ///< True once a move has been played, which ties the code to that match.
  std::string watch_code;  ///< The code of the second line, which only a room offers.
  std::string holder;      ///< The name of whoever has taken the seat, if anyone has.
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

}  // namespace ttt::ssh
