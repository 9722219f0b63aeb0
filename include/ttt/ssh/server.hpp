#pragma once

#include <mutex>
#include <thread>

#include "ttt/os/process.hpp"

namespace ttt::ssh {

/// Where ttt-sshd is. Throws, with the remedy, if it was not built.
std::filesystem::path find_ssh_server();

/// Runs ttt-sshd, and again if it dies. It ends with this object or this process, however that
/// ends.
class SshServer {
 public:
  /// Returns once the server is ready, or throws with the cause. This process keeps the socket, so
  /// a caller who comes while the server restarts only has to wait.
  SshServer(os::Program command, os::FileDescriptor listener, std::string codes);

  /// From now on only these codes get in. `ttt-sshd` describes them, and whom a change ends.
  void set_codes(std::string codes);

  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

 private:
  std::string start();
  void stop();

  os::Program command_;
  os::FileDescriptor listener_;
  std::mutex
      mutex_;  ///< It guards the next two against the keeper, which alone changes the second.
  std::string codes_;
  os::FileDescriptor lifeline_;
  pid_t id_ = 0;
  std::string fingerprint_;
  std::jthread keeper_;  ///< It is declared last, so that it ends before what it uses.
};

}  // namespace ttt::ssh
