// ttt-sshd lets a caller who knows a code run one command, the game. ttt starts it as
//
//     ttt-sshd HOST_KEY MAX_GUESTS SECONDS_TO_LOG_IN SECONDS_OF_SILENCE GAME [ARGUMENT]...
//
// with a listening socket as its standard input, and a socket to ttt as its output. There it reads
// a line with the codes, which any user could see among its arguments, and answers with the key's
// fingerprint or else the cause of its failure. Where there are two codes, "--" separates the
// game's arguments for the first from those for the second.
//
// A later line replaces the codes. If the first has changed, the connections that came by it are
// ended. The server itself ends when ttt's end of the socket closes.

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <memory>
#include <span>
#include <stdexcept>
#include <tuple>

#include "sshd/server.hpp"
#include "ttt/os/files.hpp"
#include "ttt/text/strings.hpp"

extern char** environ;  // NOLINT: not every system's header declares it.

namespace ttt::server {
namespace {

int generate_key(ssh_key* key) {
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
  return ssh_pki_generate_key(SSH_KEYTYPE_ED25519, nullptr, key);
#else
  return ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, key);
#endif
}

/// Makes the key the first time. It gets its name only when it is whole, and never replaces one.
ssh_key host_key(const std::string& path) {
  ssh_key key = nullptr;
  if (access(path.c_str(), F_OK) != 0 && generate_key(&key) == SSH_OK) {
    const std::string unfinished = text::format("{}.{}", path, getpid());
    if (ssh_pki_export_privkey_file(key, nullptr, nullptr, nullptr, unfinished.c_str()) == SSH_OK) {
      std::ignore = link(unfinished.c_str(), path.c_str());
    }
    unlink(unfinished.c_str());
    ssh_key_free(key);
  }
  if (ssh_pki_import_privkey_file(path.c_str(), nullptr, nullptr, nullptr, &key) != SSH_OK) {
    throw std::runtime_error{
        text::format("the host key {} cannot be made or read; if it is damaged, remove it", path)};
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
  os::raise_descriptor_limit();
}

/// `words` are the game and its arguments.
std::vector<os::Program> games_in(std::span<const std::string> words) {
  os::Program game{{words.front()}};
  for (char** variable = environ; *variable != nullptr; variable = std::next(variable)) {
    game.variables.emplace_back(*variable);
  }
  std::vector games{game};
  for (const std::string& word : words.subspan(1)) {
    word == "--" ? games.push_back(game) : games.back().words.push_back(word);
  }
  return games;
}

void run(const std::vector<std::string>& words) {
  constexpr std::size_t game_at = 5;
  const auto number = [&](std::size_t at) {
    return words.size() > game_at ? text::parse_number<unsigned>(words[at]).value_or(0) : 0;
  };
  os::FileDescriptor lifeline{STDOUT_FILENO};
  const auto codes = number(2) == 0 || isatty(STDOUT_FILENO) != 0 ? std::vector<std::string>{}
                                                                  : read_codes(lifeline);
  if (codes.empty()) {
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
    throw std::runtime_error{text::format("the host key {} will not do; remove it", words[1])};
  }
  std::ignore = os::write_all(lifeline.get(), fingerprint + "\n");
  listen_for_callers({ssh.get(), codes, number(2), std::chrono::seconds{number(3)},
                      std::chrono::seconds{number(4)}, games_in(std::span{words}.subspan(game_at))},
                     os::FileDescriptor{STDIN_FILENO}, std::move(lifeline));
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
