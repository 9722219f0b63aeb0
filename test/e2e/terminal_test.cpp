#include <sys/syscall.h>

#include <csignal>
#include <random>
#include <tuple>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

constexpr Modes in_game{.line_discipline_changed = true,
                        .alternate_screen = true,
                        .mouse = true,
                        .bracketed_paste = true};

class Restoring : public EndToEnd {
 protected:
  /// Ends a round first, so that the cursor is hidden too.
  void expect_restored(const std::function<void(Terminal&)>& end_it, Exit expected) const {
    Terminal game{alice_and_bob()};
    game.await("to move");
    EXPECT_EQ(game.modes(), in_game);
    game.type(typed_win);
    game.await([&] { return game.modes().cursor_hidden && game.shows("wins."); }, "the result");
    end_it(game);
    EXPECT_EQ(game.finish(), expected);
    EXPECT_EQ(game.modes(), Modes{});
  }
};

TEST_F(Restoring, AfterQuit) {
  expect_restored([](Terminal& game) { game.type("q"); }, {});
}

TEST_F(Restoring, AfterEachFatalSignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT}) {
    expect_restored([&](Terminal& game) { game.process().signal(signal); }, {.signal = signal});
  }
}

TEST_F(Restoring, AfterCtrlCAndCtrlBackslash) {
  expect_restored([](Terminal& game) { game.type("\x03"); }, {.signal = SIGINT});
  expect_restored([](Terminal& game) { game.type("\x1c"); }, {.signal = SIGQUIT});
}

TEST_F(Restoring, AfterAnException) {
  Piped host{ttt({"host", "lunch"})};
  host.await("ttt join");
  Terminal game{ttt({"watch", "lunch"})};
  game.await("You are watching");
  // The watcher throws when it tries to reconnect and finds the folder unsafe.
  const std::filesystem::directory_iterator folder{sandbox_.path("rooms")};
  std::filesystem::permissions(folder->path(), std::filesystem::perms::all);
  host.process().signal(SIGKILL);
  EXPECT_EQ(game.finish(), Exit{1});
  EXPECT_TRUE(game.shows("ttt: "));
  EXPECT_EQ(game.modes(), Modes{});
}

TEST_F(Restoring, ForCtrlZAndBackAfterFg) {
  Terminal shell{
      sandbox_.command({"bash", "--norc", "-i"}, {{"PS1", "ready> "}, {"INPUTRC", "/dev/null"}})};
  shell.await("ready>");
  shell.type(TTT_PROGRAM " --p1 Alice --p2 Bob; echo stopped; read; fg\r");
  shell.await("Alice (X) to move");
  shell.type("5\r\x1a");
  shell.await("Stopped");
  EXPECT_EQ(shell.modes(), Modes{});
  shell.type("\r");
  shell.await("Bob (O) to move");
  EXPECT_EQ(shell.modes(), in_game);
  shell.type(up() + "\r");
  shell.await("Bob (O) plays 2.");
}

using Terminals = EndToEnd;

TEST_F(Terminals, CtrlLRedrawsAndCtrlSFreezesNothing) {
  Terminal game{alice_and_bob()};
  game.await("quit");
  game.type("\x13\x0c");
  game.await([&] { return occurrences(game.output(), "TIC-TAC-TOE") == 2; }, "a second frame");
}

TEST_F(Terminals, AVanishedOneEndsTheGameWithOrWithoutSighup) {
  for (const bool ignored : {false, true}) {
    for (const Arguments& mode : {Arguments{}, Arguments{"--plain"}}) {
      Launch launch = alice_and_bob(mode);
      launch.in_child = [=] { std::ignore = std::signal(SIGHUP, ignored ? SIG_IGN : SIG_DFL); };
      Terminal game{launch};
      game.await("to move");
      game.hang_up();
      EXPECT_THAT(game.process().wait(),
                  testing::AnyOf(Exit{1}, ignored ? Exit{1} : Exit{.signal = SIGHUP}));
    }
  }
}

TEST_F(Terminals, AStalledOutputDoesNotKeepASignalFromEndingIt) {
  Piped game{ttt({"--computer", "both", "--rounds", "1000000"})};
  const std::string current_call = "/proc/" + std::to_string(game.process().id()) + "/syscall";
  wait_until(
      [&] { return read_file(current_call).starts_with(std::to_string(SYS_write) + " 0x1 "); },
      "it is stuck in a write");
  game.process().signal(SIGTERM);
  EXPECT_EQ(game.process().wait(), Exit{.signal = SIGTERM});
}

TEST_F(Terminals, AnySequenceOfSizesKeepsTheMatch) {
  Terminal game{alice_and_bob({}, {{"LINES", "5"}, {"COLUMNS", "5"}}), {0, 0}};
  game.await("TIC-TAC-TOE");
  game.type("1\r4\r");
  game.await("plays 4.");
  std::mt19937 random{9};
  for (int change = 0; change < 60; ++change) {
    const int most = change % 2 == 0 ? 3 : 70;
    game.resize(
        {1 + static_cast<int>(random() % 100) % most, 1 + static_cast<int>(random() % 50) % most});
    game.pump(std::chrono::milliseconds{change % 3});
  }
  game.resize({29, 10});
  game.await("It needs 30x10.");
  game.type_alone("9\r");
  game.resize({30, 10});
  game.await("Alice (X) to move");
  game.type("2\r5\r3\r");
  game.await("Alice (X) wins.");
}

TEST_F(Terminals, KnownAndUnknownOnesPlayFullScreen) {
  for (const char* name :
       {"xterm", "tmux-256color", "screen", "linux", "putty", "vt100", "not-yet-invented"}) {
    // When curses fails to find a terminal, it leaks the little that it had set up.
    Terminal game{alice_and_bob({}, {{"TERM", name}, {"LSAN_OPTIONS", "detect_leaks=0"}})};
    game.await("┼");
    game.type(typed_win);
    game.await("y play again");
    game.type("q");
    EXPECT_EQ(game.finish(), Exit{}) << name;
    EXPECT_EQ(game.modes(), Modes{}) << name;
    EXPECT_THAT(game.screen(), AllOf(HasSubstr("Score: Alice 1"), Not(HasSubstr("┼")))) << name;
  }
}

TEST_F(Terminals, TheConsoleGetsItsOwnEntryAndNoHalfBlocks) {
  Terminal game{alice_and_bob({}, {{"TERM", "linux"}})};
  game.await("┼");
  game.type("5\r");
  game.await("Bob (O) to move");
  EXPECT_THAT(game.output(), AllOf(HasSubstr("█"), Not(HasSubstr("▀")), Not(HasSubstr("▄")),
                                   Not(HasSubstr("38;5;")), Not(HasSubstr("?1049h"))));
}

TEST_F(Terminals, KeysComeFromTheTerminalsEntryToo) {
  for (const auto& [name, keys] : std::map<std::string, std::string>{
           {"vt52", "\033A\033D\r"}, {"vt220-8bit", "\233A\233D\r"}}) {
    const std::string file = sandbox_.path(name);
    Terminal game{alice_and_bob({"--save", file}, {{"TERM", name}, {"LANG", "C"}})};
    game.await([&] { return game.output().find("quit") != std::string::npos; }, "a frame");
    game.type(keys + "qy");
    game.finish();
    EXPECT_THAT(read_file(file), testing::EndsWith("move x 1,1\n")) << name;
  }
}

TEST_F(Terminals, FaintTextIsDimWhereThereIsNoGrey) {
  for (const char* name : {"xterm", "xterm-16color", "xterm-direct"}) {
    Terminal game{ttt({}, {{"TERM", name}})};
    game.await("quit");
    EXPECT_THAT(game.output(), testing::ContainsRegex("[[;]2m")) << name;
  }
}

TEST_F(Terminals, ABackgroundGameEndsWhenItIsKilled) {
  for (const char* start : {" &\r", "\r"}) {
    Terminal shell{sandbox_.command({"bash", "--norc", "-i"}, {{"PS1", "ready> "}})};
    shell.await("ready>");
    shell.type(std::string{"set -b; " TTT_PROGRAM " --p1 Alice --p2 Bob"} + start);
    if (start == std::string_view{"\r"}) {
      shell.await("to move");
      shell.type("\x1a");
      shell.await("Stopped");
      shell.type("bg\r");
    }
    shell.type("wait %1; kill %1; while kill -0 %1; do sleep 0.01; done; echo gone$?\r");
    shell.await("gone0");
  }
}

TEST_F(Terminals, ATimeoutInAScriptEndsIt) {
  Terminal script{sandbox_.command({"sh", "-c", "timeout 0.3 " TTT_PROGRAM "; echo code $?"})};
  script.await("code 124");
  EXPECT_EQ(script.modes(), Modes{});
}

TEST_F(Terminals, OneThatCannotMoveItsCursorPlaysLineByLine) {
  for (const char* name : {"dumb", "", "tty33", "glasstty", "unknown"}) {
    Terminal game{alice_and_bob({}, {{"TERM", name}, {"LSAN_OPTIONS", "detect_leaks=0"}})};
    game.type(std::string{typed_win} + "n\r");
    EXPECT_EQ(game.finish(), Exit{});
    EXPECT_THAT(game.output(), AllOf(HasSubstr("\nAlice (X) wins."), Not(HasSubstr("\x1b"))));
  }
}

TEST_F(Terminals, EveryLocaleDrawsAGridAndTakesKeys) {
  const std::vector<std::pair<Environment, std::string>> locales{
      {{{"LANG", ""}}, "-+-"},
      {{{"LC_ALL", "C"}}, "-+-"},
      {{{"LANG", "xx_XX.ISO-8859-1"}}, "-+-"},
      {{{"LANG", "xx_XX.UTF-8"}}, "─┼─"},
      {{{"LC_TIME", "xx_XX"}}, "─┼─"}};
  for (const auto& [locale, crossing] : locales) {
    Terminal game{ttt({"--p1", "Zoë", "--p2", "Bob"}, locale)};
    game.await(crossing);
    game.type("é\x7f" + std::string{typed_win});
    game.await("(X) wins.");
  }
}

TEST_F(Terminals, WithoutColourTheCursorLastMoveAndWinningLineStillShow) {
  for (const Launch& launch :
       {alice_and_bob({"--no-color"}), alice_and_bob({}, {{"NO_COLOR", "1"}})}) {
    Terminal game{launch, {30, 10}};
    game.await("[5]");
    game.type("1\r4");
    game.await("(X)│ 2");
    game.await("[o]");
    game.type("\r2\r5\r3\r");
    game.await("*X*│*X*│*X*");
    EXPECT_TRUE(game.is_reversed(game.await("*X*")));
    EXPECT_FALSE(game.shows_colour());
  }
}

TEST_F(Terminals, AsciiAndNoMouseAreObeyed) {
  Terminal game{alice_and_bob({"--ascii", "--no-mouse"})};
  game.await("-+-");
  game.type(typed_win);
  game.await("play again");
  EXPECT_TRUE(game.shows_colour());
  EXPECT_FALSE(game.modes().mouse);
  EXPECT_THAT(game.output(),
              testing::Each(testing::Truly([](char byte) { return (byte & 0x80) == 0; })));
}

using Keys = EndToEnd;

TEST_F(Keys, BothBackspacesAndTheKeypadWork) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  game.type("99\x7f\b\x1bOq\x1bOM");
  game.await("Alice (X) plays 1.");
}

TEST_F(Keys, JunkAndSplitKeysPlayNothingAndSpoilNothing) {
  Terminal game{alice_and_bob({"--input", "letter"})};
  game.await("to move");
  for (const char* read : {"\x1b[1;5u", "\xff", "\x1b]0;q\a", "\xe5", "\x1b", "[", "A", "\r"}) {
    game.type_alone(read);
  }
  game.await("Alice (X) plays b.");
  game.type("\x1b[?1;2c\xfe\x1buh\r");
  game.await("Bob (O) plays h.");
}

TEST_F(Keys, APasteNeverPlaysOrQuits) {
  Terminal game{alice_and_bob()};
  game.await("to move");
  std::string text;
  while (text.size() < 100'000) {
    text += "5\rqy\x03\x1a\n";
  }
  game.paste(text);
  game.await("Pasted text");
  game.type("1\r");
  game.await("Alice (X) plays 1.");
}

TEST_F(Keys, AMouseReportThatIsCutShortFreezesNothing) {
  Terminal game{ttt({"--p1", "Alice", "--computer", "o"})};
  game.await("to move");
  game.type("5\r\x1b[<0;1");
  game.await("2. O");
}

}  // namespace
}  // namespace ttt::test
