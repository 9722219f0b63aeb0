#pragma once

#include <unistd.h>

#include <memory>
#include <optional>
#include <string>

#include "harness/piped.hpp"
#include "harness/sandbox.hpp"

namespace ttt::test {

/// A real OpenSSH server on loopback, with throwaway keys, for as long as this object lives.
///
/// It never runs as root, and nss_wrapper gives it a user database of its own. So it needs no
/// account and no folder of the system's, and can log in only its own user, as "play".
class SshServer {
 public:
  /// `user` counts only where the tests run as root. `settings` end the configuration.
  SshServer(const Sandbox& sandbox, uid_t user, const std::string& settings = "");

  /// A client with these options, for this remote command.
  [[nodiscard]] Launch ssh(const Arguments& options, const std::string& command = "") const;

 private:
  [[nodiscard]] std::string path(const std::string& name) const { return folder_ + "/" + name; }
  [[nodiscard]] Launch as_user(const Arguments& arguments) const;
  [[nodiscard]] std::string configuration(const std::filesystem::path& installation) const;

  const Sandbox& sandbox_;
  std::optional<uid_t> user_;
  std::string folder_;
  int port_ = 0;
  std::unique_ptr<Piped> server_;
};

}  // namespace ttt::test
