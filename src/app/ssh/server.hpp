#pragma once

#include <thread>

#include "os/process.hpp"

namespace ttt::app {

/// Where ttt-sshd is. Throws, with the remedy, if it was not built.
std::filesystem::path find_ssh_server();

/// Runs ttt-sshd, and again if it dies. It ends with this object or this process, however that
/// ends.
class SshServer {
 public:
  /// Returns once it serves, or throws with its cause. The socket stays ours, so a caller who comes
  /// while it starts again only waits.
  SshServer(os::Command command, os::FileDescriptor listener, std::string code);

  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

 private:
  std::string start();
  void stop();

  os::Command command_;
  os::FileDescriptor listener_;
  std::string code_;
  os::FileDescriptor lifeline_;
  pid_t id_ = 0;
  std::string fingerprint_;
  std::jthread keeper_;  ///< Last, so that it ends before what it uses.
};

}  // namespace ttt::app
