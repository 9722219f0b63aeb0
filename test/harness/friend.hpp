#pragma once

#include "harness/sandbox.hpp"

namespace ttt::test {

/// The line that a friend is sent, taken apart. Its address is always loopback.
struct SshLine {
  std::string port;
  std::string code;
  bool operator==(const SshLine&) const = default;
};

/// The last in a program's output or on its screen. Throws if there is none.
[[nodiscard]] SshLine line_in(const std::string& text,
                              const std::string& lead = "A friend joins with");

/// OpenSSH's client, with no configuration, key or agent of the user's.
[[nodiscard]] Launch ssh(const Sandbox& sandbox, const SshLine& line, const Arguments& options = {},
                         const Arguments& command = {});

/// Dropbear's.
[[nodiscard]] Launch dbclient(const Sandbox& sandbox, const SshLine& line);

/// A connection to the port that says nothing.
[[nodiscard]] os::FileDescriptor silent_caller(const SshLine& line);

/// A process's children, then theirs, and so on.
[[nodiscard]] std::vector<pid_t> descendants_of(pid_t id);

}  // namespace ttt::test
