#pragma once

#include <libssh/server.h>

#include "sshd/admission.hpp"
#include "ttt/os/process.hpp"

namespace ttt::server {

/// What ttt has asked the server for.
struct Service {
  ssh_bind ssh = nullptr;          ///< It holds the host key.
  std::vector<std::string> codes;  ///< As `plain_code` gives them.
  std::size_t max_guests = 0;      ///< For each code.
  std::chrono::seconds time_to_log_in{};
  std::chrono::seconds
      longest_silence{};           ///< After this, a link that answers nothing counts as dropped.
  std::vector<os::Program> games;  ///< The command that each code leads to.
};

/// Reads ttt's next line, which has the codes. Empty once ttt has gone.
[[nodiscard]] std::vector<std::string> read_codes(const os::FileDescriptor& lifeline);

/// Starts a process for each caller, and judges their codes, until `lifeline` ends.
void listen_for_callers(Service service, os::FileDescriptor listener, os::FileDescriptor lifeline);

/// Speaks SSH to one caller, and runs its game.
///
/// To the listener it writes one byte, which of the codes the caller has, counted from one, and
/// reads a `Verdict`. It writes another when the game starts. The connection ends if the listener
/// goes, or sends one more byte to say that the code has been withdrawn.
void serve_caller(const Service& service, os::FileDescriptor socket, os::FileDescriptor listener);

}  // namespace ttt::server
