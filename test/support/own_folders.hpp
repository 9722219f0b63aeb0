#pragma once

#include <gmock/gmock.h>

#include "app/match/saved.hpp"
#include "app/room/room.hpp"
#include "harness/sandbox.hpp"
#include "support/table.hpp"

namespace ttt::test {

/// Gives the test's own process temporary folders for its records and its rooms.
class OwnFolders : public testing::Test {
 protected:
  OwnFolders() {
    setenv("XDG_STATE_HOME", sandbox_.path("home/.local/state").c_str(), 1);
    setenv("TTT_ROOM_DIR", sandbox_.path("rooms").c_str(), 1);
  }

  static Settings in_room(Venue venue, std::string_view player) {
    return {.request = {.venue = venue, .room = "lunch", .own_name = name(player)}};
  }

  static app::Answer call(const Settings& options, bool takes_over = false) {
    return app::call_room({options, takes_over}, {}, [](const Notice&) {});
  }

  Sandbox sandbox_;
};

}  // namespace ttt::test
