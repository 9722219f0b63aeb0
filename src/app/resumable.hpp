#pragma once

#include <stop_token>

#include "ttt/app/setup.hpp"
#include "view/dialog.hpp"

namespace ttt::app {

/// A match to return to.
struct Resumable {
  view::SavedMatch saved;
  std::optional<std::filesystem::path> file;  ///< Without one, it lasts as long as the process.
  std::vector<std::string> warnings;
};

/// The player's latest record that goes on. The error says why there is none.
Result<Resumable, std::string> find_resumable(const Options& options,
                                              const std::stop_token& stop = {});

/// Throws, with the cause, if the file cannot be had.
[[nodiscard]] Resumable resumable_in(const std::filesystem::path& file);

/// For a match at this keyboard.
[[nodiscard]] Setup resumed(const Resumable& match);

/// For a match that was hosted: the options that open its room again.
[[nodiscard]] Options rehosting(const Resumable& match, const Options& options);

}  // namespace ttt::app
