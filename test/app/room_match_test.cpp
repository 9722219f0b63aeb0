#include "support/own_folders.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class RoomsMatch : public OwnFolders {
 protected:
  static Settings one_round() {
    return {.request = {.terms = {.rounds = 1}, .own_name = name("Alice")}};
  }

  static app::RoomMatch open(const Settings& options) {
    return app::match_for_room(options, "lunch", options.request.own_name.value(), std::nullopt);
  }

  /// Alice hosts, Bob joins and X plays, and the room is never closed.
  static std::filesystem::path leave_room_with(const Action& action,
                                               const Settings& options = one_round()) {
    app::RoomMatch held = open(options);
    held.recorder.write(
        std::vector<Action>{Seating{guest_mark, {name("Bob"), Occupant::Login}}, action});
    return held.recorder.path().value();
  }

  Action move_ = Move{Mark::X, cell(5)};
};

TEST_F(RoomsMatch, AnUnfinishedOneGoesOnInItsOwnFile) {
  const auto file = leave_room_with(move_);
  const app::RoomMatch held = open(one_round());
  EXPECT_EQ(held.recorder.path(), file);
  EXPECT_TRUE(has_begun(held.record.match));
}

TEST_F(RoomsMatch, DefaultsCountAgainstItOnlyIfAFormShowedThem) {
  leave_room_with(move_);
  Settings plain = one_round();
  plain.request.terms = {};
  EXPECT_TRUE(has_begun(open(plain).record.match));
  plain.request.chosen = plain.request.chosen + Field::Rounds;
  EXPECT_THAT([&] { open(plain); }, ThrowsMessage<std::runtime_error>(HasSubstr("other rules")));
}

}  // namespace
}  // namespace ttt::test
