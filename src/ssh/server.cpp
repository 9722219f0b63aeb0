#include "ttt/ssh/server.hpp"

#include <unistd.h>

#include <csignal>
#include <stdexcept>
#include <tuple>

#include "ttt/os/deadline.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::ssh {
namespace {

using Clock = std::chrono::steady_clock;

/// Without a pause, a server that cannot start would keep a core busy.
constexpr std::chrono::milliseconds time_to_restart{50};

}  // namespace

std::filesystem::path find_ssh_server() {
  std::filesystem::path server = os::program_folder() / "ttt-sshd";
  if (access(server.c_str(), X_OK) != 0) {
    throw std::runtime_error{
        "playing by SSH needs ttt-sshd beside ttt, and it is missing; install libssh 0.10.6 or "
        "later (libssh-dev) and build again"};
  }
  return server;
}

SshServer::SshServer(os::Program command, os::FileDescriptor listener, std::string codes)
    : command_{std::move(command)},
      listener_{std::move(listener)},
      codes_{std::move(codes)},
      fingerprint_{start()} {
  keeper_ = std::jthread{[this](const std::stop_token& leaving) {
    for (auto pause = time_to_restart; !leaving.stop_requested();) {
      if (lifeline_) {
        os::wait_until(Clock::time_point::max(), leaving, {{lifeline_.get(), POLLIN, 0}});
        stop();
        continue;
      }
      os::wait_until(Clock::now() + pause, leaving);
      try {
        start();
        pause = time_to_restart;
      } catch (const std::runtime_error&) {
        pause = std::min(2 * pause, 100 * time_to_restart);  // Those in the room play on.
      }
    }
    stop();
  }};
}

void SshServer::set_codes(std::string codes) {
  const std::scoped_lock lock{mutex_};
  codes_ = std::move(codes);
  std::ignore =
      os::write_all(lifeline_.get(), codes_ + "\n");  // A server that is down gets them later.
}

/// Returns the fingerprint.
std::string SshServer::start() {
  auto [ours, theirs] = os::socket_pair();
  id_ = os::spawn(command_, listener_, theirs);
  std::unique_lock lock{mutex_};
  std::ignore = os::write_all(ours.get(), codes_ + "\n");
  lifeline_ = std::move(ours);
  lock.unlock();
  theirs = {};
  std::array<char, 4096> bytes{};
  while (read(lifeline_.get(), bytes.data(), bytes.size() - 1) < 0 && errno == EINTR) {
  }
  std::string answer{text::trim(bytes.data())};
  if (!answer.starts_with("SHA256:")) {
    stop();
    throw std::runtime_error{"the SSH server did not start" +
                             (answer.empty() ? "" : ": " + answer)};
  }
  return answer;
}

/// Waits for its end, after which the port is free for another.
void SshServer::stop() {
  const std::scoped_lock lock{mutex_};
  if (std::exchange(lifeline_, {})) {
    kill(id_, SIGKILL);  // It keeps nothing, and its connections see it go.
    os::exit_code_of(id_);
  }
}

}  // namespace ttt::ssh
