// What earlier releases have stored.

#include "club/in_club.hpp"
#include "ttt/record/history.hpp"
#include "ttt/record/progress_file.hpp"

namespace ttt::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

class StoredClub : public InClub {
 protected:
  static void copy_sample(const std::string& sample, const fs::path& place) {
    fs::create_directories(place);
    fs::copy(TTT_SOURCE_DIR "/test/club/" + sample, place,
             fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  }

  fs::path folder_for(const std::string& member) {
    return folder_of(*club_, member_called(*club_, member));
  }

  Progress progress_of(const std::string& member) {
    return record::update_progress(folder_for(member), std::nullopt).before;
  }
};

TEST_F(StoredClub, Version1OpensWhole) {
  copy_sample("version-1", folder_);
  open();
  EXPECT_EQ(standings(), "Bob,2,1,0,0\nAlice,0,0,0,1\n");
  EXPECT_EQ(organiser_->view.agenda.tournament.value().terms.clock, tournament_clock);
  EXPECT_THAT(log_in(connect(), "Player 1").text, HasSubstr("removed"));
  EXPECT_EQ(log_in(connect(), "Alice", "4321").text, "Wrong PIN.");
  EXPECT_TRUE(come_in("Bob").view.agenda.matches.at(0).is_own_turn);
  EXPECT_EQ(record::past_matches(folder_for("Alice")).size(), 3);
}

TEST_F(StoredClub, ADatabaseThatIsNewerOrDamagedIsRefusedAndLeftAlone) {
  open();
  club_->database.run("PRAGMA user_version = 2");
  EXPECT_THAT([&] { open(); }, ThrowsMessage<std::runtime_error>(HasSubstr("later release")));
  const std::string junk(4096, 'x');
  write_file(folder_ / "club.db", junk);
  EXPECT_THAT([&] { open(); }, ThrowsMessage<std::runtime_error>(HasSubstr("not a database")));
  EXPECT_EQ(read_file(folder_ / "club.db"), junk);
}

/// The sample is what the first release left of Alice, Bob and "bob". Each of the last two has
/// beaten a level, and Alice and Bob have an unfinished match in a room.
class Migration : public StoredClub, public testing::WithParamInterface<const char*> {
 protected:
  Migration() { copy_sample("visitors-1", earlier_); }

  fs::path earlier_ = sandbox_.path("home/.local/state/") + GetParam();
};

TEST_P(Migration, TheFirstToComeUnderAVisitorsNameSetsItsPin) {
  open();
  EXPECT_EQ(ask(connect(), For::Name, "Alice").kind, Reply::WantsNewPin);
  come_in("ALICE");
  EXPECT_EQ(log_in(connect(), "Alice", "9999").text, "Wrong PIN.");
}

TEST_P(Migration, NamesThatNowCountAsOneShareTheirRecordsAndTheirLadder) {
  open();
  EXPECT_EQ(club_->roster.size(), 2);
  EXPECT_EQ(record::past_matches(folder_for("Bob")).size(), 3);
  const Name bob = name_of(*club_, member_called(*club_, "Bob"));
  EXPECT_EQ(progress_of("Bob").ladder.size(), 2);
  EXPECT_EQ(ladder_of(progress_of("Bob"), bob, {}).size(), 2);
  EXPECT_TRUE(progress_of("Alice").ladder.empty());
}

TEST_P(Migration, ARoomsMatchGoesOnBetweenItsTwoMembers) {
  open();
  Game& bob = come_in("Bob");
  go(bob, {.match = bob.view.agenda.matches.at(0).id});
  EXPECT_EQ(play(bob, cell(5)), "refused taken");
  EXPECT_EQ(play(bob, cell(1)), "done");
  EXPECT_EQ(record::past_matches(folder_for("Alice")).size(), 1);
}

TEST_P(Migration, ItLeavesTheAccountsOwnRecordsAndChangesNothingASecondTime) {
  fs::copy(TTT_SOURCE_DIR "/test/record/version-1.ttt", earlier_ / "own.ttt");
  open();
  open();
  EXPECT_EQ(record::past_matches(earlier_).size(), 1);
  EXPECT_TRUE(fs::is_empty(earlier_ / "visitors"));
  EXPECT_EQ(record::past_matches(folder_for("Bob")).size(), 3);
}

INSTANTIATE_TEST_SUITE_P(, Migration, testing::Values("ttt", "ttt-serve/ttt"));

}  // namespace
}  // namespace ttt::test
