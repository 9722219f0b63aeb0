#include <gmock/gmock.h>

#include "harness/sandbox.hpp"
#include "support/games.hpp"
#include "ttt/record/store.hpp"

namespace ttt::test {
namespace {

namespace fs = std::filesystem;
using record::RecordFile;
using testing::HasSubstr;

class RecordFiles : public testing::Test {
 protected:
  [[nodiscard]] record::Latest latest() const {
    return record::find_latest(
        folder_, [](const record::Heading&) { return true; },
        [](const record::Record& it) { return goes_on(it); }, {});
  }

  Sandbox sandbox_;
  fs::path folder_ = sandbox_.path("home/.local/state/ttt");
  fs::path path_ = sandbox_.path("match.ttt");
  std::string text_ = record::to_text({{alice_and_bob()}}) + "move x 1,1\n";
};

TEST_F(RecordFiles, ANewOneIsPrivateLockedAndReplacesNothing) {
  const auto file = RecordFile::create(path_, text_);
  EXPECT_EQ(fs::status(path_).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_TRUE(RecordFile::open(path_).error().in_play);
  EXPECT_EQ(RecordFile::create(path_, "other").error(), std::errc::file_exists);
  EXPECT_EQ(read_file(path_), text_);
}

TEST_F(RecordFiles, OneThatWasEditedGoesOn) {
  const std::string unended = text_.substr(0, text_.size() - 1);
  for (const std::string& content : {unended, unended + "\r", to_utf16("\uFEFF" + unended, true)}) {
    write_file(path_, content);
    EXPECT_FALSE((*RecordFile::open(path_)).file.append("move o 2,2\n"));
    EXPECT_EQ(record::look_at(path_)->history, "move x 1,1\nmove o 2,2\n");
  }
}

TEST_F(RecordFiles, AnOldOneIsWrittenAnewOnlyWhenItIsAddedTo) {
  const std::string old = "ttt record 1" + text_.substr(text_.find('\n'));
  write_file(path_, old);
  RecordFile file = (*RecordFile::open(path_)).file;
  EXPECT_EQ(read_file(path_), old);
  EXPECT_FALSE(file.append("help hint\n"));
  EXPECT_EQ(read_file(path_), text_ + "help hint\n");
  EXPECT_TRUE(file.is_intact());
  EXPECT_TRUE(record::is_in_play(path_));
}

TEST_F(RecordFiles, OneThatIsWrittenAnewKeepsItsLinkAndItsPermissions) {
  constexpr auto shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  write_file(path_, "\uFEFF" + text_);
  fs::permissions(path_, shared);
  fs::create_symlink(path_, sandbox_.path("link.ttt"));
  EXPECT_FALSE((*RecordFile::open(sandbox_.path("link.ttt"))).file.append("undo\n"));
  EXPECT_EQ(read_file(path_), text_ + "undo\n");
  EXPECT_EQ(fs::status(path_).permissions(), shared);
}

TEST_F(RecordFiles, OneThatAPowerCutDamagedGoesOnFromItsLastWholeLine) {
  const std::string hole(100, '\0');
  for (const std::string& end : {std::string{"m"}, std::string{"move o 2,"}, std::string{"resi"},
                                 hole, "move o 3,3" + hole}) {
    for (const std::string& content : {text_ + end, to_utf16("\uFEFF" + text_ + end, false)}) {
      write_file(path_, content);
      {
        record::Loaded loaded = *RecordFile::open(path_);
        EXPECT_TRUE(loaded.file.is_cut_short());
        EXPECT_EQ(read_file(path_), content);
        EXPECT_FALSE(loaded.file.append("move o 2,2\n"));
      }
      EXPECT_EQ(record::look_at(path_)->history, "move x 1,1\nmove o 2,2\n");
    }
  }
}

TEST_F(RecordFiles, LinesBeyondAHoleAreKeptInACopy) {
  const std::string content = text_ + std::string(11, '\0') + "move x 3,3\n";
  write_file(path_, content);
  EXPECT_FALSE((*RecordFile::open(path_)).file.append("move o 2,2\n"));
  EXPECT_EQ(read_file(path_.string() + ".damaged"), content);
}

TEST_F(RecordFiles, AnUnendedLineThatNoGameWroteIsDamage) {
  write_file(path_, text_ + "precious");
  EXPECT_THAT(RecordFile::open(path_).error().message, HasSubstr("precious"));
}

TEST_F(RecordFiles, OneThatIsTouchedIsIntactAndOneEditedInPlaceIsNot) {
  RecordFile file = *RecordFile::create(path_, text_);
  fs::last_write_time(path_, fs::last_write_time(path_) - std::chrono::hours{1});
  EXPECT_TRUE(file.is_intact());
  write_file(path_, std::string(text_.size(), ' '));
  EXPECT_FALSE(file.is_intact());
}

TEST_F(RecordFiles, ANewOneNeverCostsAnOldOne) {
  for (int match = 0; match < 5000; ++match) {
    write_file(*record::fresh_path_in(folder_), text_);
  }
  ASSERT_TRUE(record::create_in(folder_, text_));
  EXPECT_EQ(sandbox_.records().size(), 5001);
}

TEST_F(RecordFiles, OneThatIsDatedAheadIsNotTheLatest) {
  const fs::path played = record::create_in(folder_, text_)->path();
  const fs::path misdated = record::create_in(folder_, text_)->path();
  for (const std::chrono::minutes ahead :
       {std::chrono::minutes{5}, std::chrono::minutes{24 * 60}}) {
    fs::last_write_time(misdated, fs::file_time_type::clock::now() + ahead);
    EXPECT_EQ(latest().entry.path, played);
  }
}

TEST_F(RecordFiles, TheLatestThatGoesOnIsFoundBehindAnyNumberOfOthers) {
  ASSERT_TRUE(record::create_in(folder_, text_));
  const fs::path wanted = record::create_in(folder_, text_)->path();
  for (int match = 0; match < 100; ++match) {
    write_file(*record::fresh_path_in(folder_), text_ + "resign o\nclosed\n");
  }
  EXPECT_EQ(latest().entry.path, wanted);
}

TEST_F(RecordFiles, OneInPlayIsNotRemovedAndSaysSo) {
  const RecordFile in_play = *record::create_in(folder_, text_);
  EXPECT_EQ(record::remove_record(in_play.path()), std::errc::device_or_resource_busy);
  EXPECT_TRUE(fs::exists(in_play.path()));
}

TEST_F(RecordFiles, NoWriteCrossesAPageWhereAKillCouldSplitIt) {
  RecordFile file = *RecordFile::create(path_, text_);
  for (int pair = 0; pair < 3000; ++pair) {
    ASSERT_FALSE(file.append("undo\nredo\n"));
  }
  const std::string content = read_file(path_);
  for (std::size_t end = 4096; end < content.size(); end += 4096) {
    EXPECT_EQ(content.substr(end - 1, 6), "\nundo\n");
  }
}

TEST_F(RecordFiles, AHugeOrOddFileIsRefusedUnread) {
  write_file(path_, text_);
  fs::resize_file(path_, record::max_record_bytes + 1);
  EXPECT_THAT(RecordFile::open(path_).error().message, HasSubstr("16 MiB"));
  EXPECT_THAT(RecordFile::open(sandbox_.path("home")).error().message,
              HasSubstr("not an ordinary"));
}

TEST_F(RecordFiles, TheLatestSkipsWhatIsInPlayOrDamaged) {
  const fs::path wanted = record::create_in(folder_, text_)->path();
  ASSERT_TRUE(record::create_in(folder_, "junk"));
  const RecordFile in_play = *record::create_in(folder_, text_);
  EXPECT_EQ(latest().entry.path, wanted);
  EXPECT_EQ(latest().passed_over.size(), 2);
}

}  // namespace
}  // namespace ttt::test
