#pragma once

#include "ttt/record/recorder.hpp"

// A guest's own copies of the matches in other people's rooms. They have a folder inside that of
// the automatic records, where Past games finds them and nothing that resumes a match does.
namespace ttt::record {

inline constexpr std::string_view joined_folder = "joined";

/// Starts the copy of a match. It takes the place of one that an earlier visit left.
[[nodiscard]] Recorder copy_of_joined(const Record& so_far);

}  // namespace ttt::record
