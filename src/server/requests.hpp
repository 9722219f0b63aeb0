#pragma once

#include <libssh/callbacks.h>

#include <map>

#include "server/game.hpp"
#include "server/server.hpp"

namespace ttt::server {

/// What a caller has asked for and been granted. libssh refuses every request that has no callback
/// here, so there is no command, subsystem, forwarding or agent. The callbacks only take notes,
/// since they run inside the library's own calls.
struct Requests {
  const Service& service;
  const os::FileDescriptor& listener;
  std::optional<Verdict> verdict;  ///< A connection has one guess.
  ssh_channel channel = nullptr;
  std::optional<Window> window;
  bool is_resized = false;
  /// Most clients send no locale, and nearly all of their terminals show UTF-8.
  std::map<std::string, std::string> variables{{"LANG", "C.UTF-8"}};
  bool wants_game = false;
  ssh_server_callbacks_struct for_session{};
  ssh_channel_callbacks_struct for_channel{};
};

/// From now on the session's requests go there, so it must stay where it is.
void take_requests(ssh_session session, Requests& requests);

}  // namespace ttt::server
