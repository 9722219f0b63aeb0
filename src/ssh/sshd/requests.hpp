#pragma once

#include <libssh/callbacks.h>

#include <map>

#include "sshd/game.hpp"
#include "sshd/server.hpp"

namespace ttt::server {

/// What a caller has asked for and been granted. libssh refuses every request that has no callback
/// here, so there is no subsystem, forwarding or agent. The callbacks only take notes,
/// since they run inside the library's own calls.
struct Requests {
  const Service& service;
  const os::FileDescriptor& listener;
  std::optional<Verdict> verdict;  ///< A connection has one guess.
  std::string user;                ///< That guess.
  std::size_t code = 0;            ///< Which of the codes it is, counted from one.
  std::vector<std::string> options;
  ssh_channel channel = nullptr;
  std::optional<Window> window;
  bool is_resized = false;
  /// Most clients send no locale, and nearly all of their terminals show UTF-8.
  std::map<std::string, std::string> variables{{"LANG", "C.UTF-8"}};
  bool wants_game = false;
  ssh_server_callbacks_struct for_session{};
  ssh_channel_callbacks_struct for_channel{};
};

/// From now on the session's requests go to `requests`, which therefore must not move.
void take_requests(ssh_session session, Requests& requests);

}  // namespace ttt::server
