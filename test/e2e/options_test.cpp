#include <set>
#include <sstream>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

using CommandLine = EndToEnd;

TEST_F(CommandLine, EachWrongOneGetsItsCauseAndCodeTwo) {
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"--p1", "--p2", "Bob"}, "--p1 needs a value"},
      {{"--p1"}, "--p1"},
      {{"--p1", ""}, "empty"},
      {{"--p2", "a\x1b[2J"}, "control"},
      {{"--\x1b[2J"}, "\\x1b"},
      {{"--start", "z"}, "x, o or alternate"},
      {{"--rounds", "0"}, "from 1"},
      {{"--rounds", "-1"}, "from 1"},
      {{"--best-of", "0"}, "from 1"},
      {{"--best-of", "3", "--rounds", "3"}, "one of them"},
      {{"--seed", "-1"}, "from 0"},
      {{"--size", "21"}, "3 to 20"},
      {{"--size", "3", "--win", "4"}, "winning length there is 3"},
      {{"--size", "10", "--input", "number"}, "--input letter or --input coordinates"},
      {{"--save", "a", "--no-save"}, "one of them"},
      {{"--plain=no"}, "no value"},
      {{"dance"}, "\"dance\""},
      {{"resume", "--size", "4"}, "does not go with `ttt resume`"},
      {{"host"}, "needs ROOM"},
      {{"host", "../lunch"}, "room's name"},
      {{"join", "root/../lunch"}, "room's name"},
      {{"host", "lunch", "--invite", "no such user"}, "no user"},
      {{"analyze", "X../..../..."}, "row 2 has 4"},
      {{"analyze", "X../.?./..."}, "character"},
      {{"analyze", "XX./.../..."}, "counts"},
      {{"analyze", "O../.../..."}, "--start o"},
      {{"analyze", "XXX/OO./O.."}, "after a win"}};
  for (const auto& [arguments, cause] : cases) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    expect_error(run(ttt(arguments)), 2, cause);
  }
}

TEST_F(CommandLine, ValuesIgnoreCaseAndNumbersAreDecimal) {
  const Outcome outcome =
      run(alice_and_bob({"--start", "O", "--input", "COORDS", "--size", "3X010"}), "3,10\nq\n");
  EXPECT_THAT(outcome.out, has_line("Bob (O) plays 3,10."));
}

TEST_F(CommandLine, ACommandsWordCanBeAName) {
  EXPECT_THAT(run(ttt({"--p1", "host", "--p2", "%s%n"}), piped_win).out,
              has_line("Score: host 1, %s%n 0, draws 0."));
}

TEST_F(CommandLine, VersionNamesTheProgram) {
  EXPECT_THAT(run(ttt({"--version"})).out, testing::MatchesRegex("ttt [0-9.]+\n"));
}

TEST_F(CommandLine, AnalyzeJudgesEveryFreeCell) {
  EXPECT_EQ(run(ttt({"analyze", "XO./.x./..."})).out,
            "status: o-to-move\nvalue: loss\nbest: 3,3\n"
            "1,3 loss\n2,1 loss\n2,3 loss\n3,1 loss\n3,2 loss\n3,3 loss\n"
            "line: 3,3 3,1 1,3 2,1\nlength: 4\nmove: 9\nchances: 0\n");
  EXPECT_EQ(run(ttt({"analyze", "OOO./XX../....", "--start", "o"})).out, "status: o-wins\n");
  EXPECT_EQ(run(ttt({"analyze", "XOX/XOO/OXX"})).out, "status: draw\n");
}

TEST_F(CommandLine, AnalyzeTakesALeadingDashAndStandardInput) {
  const std::string clean = run(ttt({"analyze", ".X./.O./..."})).out;
  ASSERT_THAT(clean, HasSubstr("best: "));
  EXPECT_EQ(run(ttt({"analyze", "-X-/-O-/---"})).out, clean);
  EXPECT_EQ(run(ttt({"analyze", "--think", "500", "-x-,-o-,---"})).out, clean);
  EXPECT_EQ(run(ttt({"analyze", "---/---/---"})).out, run(ttt({"analyze", ".../.../..."})).out);
  EXPECT_EQ(run(ttt({"analyze", "-"}), to_utf16("\uFEFF.X.\r\n.O.\r\n...\r\n", false)).out, clean);
  expect_error(run(ttt({"analyze", "-"})), 2, "empty");
  expect_error(run(ttt({"analyze", "-"}), std::string(2'000'000, '.')), 2, "too long");
}

TEST_F(CommandLine, AnalyzeSaysUnknownWhereItHasNoProof) {
  std::string rows = "..........";
  for (int row = 1; row < 10; ++row) {
    rows += "/..........";
  }
  EXPECT_EQ(occurrences(run(ttt({"analyze", rows, "--think", "1"})).out, "unknown\n"), 101);
}

using Manual = EndToEnd;

constexpr const char* game_page = TTT_SOURCE_DIR "/man/ttt.6";
constexpr const char* format_page = TTT_SOURCE_DIR "/man/ttt.5";

/// The words that start with two hyphens and a letter.
std::set<std::string> options_in(const std::string& text) {
  std::set<std::string> options;
  for (auto at = text.find("--"); at != std::string::npos; at = text.find("--", at + 2)) {
    const auto end = text.find_first_not_of("-abcdefghijklmnopqrstuvwxyz0123456789", at);
    options.insert(text.substr(at, end - at));
  }
  return options;
}

TEST_F(Manual, DescribesExactlyTheOptionsThatHelpLists) {
  std::string described;
  std::istringstream lines{read_file(game_page)};
  for (std::string line; std::getline(lines, line);) {
    for (auto at = line.find('-'); line.starts_with(".It Fl ") && at < line.size();
         at = line.find(" -", at + 1)) {
      described += " -" + line.substr(line.find('-', at)) + "\n";
    }
  }
  const auto listed = options_in(run(ttt({"--help"})).out);
  EXPECT_THAT(listed, testing::Contains("--p1"));
  EXPECT_EQ(options_in(described), listed);
}

TEST_F(Manual, IsCleanMdoc) {
  Arguments words{"mandoc", "-Tlint", "-Wwarning"};
  for (const auto& page : std::filesystem::directory_iterator{TTT_SOURCE_DIR "/man"}) {
    words.push_back(page.path());
  }
  const Outcome lint = run(sandbox_.command(words));
  EXPECT_EQ(lint.exit, Exit{});
  EXPECT_EQ(lint.out + lint.err, "");
}

/// A word such as "In" is also a macro's name, which the lint lets pass and the formatter obeys.
TEST_F(Manual, ShowsEachHeadingAsItIsWritten) {
  for (const auto& page : std::filesystem::directory_iterator{TTT_SOURCE_DIR "/man"}) {
    std::string shown;
    const Outcome formatted = run(sandbox_.command({"mandoc", "-Tascii", page.path()}));
    for (const char sign : formatted.out) {
      sign == '\b' ? shown.pop_back() : shown.push_back(sign);  // Bold is a letter struck twice.
    }
    std::istringstream source{read_file(page.path())};
    for (std::string line; std::getline(source, line);) {
      if (line.starts_with(".Ss ")) {
        EXPECT_THAT(shown, has_line("   " + line.substr(4))) << page.path();
      }
    }
  }
}

class Completion : public EndToEnd {
 protected:
  [[nodiscard]] std::string complete(const std::string& words) const {
    return run(sandbox_.command({"bash", "-c",
                                 "source \"$0\"; COMP_WORDS=(ttt " + words +
                                     "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _ttt \"$1\"; echo "
                                     "\"${COMPREPLY[*]}\"",
                                 std::string{TTT_SOURCE_DIR} + "/scripts/ttt-completion.bash",
                                 TTT_PROGRAM}))
        .out;
  }
};

TEST_F(Completion, OffersEveryOptionAndTheirValues) {
  EXPECT_EQ(
      options_in(complete("--") + complete("host lunch --") + complete("analyze --") +
                 complete("replay --") + complete("puzzle --") + complete("club standings --")),
      options_in(run(ttt({"--help"})).out));
  EXPECT_EQ(complete("--level h"), "hard\n");
  EXPECT_EQ(complete("--level = h"), "hard\n");
  EXPECT_EQ(complete("res"), "resume\n");
}

TEST_F(Completion, OffersOnlyWhatIsAccepted) {
  for (const std::string command : {"analyze", "resume", "replay", "host", "join", "watch"}) {
    for (const std::string& option : options_in(complete(command + " x --"))) {
      EXPECT_THAT(run(ttt({command, "x", option, "1", "surplus"})).err,
                  Not(HasSubstr("does not go with")));
    }
  }
  EXPECT_EQ(complete("analyze x --start ''"), "x o\n");
  EXPECT_EQ(complete("--rounds 3 --be"), "\n");
  EXPECT_EQ(complete("--p1 host ''"), "\n");
  EXPECT_EQ(complete("--name Bob ''"), "host join\n");
}

TEST_F(Completion, OffersOnesOwnRooms) {
  Piped host{ttt({"host", "lunch"})};
  host.await("ttt join");
  EXPECT_EQ(complete("join lu"), "lunch\n");
  Piped guest{ttt({"join", "lunch", "--name", "Bob"})};
  host.send("5\n");
  guest.await("plays 5.");
  EXPECT_EQ(complete("host ''"), "lunch\n");
}

TEST_F(Manual, PlayNamesTheMissingPackagesOfOtherSystems) {
  const auto advice = [&](const std::string& system) {
    return run(sandbox_.command({"bash", "-c",
                                 R"(source "$0"; is_present() { false; }; command() { false; }
        system=$1; uname() { echo "$system"; }; install_missing "${game_needs[@]}")",
                                 std::string{TTT_SOURCE_DIR} + "/scripts/setup.sh", system}))
        .err;
  };
  EXPECT_THAT(advice("Darwin"),
              AllOf(HasSubstr("xcode-select"),
                    HasSubstr("brew install cmake ncurses cli11 fmt libunistring\n")));
  EXPECT_THAT(advice("FreeBSD"),
              HasSubstr("pkg install cmake ncurses cli11 libfmt libunistring llvm\n"));
}

TEST_F(Manual, PlayCountsOnlyPackagesOfItsOwnArchitecture) {
  const auto verdict = [&](const std::string& states) {
    return run(sandbox_.command({"bash", "-c",
                                 R"(source "$0"; answer=$1; dpkg-query() { echo "$answer"; }
        dpkg() { echo amd64; }; is_present libc6-dev:stdio.h && echo present || echo missing)",
                                 std::string{TTT_SOURCE_DIR} + "/scripts/setup.sh", states}))
        .out;
  };
  EXPECT_EQ(verdict("installed all"), "present\n");
  EXPECT_EQ(verdict("installed arm64\ninstalled amd64"), "present\n");
  EXPECT_EQ(verdict("installed arm64\nnot-installed amd64"), "missing\n");
}

/// Waits for the screen to show the README's first picture after this heading.
void await_picture(Terminal& game, const std::string& heading) {
  const std::string readme = read_file(TTT_SOURCE_DIR "/README.md");
  const auto start = readme.find("```text\n", readme.find(heading)) + 8;
  const std::string picture = readme.substr(start, readme.find("```", start) - start - 1);
  ASSERT_THAT(picture, HasSubstr("to move"));
  game.await([&] { return game.screen().find(picture) != std::string::npos; }, "the picture");
}

TEST_F(Manual, TheReadmesFirstPictureIsTrue) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  game.type("5\r1\r7\r3");
  await_picture(game, "# ttt");
}

TEST_F(Manual, TheReadmesPictureOfUltimateIsTrue) {
  Terminal game{
      alice_and_bob({"--game", "ultimate", "--moves",
                     "56 69 95 57 76 65 53 32 27 77 74 42 24 41 16 61 19 94 48 82 21 17"})};
  await_picture(game, "## Ultimate");
}

}  // namespace
}  // namespace ttt::test
