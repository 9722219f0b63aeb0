#include "support/own_folders.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class RoomsMatch : public OwnFolders {
 protected:
  static Options visiting(std::string_view visitor) {
    return {.plan = {.terms = {.rounds = 1}, .own_name = name(visitor)}, .shared_account = true};
  }

  static app::RoomMatch open(const Options& options) {
    return app::match_for_room(options, "lunch", options.plan.own_name.value(), std::nullopt);
  }

  /// Alice hosts, Bob joins and X plays, and the room is never closed.
  static std::filesystem::path leave_room_with(const Action& action,
                                               const Options& options = visiting("Alice")) {
    app::RoomMatch held = open(options);
    held.recorder.write(
        std::vector<Action>{Seating{guest_mark, {name("Bob"), Occupant::Login}}, action});
    return held.recorder.path().value();
  }

  Action move_ = Move{Mark::X, cell(5)};
};

TEST_F(RoomsMatch, AnUnfinishedOneGoesOnInItsOwnFile) {
  const auto file = leave_room_with(move_);
  const app::RoomMatch held = open(visiting("Alice"));
  EXPECT_EQ(held.recorder.path(), file);
  EXPECT_TRUE(has_begun(held.record.match));
}

TEST_F(RoomsMatch, AnotherVisitorsCompleteOneIsNeverWritten) {
  const auto file = leave_room_with(Resignation{Mark::X});
  const std::string before = read_file(file);
  EXPECT_FALSE(has_begun(open(visiting("Bob")).record.match));
  EXPECT_EQ(read_file(file), before);
}

TEST_F(RoomsMatch, AnotherVisitorsUnfinishedOneKeepsItsRoom) {
  leave_room_with(move_);
  EXPECT_THAT([] { open(visiting("Bob")); },
              ThrowsMessage<std::runtime_error>(HasSubstr("someone else's")));
}

TEST_F(RoomsMatch, DefaultsCountAgainstItOnlyIfAFormShowedThem) {
  leave_room_with(move_);
  Options plain = visiting("Alice");
  plain.plan.terms = {};
  EXPECT_TRUE(has_begun(open(plain).record.match));
  plain.plan.terms_chosen = true;
  EXPECT_THAT([&] { open(plain); }, ThrowsMessage<std::runtime_error>(HasSubstr("other rules")));
}

}  // namespace
}  // namespace ttt::test
