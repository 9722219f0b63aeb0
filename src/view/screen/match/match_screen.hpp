#pragma once

#include "ttt/view/screen/match_ui.hpp"
#include "view/screen/screen.hpp"

namespace ttt::view {

/// A key that comes sooner than this after a change was pressed without seeing it.
inline constexpr std::chrono::milliseconds reaction_time{500};

struct MatchScreen {
  MatchUi ui;
  std::optional<Time> last_change;

  Outcome press(const Key& key, const Context& context);
  std::optional<Request> pending(const Context& context);
  void paint(Canvas& canvas, const Context& context) const;
  void hear(const News& news, const Context& context);
};

}  // namespace ttt::view
