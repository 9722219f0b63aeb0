#include "ttt/os/process.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <tuple>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__FreeBSD__)
#include <sys/auxv.h>
#endif

namespace ttt::os {
namespace {

/// What a shell or a terminal leaves open has a low number, and the game's own close themselves.
constexpr int descriptors_to_close = 1024;

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

std::filesystem::path program_folder() {
  std::array<char, 4096> path{"/proc/self/exe"};
#if defined(__APPLE__)
  std::uint32_t size = path.size();
  _NSGetExecutablePath(path.data(), &size);
#elif defined(__FreeBSD__)
  elf_aux_info(AT_EXECPATH, path.data(), path.size());
#endif
  std::error_code ignored;
  return std::filesystem::canonical(path.data(), ignored).parent_path();
}

std::array<FileDescriptor, 2> socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    fail("make a pair of sockets");
  }
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  return {FileDescriptor{ends[0]}, FileDescriptor{ends[1]}};
}

pid_t spawn(Program program, const FileDescriptor& input, const FileDescriptor& output) {
  const std::vector<char*> words = pointers_to(program.words);
  const std::vector<char*> variables = pointers_to(program.variables);
  const pid_t child = fork();
  if (child < 0) {
    fail("start a process");
  }
  if (child > 0) {
    return child;
  }
  // Another thread may have held a lock at the fork, so nothing from here on allocates.
  setsid();
  dup2(input.get(), STDIN_FILENO);
  dup2(output.get(), STDOUT_FILENO);
  dup2(output.get(), STDERR_FILENO);
  ioctl(STDOUT_FILENO, TIOCSCTTY, 0);
  for (int descriptor = STDERR_FILENO + 1; descriptor < descriptors_to_close; ++descriptor) {
    close(descriptor);
  }
  for (int signal = 1; signal < NSIG; ++signal) {
    std::ignore = std::signal(signal, SIG_DFL);
  }
  execve(words.front(), words.data(), variables.data());
  _exit(127);
}

int exit_code_of(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace ttt::os
