#include "support/own_folders.hpp"
#include "ttt/os/public_error.hpp"
#include "ttt/record/history.hpp"
#include "ttt/record/joined.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class SavedMatches : public OwnFolders {
 protected:
  static app::Setup with_moves(std::initializer_list<int> numbers, Settings options = {}) {
    options.preferences.has_person = true;
    app::Setup setup = app::new_match(options);
    for (const int number : numbers) {
      const Move move{setup.state.match.round.board().turn(), cell(number)};
      advance(setup.state.match, move);
      app::write(setup.recorder, {{move}});
    }
    return setup;
  }

  static std::string listed() {
    return view::summary_of(record::past_matches(record::state_folder()).at(0));
  }
};

TEST_F(SavedMatches, TheLatestIsTheMembersOwn) {
  const Settings alice = as_member(name("Alice"), sandbox_.path("alice"));
  with_moves({1}, alice);
  with_moves({2}, as_member(name("Bob"), sandbox_.path("bob")));
  EXPECT_EQ(diagram(app::latest_saved(alice.preferences, {}).saved.value().match.round.board()),
            "X../.../...");
  EXPECT_THAT(app::latest_saved({}, {}).why_not, HasSubstr("no unfinished match"));
}

TEST_F(SavedMatches, AMemberAtTheQuotaIsOfferedTheirOwnOldestFinishedMatch) {
  const Settings alice = as_member(name("Alice"), sandbox_.path("alice"));
  with_moves({1, 4, 2, 5, 3}, as_member(name("Bob"), sandbox_.path("bob")));
  with_moves({1}, alice);
  const auto finished = with_moves({1, 4, 2, 5, 3}, alice).recorder.path();
  with_moves({1, 4, 2, 5, 3}, alice);
  EXPECT_EQ(record::match_to_give_up(sandbox_.path("alice"), 4), std::nullopt);
  EXPECT_EQ(record::match_to_give_up(sandbox_.path("alice"), 3).value().file, finished);
}

TEST_F(SavedMatches, MovesThatCouldNotBeWrittenAreWrittenOnceTheyCanBe) {
  std::filesystem::create_directories(record::state_folder().parent_path());
  write_file(record::state_folder(), "in the way");
  app::Setup setup = with_moves({1, 4});
  EXPECT_EQ(setup.recorder.path(), std::nullopt);
  std::filesystem::remove(record::state_folder());
  setup.recorder.force_to_disk();
  EXPECT_EQ(record::look_at(setup.recorder.path().value())->match, setup.state.match);
}

TEST_F(SavedMatches, BetweenRoundsAMatchIsNotCalledUnfinishedButCanGoOn) {
  with_moves({1, 4, 2, 5, 3});
  EXPECT_THAT(listed(), Not(HasSubstr("unfinished")));
  EXPECT_TRUE(app::latest_saved({}, {}).saved);
}

TEST_F(SavedMatches, WithAnAgreedRoundLeftItIsUnfinished) {
  with_moves({1, 4, 2, 5, 3}, {.request = {.terms = {.rounds = 2}}});
  EXPECT_THAT(listed(), HasSubstr("unfinished"));
}

TEST_F(SavedMatches, DeletingKnowsTheLastMatchByAnyOfItsNames) {
  const auto file = with_moves({1}).recorder.path().value();
  EXPECT_TRUE(
      app::delete_match({file, file.parent_path() / "." / file.filename()}).was_last_played);
  EXPECT_THAT(sandbox_.records(), testing::IsEmpty());
}

TEST_F(SavedMatches, AMatchInPlayIsNotDeleted) {
  const app::Setup setup = with_moves({1});
  EXPECT_THAT([&] { app::delete_match({setup.recorder.path().value()}); },
              ThrowsMessage<os::PublicError>(HasSubstr("in play")));
}

TEST_F(SavedMatches, AMatchInPlayIsNotResumedAndAVisitorMayReadWhy) {
  const app::Setup setup = with_moves({1});
  EXPECT_THAT([&] { std::ignore = app::resume_file(setup.recorder.path().value()); },
              ThrowsMessage<os::PublicError>(
                  testing::StrEq("that match is being played; leave that game first")));
}

TEST_F(SavedMatches, AReadOnlyFolderIsNamedAsTheCause) {
  if (geteuid() == 0) {
    GTEST_SKIP() << "no folder is read-only to root";
  }
  namespace fs = std::filesystem;
  const auto file = with_moves({1}).recorder.path().value();
  fs::permissions(file.parent_path(), fs::perms::owner_write, fs::perm_options::remove);
  EXPECT_THAT([&] { app::delete_match({file}); },
              ThrowsMessage<os::PublicError>(HasSubstr("permission denied")));
  fs::permissions(file.parent_path(), fs::perms::owner_all);
}

}  // namespace
}  // namespace ttt::test
