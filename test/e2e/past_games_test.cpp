#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

class PastGames : public EndToEnd {
 protected:
  /// Each is a minute newer than the last.
  std::string keep(const std::string& text) {
    const std::string folder = sandbox_.path("home/.local/state/ttt");
    std::filesystem::create_directories(folder);
    std::string file = folder + "/" + std::to_string(++kept_) + ".ttt";
    write_file(file, text);
    std::filesystem::last_write_time(
        file, std::filesystem::last_write_time(file) + std::chrono::minutes{kept_ - 1000});
    return file;
  }

  static std::string between(const std::string& seats, const std::string& events) {
    return "ttt record 1\nsize 3x3\nwin 3\nstart x\n" + seats + events;
  }

  std::string two_rounds_ =
      between("seat x person Alice\nseat o person Bob\n",
              "move x 1,1\nmove o 2,1\nmove x 1,2\nmove o 2,2\nmove x 1,3\nround\nmove x 2,2\n");

 private:
  int kept_ = 0;
};

TEST_F(PastGames, HistoryListsEveryRecordNewestFirstWithTotals) {
  const std::string oldest = keep(two_rounds_);
  keep("junk\n");
  keep(between("seat x person Bob\nseat o person Alice\n", "resign x\nclosed\n"));
  keep(between("computer easy\nseat x computer Computer\nseat o person Bob\n",
               "resign x\nlevel hard\nround\nresign o\n"));
  const std::string out = run(ttt({"history"})).out;
  EXPECT_THAT(out, AllOf(HasSubstr("Alice 1-0 Bob, Classic, unfinished  " + oldest + "\n"),
                         has_line("Alice and Bob: Alice 2, Bob 0, draws 0."),
                         has_line("Bob against level 1 (easy): won 1, lost 0, draws 0."),
                         has_line("Bob against level 8 (hard): won 0, lost 1, draws 0.")));
  EXPECT_LT(out.find("damaged"), out.find(oldest));
}

TEST_F(PastGames, EverySampleOfEveryFormatIsListedAndReplayed) {
  for (const auto& sample : std::filesystem::directory_iterator{TTT_SOURCE_DIR "/test/record"}) {
    if (sample.path().extension() == ".ttt") {
      const std::string file = keep(read_file(sample.path()));
      EXPECT_THAT(run(ttt({"history"})).out, AllOf(HasSubstr(file), Not(HasSubstr("damaged"))));
      EXPECT_THAT(run(ttt({"replay"})).out, HasSubstr("\nMoves:"));
    }
  }
}

TEST_F(PastGames, ReplayPrintsEachRoundAndNeverWrites) {
  const std::string file = keep(two_rounds_ + "mov");
  EXPECT_THAT(run(ttt({"replay", "--no-grid"})).out,
              AllOf(has_line("Moves: 1 4 2 5 3\nAlice (X) wins."), has_line("Moves: 5")));
  EXPECT_THAT(run(ttt({"replay", file, "--round", "2", "--input", "letter"})).out,
              AllOf(has_line("Moves: e"), Not(HasSubstr("Round 1"))));
  expect_error(run(ttt({"replay", "--round", "3"})), 1, "its last is 2");
  EXPECT_EQ(read_file(file), two_rounds_ + "mov");
}

TEST_F(PastGames, WithNoneEachSaysSo) {
  EXPECT_THAT(run(ttt({"history"})).out, HasSubstr("No match"));
  expect_error(run(ttt({"replay"})), 1, "no saved match");
}

TEST_F(PastGames, TheHomeScreenStudiesEachRoundAndContinues) {
  keep(two_rounds_);
  Terminal game{ttt()};
  game.await("Continue");
  game.type(down(5) + "\r\r");
  game.await("Better: 5.");
  game.type("\x1b[6~");
  game.await("round 2 of 2");
  game.type("\x1b");
  game.await("Enter study");
  game.type("c");
  game.await("Bob (O) to move");
}

TEST_F(PastGames, AMatchIsDeletedOnlyAfterAYes) {
  keep(two_rounds_);
  Terminal game{ttt()};
  game.await("Continue");
  game.type(down(5) + "\rd");
  game.await("for good?");
  game.type("\r");
  game.await_absence("for good?");
  EXPECT_EQ(sandbox_.records().size(), 1);
  game.type("dy");
  game.await("No match has been saved");
  game.type("\x1b");
  game.await("Two players");
  game.await_absence("Continue");
}

TEST_F(PastGames, TheLadderStartsFromTheRecordsAndOutlivesThem) {
  const std::string file =
      keep(between("computer easy\nseat x computer Computer\nseat o person Bob\n", "resign x\n"));
  const std::string ladder = "Classic: Bob has beaten level 1 (easy).";
  EXPECT_EQ(occurrences(run(ttt({"history"})).out, ladder), 1);
  std::filesystem::remove(file);
  EXPECT_THAT(run(ttt({"history"})).out, has_line(ladder));
}

TEST_F(PastGames, LineModeSavesAtATerminalAndNotFromAPipe) {
  run(alice_and_bob({"--no-grid"}), "5\n1\nq\n");
  EXPECT_THAT(sandbox_.records(), testing::IsEmpty());
  Terminal game{alice_and_bob({"--no-grid"})};
  game.await("to move");
  game.type("5\r1\rq\r");
  EXPECT_EQ(game.finish(), Exit{0});
  EXPECT_THAT(run(ttt({"resume"}), "moves\nq\n").out, has_line("Moves: 5 1"));
}

TEST_F(PastGames, TheListGoesOnPastItsFirstPage) {
  keep(between("seat x person Oldest\nseat o person Bob\n", "resign o\nclosed\n"));
  for (int match = 0; match < 250; ++match) {
    keep(two_rounds_);
  }
  Terminal game{ttt()};
  game.click(game.await("Past games"));
  game.await("Enter study");
  game.type("\x1bOF");
  game.await("Oldest beat Bob");
}

}  // namespace
}  // namespace ttt::test
