#include "harness/process.hpp"

#include <grp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <stdexcept>
#include <thread>
#include <tuple>

namespace ttt::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& string : strings) {
    pointers.push_back(string.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

[[noreturn]] void become(Launch launch, std::array<int, 3> streams) {
  setsid();
  ioctl(streams[0], TIOCSCTTY, 0);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    dup2(streams.at(stream), static_cast<int>(stream));
  }
  for (int number = 1; number < NSIG; ++number) {
    std::ignore = std::signal(number, SIG_DFL);
  }
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  if (chdir(launch.folder.c_str()) != 0) {
    _exit(126);
  }
  if (const auto user = launch.user;
      user && (setgroups(0, nullptr) != 0 || setgid(*user) != 0 || setuid(*user) != 0)) {
    _exit(126);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A test that crashes leaves nothing running.
  if (launch.in_child) {
    launch.in_child();
  }
  std::vector<std::string> variables;
  for (const auto& [name, value] : launch.environment) {
    variables.emplace_back(name).append("=").append(value);
  }
  execvpe(launch.arguments.front().c_str(), pointers_to(launch.arguments).data(),
          pointers_to(variables).data());
  _exit(127);
}

}  // namespace

Process::Process(const Launch& launch, std::array<int, 3> streams) : id_{fork()} {
  if (id_ < 0) {
    os::fail("fork");
  }
  if (id_ == 0) {
    become(launch, streams);
  }
  std::ignore = std::signal(SIGPIPE, SIG_IGN);  // Tests write to programs that have ended.
  watch_ = watch_process(id_);
}

Process::~Process() {
  if (!exit_) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

void Process::signal(int number) const {
  if (!exit_) {
    kill(id_, number);
  }
}

Exit Process::wait() {
  if (!exit_) {
    if (!is_readable(watch_.get(), patience)) {
      throw std::runtime_error{"the process did not end"};
    }
    int status = 0;
    waitpid(id_, &status, 0);
    exit_ = WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)} : Exit{WEXITSTATUS(status)};
  }
  return *exit_;
}

os::FileDescriptor watch_process(pid_t id) {
  os::FileDescriptor watch{static_cast<int>(syscall(SYS_pidfd_open, id, 0))};
  if (!watch) {
    os::fail("watch a process");
  }
  return watch;
}

bool is_readable(int descriptor, std::chrono::milliseconds wait) {
  pollfd readable{.fd = descriptor, .events = POLLIN};
  return poll(&readable, 1, static_cast<int>(wait.count())) > 0;
}

std::string read_some(int descriptor) {
  std::array<char, 16384> buffer{};
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

void wait_until(const std::function<bool()>& holds, const std::string& what) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error{"gave up waiting until " + what};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
}

long status_field(pid_t id, const std::string& name) {
  std::ifstream status{"/proc/" + std::to_string(id) + "/status"};
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name + ":")) {
      return std::stol(line.substr(name.size() + 1));
    }
  }
  throw std::runtime_error{"the process has no " + name};
}

}  // namespace ttt::test
