#include "harness/ssh_server.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <stdexcept>

namespace ttt::test {
namespace {

namespace fs = std::filesystem;

int free_port() {
  const os::FileDescriptor probe{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);  // NOLINT(*-reinterpret-cast)
  if (bind(probe.get(), generic, size) != 0 || getsockname(probe.get(), generic, &size) != 0) {
    os::fail("find a free port");
  }
  return ntohs(address.sin_port);
}

fs::path find_installation() {
  for (fs::path root : {"/", TTT_SOURCE_DIR "/build/openssh"}) {
    if (fs::exists(root / "usr/sbin/sshd")) {
      return root;
    }
  }
  throw std::runtime_error{"there is no sshd; scripts/test unpacks one"};
}

}  // namespace

SshServer::SshServer(const Sandbox& sandbox, uid_t user, const std::string& settings)
    : sandbox_{sandbox},
      user_{geteuid() == 0 ? std::optional{user} : std::nullopt},
      folder_{sandbox.path("ssh-" + std::to_string(user))},
      port_{free_port()} {
  const std::string uid = std::to_string(user_.value_or(geteuid()));
  const std::string gid = std::to_string(user_.value_or(getegid()));
  fs::create_directory(folder_);
  if (user_ && chown(folder_.c_str(), *user_, *user_) != 0) {
    os::fail("give the server its folder");
  }
  for (const char* key : {"host", "client"}) {
    run_tool(as_user({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", key, "-f", path(key)}));
  }
  const fs::path installation = find_installation();
  write_file(path("passwd"), "play:x:" + uid + ":" + gid + "::" + folder_ + ":/bin/sh\n");
  write_file(path("group"), "play:x:" + gid + ":\n");
  write_file(path("config"), configuration(installation) + settings);
  for (const char* file : {"passwd", "group", "config"}) {
    fs::permissions(path(file), fs::perms::others_read, fs::perm_options::add);
  }
  Launch launch =
      as_user({sandbox.share(installation / "usr/sbin/sshd"), "-D", "-e", "-f", path("config")});
  launch.environment.insert({{"LD_PRELOAD", "libnss_wrapper.so"},
                             {"NSS_WRAPPER_PASSWD", path("passwd")},
                             {"NSS_WRAPPER_GROUP", path("group")}});
  launch.in_child = [] { dup2(STDOUT_FILENO, STDERR_FILENO); };
  server_ = std::make_unique<Piped>(launch);
  server_->await("Server listening");
}

std::string SshServer::configuration(const fs::path& installation) const {
  std::string text = "ListenAddress 127.0.0.1:" + std::to_string(port_) + "\nHostKey " +
                     path("host") + "\nAuthorizedKeysFile " + path("client.pub") +
                     "\nPidFile none\nStrictModes no\nUsePAM no\nPrintMotd no\nPrintLastLog no\n"
                     "AuthenticationMethods publickey\nSetEnv LANG=C.UTF-8 TTT_ROOM_DIR=" +
                     sandbox_.path("rooms") + "\n";
  // From OpenSSH 9.8 on, the server is several programs.
  for (const auto& [option, program] :
       {std::pair{"SshdSessionPath ", "sshd-session"}, std::pair{"SshdAuthPath ", "sshd-auth"}}) {
    if (const fs::path helper = installation / "usr/lib/openssh" / program; fs::exists(helper)) {
      text += option + sandbox_.share(helper) + "\n";
    }
  }
  return text;
}

Launch SshServer::as_user(const Arguments& arguments) const {
  Launch launch = sandbox_.command(arguments);
  launch.user = user_;
  return launch;
}

Launch SshServer::ssh(const Arguments& options, const std::string& command) const {
  Arguments arguments{"ssh", "-F", "/dev/null", "-i", path("client"), "-p", std::to_string(port_)};
  for (const std::string& setting :
       Arguments{"IdentitiesOnly=yes", "IdentityAgent=none", "BatchMode=yes",
                 "UserKnownHostsFile=" + path("known"), "StrictHostKeyChecking=accept-new"}) {
    arguments.insert(arguments.end(), {"-o", setting});
  }
  arguments.insert(arguments.end(), options.begin(), options.end());
  arguments.insert(arguments.end(), {"--", "play@127.0.0.1", command});
  return sandbox_.command(arguments);
}

}  // namespace ttt::test
