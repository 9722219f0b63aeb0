// ttt-sshd lets a caller who knows a code run one command, the game. ttt starts it as
//
//     ttt-sshd HOST_KEY MAX_GUESTS GAME [ARGUMENT]...
//
// with a listening socket as its standard input, and a socket to ttt as its output. There it reads
// the code, which any user could see among its arguments, and answers with the key's fingerprint or
// else the cause of its failure. It ends when ttt's end of that socket closes.

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <memory>
#include <span>
#include <tuple>

#include "server/server.hpp"
#include "ttt/text/strings.hpp"

extern char** environ;  // NOLINT: not every system's header declares it.

namespace ttt::server {
namespace {

/// Makes the key the first time. It gets its name only when it is whole, and never replaces one.
ssh_key host_key(const std::string& path) {
  ssh_key key = nullptr;
  if (access(path.c_str(), F_OK) != 0 && ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK) {
    const std::string unfinished = path + "." + std::to_string(getpid());
    if (ssh_pki_export_privkey_file(key, nullptr, nullptr, nullptr, unfinished.c_str()) == SSH_OK) {
      std::ignore = link(unfinished.c_str(), path.c_str());
    }
    unlink(unfinished.c_str());
    ssh_key_free(key);
  }
  if (ssh_pki_import_privkey_file(path.c_str(), nullptr, nullptr, nullptr, &key) != SSH_OK) {
    throw std::runtime_error{"the host key " + path +
                             " cannot be made or read; if it is damaged, remove it"};
  }
  return key;
}

std::string fingerprint_of(ssh_key key) {
  unsigned char* hash = nullptr;
  std::size_t size = 0;
  ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size);
  const std::unique_ptr<char, void (*)(char*)> text{
      ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size), ssh_string_free_char};
  ssh_clean_pubkey_hash(&hash);
  return text ? text.get() : "";
}

/// Each connection and each game inherits these, for itself alone.
void limit_resources() {
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
#if !defined(TTT_SANITIZE) && !defined(__SANITIZE_THREAD__)  // They map terabytes.
  const rlimit memory{max_memory, max_memory};
  setrlimit(RLIMIT_DATA, &memory);
#endif
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur =
      std::max(descriptors.rlim_cur, std::min<rlim_t>(descriptors.rlim_max, 1024));
  setrlimit(RLIMIT_NOFILE, &descriptors);
}

void run(const std::vector<std::string>& words) {
  const auto max_guests =
      words.size() > 3 ? text::parse_number<std::size_t>(words[2]) : std::nullopt;
  std::array<char, 256> code{};
  if (!max_guests || isatty(STDOUT_FILENO) != 0 ||
      read(STDOUT_FILENO, code.data(), code.size() - 1) <= 0) {
    throw std::runtime_error{
        "ttt-sshd is started by `ttt host ROOM --ssh` and `ttt serve`; see `man ttt-serve`"};
  }
  umask(S_IRWXG | S_IRWXO);
  limit_resources();
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  ssh_key key = host_key(words[1]);
  const std::string fingerprint = fingerprint_of(key);
  const std::unique_ptr<ssh_bind_struct, void (*)(ssh_bind)> ssh{ssh_bind_new(), ssh_bind_free};
  const bool reads_system_configuration = false;
  if (ssh_bind_options_set(ssh.get(), SSH_BIND_OPTIONS_PROCESS_CONFIG,
                           &reads_system_configuration) != SSH_OK ||
      ssh_bind_options_set(ssh.get(), SSH_BIND_OPTIONS_IMPORT_KEY, key) != SSH_OK ||
      chdir("/") != 0) {
    throw std::runtime_error{"the host key " + words[1] + " will not do; remove it"};
  }
  Service service{
      ssh.get(), plain_code(code.data()), *max_guests, {{words.begin() + 3, words.end()}}};
  for (char** variable = environ; *variable != nullptr; variable = std::next(variable)) {
    service.game.variables.emplace_back(*variable);
  }
  std::ignore = os::write_all(STDOUT_FILENO, fingerprint + "\n");
  listen_for_callers(service, os::FileDescriptor{STDIN_FILENO}, os::FileDescriptor{STDOUT_FILENO});
}

}  // namespace
}  // namespace ttt::server

int main(int argc, char** argv) {
  try {
    const std::span words{argv, static_cast<std::size_t>(argc)};
    ttt::server::run({words.begin(), words.end()});
    return 0;
  } catch (const std::exception& error) {
    std::ignore = ttt::os::write_all(STDERR_FILENO, std::string{error.what()} + "\n");
    return 1;
  }
}
