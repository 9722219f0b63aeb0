// Whole sessions in line mode, held to the letter. In each file of test/transcripts, a line that
// starts with "$ " is a shell command, and what follows is all that the command prints.

#include <sstream>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

class Transcript : public EndToEnd, public testing::WithParamInterface<const char*> {};

TEST_P(Transcript, IsPrintedAsItWasPinned) {
  const std::string pinned =
      read_file(std::string{TTT_SOURCE_DIR "/test/transcripts/"} + GetParam() + ".txt");
  ASSERT_THAT(pinned, testing::StartsWith("$ "));
  const std::string path =
      std::filesystem::path{TTT_PROGRAM}.parent_path().string() + ":/usr/bin:/bin";
  std::string printed;
  std::istringstream lines{pinned};
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("$ ")) {
      const Outcome outcome = run(sandbox_.command(
          {"/bin/sh", "-c", "cd && exec 2>&1 && " + line.substr(2)}, {{"PATH", path}}));
      printed += line + "\n" + outcome.out;
      printed += outcome.exit.code != 0 ? "[exit " + std::to_string(outcome.exit.code) + "]\n" : "";
    }
  }
  EXPECT_EQ(printed, pinned);
}

INSTANTIATE_TEST_SUITE_P(, Transcript,
                         testing::Values("classic", "ultimate", "misere", "vanishing", "gomoku",
                                         "computer", "records", "study", "puzzles", "engine",
                                         "options"),
                         [](const auto& it) { return it.param; });

}  // namespace
}  // namespace ttt::test
