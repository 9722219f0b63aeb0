#pragma once

#include <libssh/server.h>

#include "os/process.hpp"
#include "server/admission.hpp"

namespace ttt::server {

/// What ttt has asked the server for.
struct Service {
  ssh_bind ssh = nullptr;  ///< It has the host key.
  std::string code;        ///< In its plain form.
  std::size_t max_guests = 0;
  os::Command game;
};

/// Starts a process for each caller, and judges their codes, until `lifeline` ends.
void listen_for_callers(const Service& service, os::FileDescriptor listener,
                        os::FileDescriptor lifeline);

/// Speaks SSH to one caller, and runs its game.
///
/// To the listener it writes one byte, whether the caller's code is right, and reads a `Verdict`.
/// It writes another when the game starts. If the listener goes, the connection ends too.
void serve_caller(const Service& service, os::FileDescriptor socket, os::FileDescriptor listener);

}  // namespace ttt::server
