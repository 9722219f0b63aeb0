#pragma once

#include "ttt/view/screen/board_painter.hpp"
#include "view/screen/screen.hpp"

// Stepping through a round and its variations, after it ends and in a replay.
namespace ttt::view {

/// Returns false for a key that is not one of its own.
bool step_review(Reviewing& reviewing, const Key& key);

[[nodiscard]] std::vector<Control> review_controls(const Reviewing& reviewing);
[[nodiscard]] BoardScene review_scene(const Reviewing& reviewing, const Round& round,
                                      Scheme scheme);
[[nodiscard]] std::string review_caption(const Reviewing& reviewing, const Match& match,
                                         Scheme scheme);

}  // namespace ttt::view
