#include <gmock/gmock.h>

#include "harness/sandbox.hpp"
#include "support/games.hpp"
#include "ttt/record/store.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::test {
namespace {

namespace fs = std::filesystem;
using record::RecordFile;
using testing::HasSubstr;

class RecordFiles : public testing::Test {
 protected:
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

TEST_F(RecordFiles, OneThatWasEditedGoesOnInItsOwnForm) {
  const std::string unended = text_.substr(0, text_.size() - 1);
  for (const std::string& content :
       {unended, unended + "\r", text::to_utf16("\uFEFF" + unended, true)}) {
    write_file(path_, content);
    EXPECT_FALSE((*RecordFile::open(path_)).file.append("move o 2,2\n"));
    EXPECT_EQ(record::peek(path_)->history, "move x 1,1\nmove o 2,2\n");
  }
}

TEST_F(RecordFiles, TheVersionIsRaisedInPlaceInAnyEncoding) {
  for (const std::string& content :
       {text_, "\uFEFF\r\n" + text_, text::to_utf16("\uFEFF" + text_, true)}) {
    write_file(path_, content);
    RecordFile file = (*RecordFile::open(path_)).file;
    EXPECT_FALSE(file.raise_version(2));
    EXPECT_FALSE(file.raise_version(1));
    std::string raised = content;
    raised.at(content.find('1')) = '2';
    EXPECT_EQ(read_file(path_), raised);
    EXPECT_TRUE(file.is_intact());
  }
}

TEST_F(RecordFiles, OneThatAPowerCutDamagedGoesOnFromItsLastWholeLine) {
  const std::string hole(100, '\0');
  for (const std::string& end : {std::string{"m"}, std::string{"move o 2,"}, std::string{"resi"},
                                 hole, "move o 3,3" + hole}) {
    for (const std::string& content :
         {text_ + end, text::to_utf16("\uFEFF" + text_ + end, false)}) {
      write_file(path_, content);
      {
        record::Loaded loaded = *RecordFile::open(path_);
        EXPECT_TRUE(loaded.file.is_cut_short());
        EXPECT_EQ(read_file(path_), content);
        EXPECT_FALSE(loaded.file.append("move o 2,2\n"));
      }
      EXPECT_EQ(record::peek(path_)->history, "move x 1,1\nmove o 2,2\n");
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

TEST_F(RecordFiles, OneVisitorsMatchesNeverCrowdOutAnothers) {
  const auto create_for = [&](const std::string& visitor) {
    return record::create_in(folder_, record::to_text({{alice_and_bob(), {}, name(visitor)}}))
        ->path();
  };
  const fs::path alices = create_for("Alice");
  const std::string bobs = read_file(create_for("Bob"));
  for (std::size_t match = 0; match < record::records_kept; ++match) {
    write_file(*record::fresh_path_in(folder_), bobs);
  }
  create_for("Bob");
  EXPECT_EQ(sandbox_.records().size(), record::records_kept + 1);
  EXPECT_TRUE(fs::exists(alices));
}

TEST_F(RecordFiles, OverTheTotalThoseWithTheMostGiveUpTheirOldest) {
  const fs::path oldest = record::create_in(folder_, text_)->path();
  for (std::size_t match = 0; match < record::records_kept_in_all; ++match) {
    const Name visitor = name("Visitor " + std::to_string(match % 25));
    write_file(*record::fresh_path_in(folder_), record::to_text({{alice_and_bob(), {}, visitor}}));
  }
  ASSERT_TRUE(record::create_in(folder_, text_));
  EXPECT_EQ(sandbox_.records().size(), record::records_kept_in_all);
  EXPECT_TRUE(fs::exists(oldest));
}

TEST_F(RecordFiles, AWrongClockNeverCostsANewMatch) {
  const auto tomorrow = fs::file_time_type::clock::now() + std::chrono::days{1};
  for (std::size_t match = 0; match < record::records_kept; ++match) {
    const fs::path path = *record::fresh_path_in(folder_);
    write_file(path, text_);
    fs::last_write_time(path, tomorrow);
  }
  const fs::path first = record::create_in(folder_, text_)->path();
  const fs::path second = record::create_in(folder_, text_)->path();
  EXPECT_EQ(sandbox_.records().size(), record::records_kept);
  EXPECT_TRUE(fs::exists(first) && fs::exists(second));
}

TEST_F(RecordFiles, AClockThatIsSetBackDoesNotCostTheMatchBeforeIt) {
  for (std::size_t match = 1; match < record::records_kept; ++match) {
    write_file(*record::fresh_path_in(folder_), text_);
  }
  const fs::path latest = record::create_in(folder_, text_)->path();
  fs::last_write_time(latest, fs::file_time_type::clock::now() + std::chrono::hours{1});
  ASSERT_TRUE(record::create_in(folder_, text_));
  EXPECT_EQ(sandbox_.records().size(), record::records_kept);
  EXPECT_TRUE(fs::exists(latest));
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

TEST_F(RecordFiles, TheLatestThousandAreKeptAndAMatchInPlayAlways) {
  const RecordFile in_play = *record::create_in(folder_, text_);
  write_file(folder_ / "keepsake.ttt", text_);
  std::vector<fs::path> made(1010);
  for (fs::path& path : made) {
    write_file(path = *record::fresh_path_in(folder_), text_);
  }
  made.push_back(record::create_in(folder_, text_)->path());
  made.erase(made.begin(), made.end() - 1000);
  made.insert(made.end(), {in_play.path(), folder_ / "keepsake.ttt"});
  std::ranges::sort(made);
  EXPECT_EQ(sandbox_.records(), made);
}

TEST_F(RecordFiles, TheLatestSkipsWhatIsInPlayOrDamaged) {
  const fs::path wanted = record::create_in(folder_, text_)->path();
  ASSERT_TRUE(record::create_in(folder_, "junk"));
  const RecordFile in_play = *record::create_in(folder_, text_);
  const record::Latest latest = record::find_latest(folder_, [](const auto&) { return true; });
  EXPECT_EQ(latest.path, wanted);
  EXPECT_EQ(latest.passed_over.size(), 2);
}

}  // namespace
}  // namespace ttt::test
