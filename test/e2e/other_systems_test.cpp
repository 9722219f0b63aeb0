// What other systems do by themselves, brought about on this one.

#include <fcntl.h>
#include <unistd.h>

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

using OtherSystems = EndToEnd;

/// As with musl, since glibc gives each thread what the limit allows.
Launch with_small_stacks(Launch launch) {
  launch.in_child = [] {
    constexpr rlimit limit{128 << 10, 128 << 10};
    setrlimit(RLIMIT_STACK, &limit);
  };
  return launch;
}

TEST_F(OtherSystems, SmallStacksHoldTheComputersDrawProof) {
  const Outcome outcome = run(
      with_small_stacks(ttt({"--size", "7", "--p1", "Alice", "--computer", "o", "--level", "8"})),
      "4,4\n");
  EXPECT_THAT(outcome.out, testing::HasSubstr("(O) plays"));
  EXPECT_EQ(outcome.exit.signal, 0);
}

TEST_F(OtherSystems, SmallStacksHoldAnAnalysis) {
  const std::string board = "......./......./......./...X.../......./......./.......";
  EXPECT_EQ(run(with_small_stacks(ttt({"analyze", board, "--win", "5"}))).exit, Exit{});
}

TEST_F(OtherSystems, SmallStacksHoldTheBrainsDrawProof) {
  const Outcome outcome = run(with_small_stacks(ttt({"engine"})), "START 7\nTURN 3,3\n");
  EXPECT_THAT(outcome.out, testing::HasSubstr("MESSAGE"));
  EXPECT_EQ(outcome.exit, Exit{});
}

// Here only a descriptor made with O_PATH gets the answer that macOS gives to every poll of it.
TEST_F(OtherSystems, ADevTtyThatCannotBeWaitedOnIsRefusedWithTheCause) {
  for (Launch launch : {ttt({"--p1", "Alice", "--p2", "Bob"}), ttt({"engine"})}) {
    launch.in_child = [] { dup2(open("/dev/tty", O_PATH | O_CLOEXEC), STDIN_FILENO); };
    const Outcome outcome = run(launch);
    EXPECT_THAT(outcome.err, testing::HasSubstr("cannot wait on /dev/tty"));
    EXPECT_EQ(outcome.exit, Exit{1});
  }
}

}  // namespace
}  // namespace ttt::test
