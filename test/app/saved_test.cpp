#include "os/public_error.hpp"
#include "record/history.hpp"
#include "record/joined.hpp"
#include "support/own_folders.hpp"
#include "view/wording/places.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class SavedMatches : public OwnFolders {
 protected:
  static app::Setup with_moves(std::initializer_list<int> numbers, const Options& options = {}) {
    app::Setup setup = app::new_match(options, true);
    for (const int number : numbers) {
      const Move move{setup.state.match.round.board().turn(), cell(number)};
      advance(setup.state.match, move);
      app::write(setup.recorder, {{move}});
    }
    return setup;
  }

  static std::string listed() {
    return view::summary_of(record::past_matches(record::state_folder(), std::nullopt).at(0));
  }
};

TEST_F(SavedMatches, TheLatestIsTheVisitorsOwn) {
  const Options alice{.plan = {.own_name = name("Alice")}, .shared_account = true};
  with_moves({1}, alice);
  with_moves({2}, {.plan = {.own_name = name("Bob")}, .shared_account = true});
  EXPECT_EQ(diagram(app::latest_saved(alice, {}).saved.value().match.round.board()), "X../.../...");
  EXPECT_THAT(app::latest_saved({}, {}).why_not, HasSubstr("no unfinished match"));
}

TEST_F(SavedMatches, OneThatTwoVisitorsKeepCountsOnceForTheAccountsOwner) {
  const Options alice{.plan = {.own_name = name("Alice")}, .shared_account = true};
  const auto file = with_moves({1}, alice).recorder.path().value();
  record::Record bobs = *record::look_at(file, {});
  bobs.heading.visitor = name("Bob");
  std::ignore = record::copy_of_joined(bobs);
  EXPECT_EQ(record::past_matches(record::state_folder(), name("Bob")).size(), 1);
  EXPECT_EQ(record::past_matches(record::state_folder(), std::nullopt).size(), 1);
}

TEST_F(SavedMatches, BetweenRoundsAMatchIsNotCalledUnfinishedButCanGoOn) {
  with_moves({1, 4, 2, 5, 3});
  EXPECT_THAT(listed(), Not(HasSubstr("unfinished")));
  EXPECT_TRUE(app::latest_saved({}, {}).saved);
}

TEST_F(SavedMatches, WithAnAgreedRoundLeftItIsUnfinished) {
  with_moves({1, 4, 2, 5, 3}, {.plan = {.terms = {.rounds = 2}}});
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
