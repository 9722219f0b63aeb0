#include "ttt/record/progress_file.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "harness/sandbox.hpp"
#include "support/table.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;

constexpr Day december(unsigned day) {
  return std::chrono::year{2026} / 12 / std::chrono::day{day};
}

class ProgressFiles : public testing::Test {
 protected:
  ProgressFiles() { std::filesystem::create_directories(folder_); }

  record::StoredProgress add(const Progress& news) {
    return record::update_progress(folder_, news);
  }

  Progress stored() { return record::update_progress(folder_, std::nullopt).before; }

  void keep_a_win(const std::string& file, const std::string& heading) {
    write_file(folder_ / file, "ttt record 1\nsize 3x3\nwin 3\nstart x\ncomputer easy\n" + heading +
                                   "seat x person Bob\nseat o computer C\nresign o\n");
  }

  Sandbox sandbox_;
  std::filesystem::path folder_ = sandbox_.path("state");
  std::filesystem::path file_ = folder_ / "progress.txt";
  std::string sample_ = read_file(TTT_SOURCE_DIR "/test/record/progress-1.txt");
  Progress in_sample_{{{december(20), {.solved_late = true}},
                       {december(28), {.missed = true, .hinted = true, .solved = true}},
                       {december(29), {.shown = true}}},
                      {{Rules{}, 1}, {Rules::of(Game::Ultimate), 3}},
                      {{name("Alice"), {}, Level{1}},
                       {name("Bob the 2nd"), rules(15, 15, 5), Level{2}},
                       {name("Alice"), Rules::of(Game::Misere), Level{8}, true},
                       {name("Алиса"), rules(6, 7, 4), Level{3}}},
                      Scheme::Number,
                      Scheme::Coordinates};
  Progress one_more_{.days = {{december(30), {.solved = true}}}};
};

TEST_F(ProgressFiles, TheSampleOfVersion1OpensWhole) {
  EXPECT_TRUE(record::parse_progress(sample_).progress == in_sample_);
}

TEST_F(ProgressFiles, WhatIsAddedIsReadBackAndNotAddedTwice) {
  add(in_sample_);
  const std::string once = read_file(file_);
  EXPECT_TRUE(add(in_sample_).before == in_sample_);
  EXPECT_EQ(read_file(file_), once);
}

TEST_F(ProgressFiles, EachRuleHasALadderOfItsOwn) {
  Progress ladders;
  for (const Rules& shape : {rules(15, 15, 5), *rules(15, 15, 5).under(Rule::Renju),
                             *rules(9, 9, 5).under(Rule::Standard)}) {
    ladders.ladder.insert({name("Alice"), shape, Level::Easy});
  }
  add(ladders);
  EXPECT_TRUE(stored() == ladders);
}

TEST_F(ProgressFiles, OneThatAnEditorSavedIsReadAndAddedTo) {
  std::string windows = "\xEF\xBB\xBF";
  for (const char byte : sample_) {
    windows += byte == '\n' ? " \r\n\r\n" : std::string{byte};
  }
  merge(in_sample_, one_more_);
  for (const std::string& bytes :
       {windows, sample_.substr(0, sample_.size() - 1), "\xFF\xFE" + to_utf16(sample_, false)}) {
    write_file(file_, bytes);
    add(one_more_);
    EXPECT_TRUE(stored() == in_sample_);
  }
}

TEST_F(ProgressFiles, ALineThatIsTornAnywhereCostsOnlyItself) {
  for (std::size_t size = 0; size < sample_.size(); ++size) {
    write_file(file_, sample_.substr(0, size));
    const std::size_t whole = sample_.rfind('\n', size) + 1;
    Progress expected = record::parse_progress(sample_.substr(0, whole)).progress;
    merge(expected, one_more_);
    add(one_more_);
    ASSERT_TRUE(stored() == expected) << size;
  }
}

TEST_F(ProgressFiles, TwoGamesAtOnceLoseNothing) {
  const auto solve_days = [&](int first) {
    for (int day = first; day < 100; day += 2) {
      add({.days = {{december(1) + std::chrono::days{day}, {.solved = true}}}});
    }
  };
  std::jthread other{solve_days, 0};
  solve_days(1);
  other.join();
  EXPECT_EQ(days_in_a_row(stored(), december(1)), 100);
}

TEST_F(ProgressFiles, TheRecordsAreReadOnlyUntilTheFileHasThem) {
  add(one_more_);
  keep_a_win("a.ttt", "");
  EXPECT_TRUE(stored() == one_more_);
}

TEST_F(ProgressFiles, NothingIsWrittenWithoutLeaveOrWithoutNews) {
  add({});
  keep_a_win("a.ttt", "");
  EXPECT_EQ(stored().ladder.size(), 1);
  EXPECT_FALSE(exists(file_));
}

TEST_F(ProgressFiles, OneThatIsNewerOrTooLargeIsLeftUntouched) {
  for (const auto& [bytes, cause] :
       {std::pair{"ttt progress 2\n" + sample_, "later release"},
        {std::string(record::max_progress_bytes + 1, '\n'), "1 MiB"}}) {
    write_file(file_, bytes);
    EXPECT_THAT(add(one_more_).failure.value(), HasSubstr(cause));
    EXPECT_EQ(read_file(file_), bytes);
  }
}

}  // namespace
}  // namespace ttt::test
