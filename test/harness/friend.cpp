#include "harness/friend.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>

#include <fstream>
#include <sstream>

namespace ttt::test {

SshLine line_in(const std::string& text, const std::string& lead) {
  const std::size_t start = text.find("-p ", text.rfind(lead));
  const std::size_t end = text.find("@127.0.0.1", start);
  if (end == std::string::npos) {
    throw std::runtime_error{"no line for a friend in: " + text};
  }
  SshLine line;
  std::istringstream{text.substr(start + 3, end - start - 3)} >> line.port >> line.code;
  return line;
}

Launch ssh(const Sandbox& sandbox, const SshLine& line, const Arguments& options,
           const Arguments& command) {
  Arguments words{"ssh", "-F", "/dev/null", "-p", line.port};
  for (const std::string& option :
       Arguments{"UserKnownHostsFile=" + sandbox.path("home/known-hosts"),
                 "GlobalKnownHostsFile=none", "StrictHostKeyChecking=accept-new",
                 "IdentityFile=none", "IdentityAgent=none", "BatchMode=yes"}) {
    words.insert(words.end(), {"-o", option});
  }
  words.insert(words.end(), options.begin(), options.end());
  words.push_back(line.code + "@127.0.0.1");
  words.insert(words.end(), command.begin(), command.end());
  return sandbox.command(words);
}

Launch dbclient(const Sandbox& sandbox, const SshLine& line) {
  return sandbox.command({"dbclient", "-y", "-y", "-p", line.port, line.code + "@127.0.0.1"});
}

os::FileDescriptor silent_caller(const SshLine& line) {
  os::FileDescriptor caller{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address{
      AF_INET, htons(static_cast<std::uint16_t>(std::stoi(line.port))), {htonl(INADDR_LOOPBACK)}};
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  if (connect(caller.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    os::fail("connect");
  }
  return caller;
}

std::vector<pid_t> descendants_of(pid_t id) {
  std::multimap<pid_t, pid_t> children;
  for (const auto& entry : std::filesystem::directory_iterator{"/proc"}) {
    std::ostringstream read;
    read << std::ifstream{entry.path() / "stat"}.rdbuf();  // "ID (NAME) STATE PARENT"
    const std::string status = read.str();
    if (const std::size_t end = status.rfind(") ");
        end != std::string::npos && entry.path().filename() == std::to_string(std::stoi(status))) {
      children.emplace(std::stoi(status.substr(end + 4)), std::stoi(status));
    }
  }
  std::vector<pid_t> found{id};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (auto [child, last] = children.equal_range(found[next]); child != last; ++child) {
      found.push_back(child->second);
    }
  }
  return {found.begin() + 1, found.end()};
}

}  // namespace ttt::test
