// What a round counts for: in play, in the history, and from a copy of its record.

#include "e2e/end_to_end.hpp"

namespace ttt::test {
namespace {

namespace fs = std::filesystem;

class Ladder : public EndToEnd {
 protected:
  /// With this seed, level 1 loses to 5, 1 and 9.
  [[nodiscard]] Launch against_level_one(Arguments more = {}) const {
    more.insert(more.end(),
                {"--p1", "Ann", "--computer", "o", "--level", "1", "--seed", "3", "--save", file_});
    return ttt(more);
  }

  /// It must be the same here as in another home that has only a copy of the record.
  [[nodiscard]] std::string ladder() const {
    const auto ladder_in = [&](const Environment& changes) {
      const std::string history = run(ttt({"history"}, changes)).out;
      const std::size_t start = history.find("Classic: Ann");
      return start == std::string::npos ? ""
                                        : history.substr(start, history.find('\n', start) - start);
    };
    EXPECT_EQ(ladder_in(home_with_copy()), ladder_in({}));
    return ladder_in({});
  }

  [[nodiscard]] Environment home_with_copy() const {
    fs::create_directories(sandbox_.path("other/ttt"));
    fs::copy_file(file_, sandbox_.path("other/ttt/copy.ttt"), fs::copy_options::skip_existing);
    return {{"XDG_STATE_HOME", sandbox_.path("other")}};
  }

  std::string file_ = sandbox_.path("match.ttt");
};

TEST_F(Ladder, AWinWithNoHelpClimbs) {
  EXPECT_THAT(run(against_level_one(), "5\n1\n9\n").out, Not(HasSubstr("ladder")));
  EXPECT_EQ(ladder(), "Classic: Ann has beaten level 1 (easy).");
}

TEST_F(Ladder, GivenMovesDoNotClimbEvenAfterAResume) {
  run(against_level_one({"--moves", "1 4 2 5"}), "q\n");
  EXPECT_THAT(run(ttt({"resume", file_}), "3\n").out,
              AllOf(has_line("Ann (X) wins."), HasSubstr("had given moves")));
  EXPECT_EQ(ladder(), "");
}

TEST_F(Ladder, AHintIsRememberedAcrossAResume) {
  run(against_level_one(), "hint\n5\n1\nq\n");
  EXPECT_THAT(run(ttt({"resume", file_}), "9\n").out,
              HasSubstr("Well played! This round had a hint"));
  EXPECT_EQ(ladder(), "");
}

TEST_F(Ladder, AWinThatIsPlayedAgainStaysWithItsLevel) {
  run(against_level_one(), "5\n1\n9\nlevel 8\nundo\n9\n");
  EXPECT_EQ(ladder(), "Classic: Ann has beaten level 1 (easy).");
  EXPECT_THAT(run(ttt({"history"}, home_with_copy())).out,
              AllOf(has_line("Ann against level 1 (easy): won 1, lost 0, draws 0."),
                    Not(HasSubstr("hard"))));
}

}  // namespace
}  // namespace ttt::test
