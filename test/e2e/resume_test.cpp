#include <sys/resource.h>

#include <csignal>
#include <random>

#include "e2e/end_to_end.hpp"
#include "ttt/record/record_file.hpp"

namespace ttt::test {
namespace {

class Resume : public EndToEnd {
 protected:
  std::string file_ = sandbox_.path("my match.ttt");
};

TEST_F(Resume, AFullScreenMatchRecordsItselfFromItsFirstMove) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  EXPECT_THAT(sandbox_.records(), testing::IsEmpty());
  game.type(std::string{typed_win} + "y5\r1\ru");
  game.await("Taken back");
  expect_error(run(ttt({"resume"})), 1, "being played");
  game.type("qy");
  game.finish();
  EXPECT_TRUE(game.shows("To resume the match: ttt resume"));
  ASSERT_EQ(sandbox_.records().size(), 1);
  EXPECT_THAT(run(ttt({"resume", "--input", "letter"}), "redo\nq\n").out,
              AllOf(has_line("Score: Alice 1, Bob 0, draws 0."), has_line("Bob (O) plays a.")));
}

TEST_F(Resume, TheHomeScreenOffersTheLatestUnfinishedMatch) {
  Terminal unfinished{alice_and_bob()};
  Terminal finished{ttt({"--p1", "Bob", "--p2", "Alice"})};
  for (Terminal* game : {&unfinished, &finished}) {
    game->await("to move");
    game->type(game == &finished ? std::string{typed_win} + "n" : "7\r\x03");
    game->finish();
  }
  EXPECT_EQ(sandbox_.records().size(), 2);
  Terminal game{ttt()};
  game.await("Alice 0-0 Bob, Classic, just now");
  game.type(up() + "\r");
  game.await("Alice (X) plays 7.");
}

TEST_F(Resume, NoSaveLeavesNothing) {
  Terminal game{alice_and_bob({"--no-save"})};
  game.await("to move");
  game.type("5\rqy");
  game.finish();
  EXPECT_FALSE(game.shows("resume"));
  expect_error(run(ttt({"resume"})), 1, "no unfinished match");
}

TEST_F(Resume, AFileBringsBackTheRulesAndTheComputer) {
  const Arguments options{"--p1", "Alice", "--computer", "o", "--size", "4x5", "--seed", "3"};
  Arguments saving = options;
  saving.insert(saving.end(), {"--save", file_});
  EXPECT_THAT(run(ttt(saving), "1,1\nq\n").out, HasSubstr("ttt resume '" + file_ + "'"));
  const std::string unbroken = run(ttt(options), "1,1\n4,5\nboard\nq\n").out;
  EXPECT_THAT(run(ttt({"resume", file_}), "4,5\nboard\nq\n").out,
              HasSubstr(unbroken.substr(unbroken.find("Alice (X) plays 4,5."))));
}

TEST_F(Resume, SaveNeverOverwritesAndDamageIsLeftUntouched) {
  write_file(file_, "ttt record 1\nsize 3x3\nprecious\n");
  expect_error(run(alice_and_bob({"--save", file_}), piped_win), 1, "never overwrites");
  expect_error(run(ttt({"resume", file_})), 1, "line 3: \"precious\"");
  expect_error(run(ttt({"host", "lunch", "--save", file_})), 1, "untouched");
  EXPECT_EQ(read_file(file_), "ttt record 1\nsize 3x3\nprecious\n");
  expect_error(run(ttt({"resume", sandbox_.path("none")})), 1, "No such file");
}

TEST_F(Resume, AHostDoesNotSaveOverAnotherMatch) {
  run(alice_and_bob({"--save", file_}), "1\nq\n");
  const std::string saved = read_file(file_);
  expect_error(run(ttt({"host", "lunch", "--save", file_})), 1, "never overwrites");
  EXPECT_EQ(read_file(file_), saved);
}

TEST_F(Resume, AKillLosesNoMoveThatWasShown) {
  std::mt19937 random{10};
  for (int trial = 0; trial < 15; ++trial) {
    const std::string file = file_ + std::to_string(trial);
    Piped game{ttt({"--computer", "both", "--rounds", "1000000", "--save", file})};
    for (auto moves = 1 + random() % 60; moves > 0; --moves) {
      game.await(" plays ");
    }
    game.process().signal(SIGKILL);
    const std::size_t shown = occurrences(game.finish().out, " plays ");
    const auto record = record::look_at(file);
    ASSERT_TRUE(record) << record.error().message;
    EXPECT_THAT(occurrences(record->history, "move "), testing::AnyOf(shown, shown + 1));
  }
}

TEST_F(Resume, ARecordThatIsRemovedIsWrittenAgainWhole) {
  Piped game{alice_and_bob({"--save", file_})};
  game.send("1\n");
  game.await("plays 1.");
  std::filesystem::remove(file_);
  game.send("4\n2\nq\n");
  expect_error(game.finish(), 0, "written again");
  EXPECT_EQ(record::look_at(file_)->history, "move x 1,1\nmove o 2,1\nmove x 1,2\n");
}

TEST_F(Resume, ARecordThatIsChangedIsLeftAloneAndTheMatchSavedBesideIt) {
  for (const std::string edit : {"sed -i s/Bob/Rob/ \"$0\"", "echo note >>\"$0\"", ": >\"$0\""}) {
    const std::string beside = sandbox_.path("my match-2.ttt");
    std::filesystem::remove(file_);
    std::filesystem::remove(beside);
    Piped game{alice_and_bob({"--save", file_})};
    game.send("1\n");
    game.await("plays 1.");
    run_tool(sandbox_.command({"sh", "-c", edit, file_}));
    const std::string edited = read_file(file_);
    game.send("4\nq\n");
    const Outcome outcome = game.finish();
    expect_error(outcome, 0, beside);
    EXPECT_THAT(outcome.out, HasSubstr("ttt resume '" + beside + "'"));
    EXPECT_EQ(read_file(file_), edited);
    EXPECT_EQ(record::look_at(beside)->history, "move x 1,1\nmove o 2,1\n");
  }
}

TEST_F(Resume, AnAutomaticRecordOutlivesItsFolderEvenWithoutAnotherMove) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  game.type("5\r");
  game.await("plays 5.");
  std::filesystem::remove_all(sandbox_.path("home/.local"));
  game.type("\x03");
  game.finish();
  EXPECT_THAT(run(ttt({"resume"}), "q\n").out, HasSubstr("The last move was 5"));
}

TEST_F(Resume, ThePrintedCommandOpensThatFileWhateverItsName) {
  for (const std::string name : {"-m.ttt", "it's $(here) *.ttt", "caf\xE9 100%\x1b.ttt"}) {
    const auto in_home = [&](const std::string& words, const std::string& input) {
      return run(sandbox_.command({"sh", "-c", "cd; exec \"$0\" " + words, TTT_PROGRAM, name}),
                 input)
          .out;
    };
    const std::string out = in_home("--p1 Alice --p2 Bob --save=\"$1\"", "7\nq\n");
    EXPECT_THAT(in_home(out.substr(out.rfind("ttt resume") + 4), "q\n"),
                HasSubstr("The last move was 7"))
        << out;
  }
}

TEST_F(Resume, ThePrintedCommandNamesTheFileWhenAnotherMatchIsLater) {
  Terminal first{alice_and_bob(), {200, 24}};
  Terminal second{alice_and_bob()};
  for (Terminal* game : {&first, &second}) {
    game->await("to move");
    game->type("5\r");
    game->await("plays 5.");
  }
  first.type("qy");
  first.finish();
  EXPECT_TRUE(first.shows("ttt resume " + sandbox_.records().front().string()));
}

TEST_F(Resume, AFullDiskGivesOneWarningAndAFileThatOpens) {
  Launch launch = alice_and_bob({"--save", file_});
  launch.in_child = [] {
    const rlimit room_for_two_moves{115, 115};
    setrlimit(RLIMIT_FSIZE, &room_for_two_moves);
  };
  const Outcome outcome = run(launch, piped_win);
  EXPECT_THAT(outcome.out, has_line("Alice (X) wins."));
  expect_error(outcome, 0, "not being saved");
  EXPECT_EQ(record::look_at(file_)->history, "move x 1,1\nmove o 2,1\n");
}

TEST_F(Resume, AHomeThatCannotBeWrittenGivesOneWarning) {
  write_file(file_, "");  // Unlike a mode, a file in the folder's place stops root too.
  Terminal game{alice_and_bob({}, {{"HOME", file_}})};
  game.await("to move");
  game.type("1\r");
  game.await("Warning");
  game.type("4\r2\r5\r3\r");
  game.await("Play again?");
  EXPECT_EQ(occurrences(game.output(), "Warning"), 1);
}

}  // namespace
}  // namespace ttt::test
