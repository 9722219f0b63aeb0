#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <string>

#include "harness/piped.hpp"
#include "harness/sandbox.hpp"
#include "harness/terminal.hpp"
#include "support/keys.hpp"

namespace ttt::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Alice wins along the top row.
inline constexpr std::string_view piped_win = "1\n4\n2\n5\n3\n";
inline constexpr std::string_view typed_win = "1\r4\r2\r5\r3\r";

inline std::ostream& operator<<(std::ostream& out, Exit exit) {
  return out << "code " << exit.code << ", signal " << exit.signal;
}

inline auto has_line(const std::string& line) { return HasSubstr("\n" + line + "\n"); }

/// The program ended with this code and one line on stderr that holds `cause`.
inline void expect_error(const Outcome& outcome, int code, const std::string& cause) {
  EXPECT_EQ(outcome.exit, Exit{code}) << outcome.err;
  EXPECT_THAT(outcome.err, AllOf(testing::StartsWith("ttt: "), HasSubstr(cause)));
  EXPECT_EQ(occurrences(outcome.err, "\n"), 1) << outcome.err;
}

class EndToEnd : public testing::Test {
 protected:
  [[nodiscard]] Launch ttt(const Arguments& arguments = {}, const Environment& changes = {}) const {
    return sandbox_.ttt(arguments, changes);
  }

  [[nodiscard]] Launch alice_and_bob(Arguments arguments = {},
                                     const Environment& changes = {}) const {
    arguments.insert(arguments.begin(), {"--p1", "Alice", "--p2", "Bob"});
    return ttt(arguments, changes);
  }

  Sandbox sandbox_;
};

}  // namespace ttt::test
