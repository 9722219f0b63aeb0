// One caller, from the exchange of keys to the end of its game. Nothing here blocks, so a client
// that stops reading only stops its own game.

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <tuple>

#include "sshd/pulse.hpp"
#include "sshd/requests.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/network.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::server {
namespace {

using namespace std::chrono_literals;

/// For a game to say goodbye once ttt has ended, and for a client to read the last words.
constexpr auto time_to_part = 2s;

/// The game sends SIGCONT when nobody waits for its player, and SIGURG when somebody does again.
volatile std::sig_atomic_t is_resting = 0;  // NOLINT(*-avoid-non-const-global-variables)

void hear_game(int signal) { is_resting = signal == SIGCONT ? 1 : 0; }

struct Connection {
  Requests requests;
  ssh_session session = ssh_new();
  ssh_event events = ssh_event_new();
  ssh_counter_struct traffic{};
};

/// Deals with what has come from the client. False once that has gone.
bool hear_client(const Connection& connection) {
  ssh_channel channel = connection.requests.channel;
  return ssh_event_dopoll(connection.events, 0) != SSH_ERROR &&
         ssh_is_connected(connection.session) != 0 &&
         (channel == nullptr || ssh_channel_is_closed(channel) == 0);
}

/// Any call into libssh may take in packets, and those no longer wake a `poll`. So this must follow
/// a look at all that they could have changed.
void sleep_until(const Connection& connection, Clock::time_point deadline,
                 std::vector<pollfd> others = {}) {
  const bool has_output = (ssh_get_poll_flags(connection.session) & SSH_WRITE_PENDING) != 0;
  others.push_back({ssh_get_fd(connection.session),
                    static_cast<short>(has_output ? POLLIN | POLLOUT : POLLIN), 0});
  poll(others.data(), static_cast<nfds_t>(others.size()),
       static_cast<int>(os::time_until(deadline).count()));
}

bool has_ended(const os::FileDescriptor& listener) {
  pollfd status{listener.get(), POLLIN, 0};
  return poll(&status, 1, 0) > 0;
}

/// A client that is hung up on may drop what it has not yet shown.
void let_client_leave(const Connection& connection) {
  const auto deadline = Clock::now() + time_to_part;
  while (ssh_event_dopoll(connection.events, 0) != SSH_ERROR &&
         ssh_is_connected(connection.session) != 0 && Clock::now() < deadline) {
    sleep_until(connection, deadline);
  }
}

/// Returns whether the client got as far as asking for the game.
bool log_in(const Connection& connection) {
  const Requests& requests = connection.requests;
  const auto deadline = Clock::now() + requests.service.time_to_log_in;
  while (hear_client(connection) && !has_ended(requests.listener) && !requests.wants_game) {
    if (requests.verdict.value_or(Verdict::Welcome) != Verdict::Welcome) {
      let_client_leave(connection);
      return false;
    }
    if (Clock::now() >= deadline) {
      ssh_session_set_disconnect_message(connection.session,
                                         "Logging in took too long. Try again.");
      return false;
    }
    sleep_until(connection, deadline, {{requests.listener.get(), POLLIN, 0}});
  }
  return requests.wants_game;
}

/// Bytes on their way from one side to the other. Neither is read while its last ones wait.
struct Relay {
  std::string to_game;
  std::string to_client;
  bool input_ended = false;
  bool game_ended = false;
};

/// Returns whether anything was passed on.
bool pass_input(const Requests& requests, const Game& game, Relay& relay) {
  ssh_channel channel = requests.channel;
  if (relay.to_game.empty() && !relay.input_ended) {
    std::array<char, 4096> bytes{};
    const int count = ssh_channel_read_nonblocking(channel, bytes.data(), bytes.size(), 0);
    relay.to_game.assign(bytes.data(), static_cast<std::size_t>(std::max(count, 0)));
    if (requests.window) {  // A terminal has one key that erases, and clients send either.
      std::ranges::replace(relay.to_game, '\b', '\x7f');
    }
    relay.input_ended = count <= 0 && ssh_channel_is_eof(channel) != 0;
    if (relay.input_ended) {
      game.end_input();
    }
  }
  const ssize_t count = relay.to_game.empty()
                            ? 0
                            : write(game.descriptor(), relay.to_game.data(), relay.to_game.size());
  const bool is_refused = count < 0 && errno != EAGAIN;  // The game has ended.
  relay.to_game.erase(
      0, is_refused ? std::string::npos : static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return count > 0;
}

bool pass_output(const Connection& connection, const Game& game, Relay& relay) {
  if (relay.to_client.empty() && !relay.game_ended) {
    std::array<char, 16'384> bytes{};
    const ssize_t count = read(game.descriptor(), bytes.data(), bytes.size());
    relay.game_ended = count == 0 || (count < 0 && errno != EAGAIN);  // A terminal ends with EIO.
    relay.to_client.assign(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  ssh_channel channel = connection.requests.channel;
  const bool is_behind = (ssh_get_status(connection.session) & SSH_WRITE_PENDING) != 0;
  const auto size = std::min(static_cast<std::uint32_t>(relay.to_client.size()),
                             ssh_channel_window_size(channel));
  const int count =
      size == 0 || is_behind ? 0 : ssh_channel_write(channel, relay.to_client.data(), size);
  relay.to_client.erase(0, static_cast<std::size_t>(std::max(count, 0)));
  return count > 0;
}

/// None while the client is behind, since a game that has ended would be reported without pause.
pollfd interest_in(const Game& game, const Relay& relay, bool is_closing) {
  const int events = relay.to_game.empty() || is_closing ? POLLIN : POLLIN | POLLOUT;
  return {relay.to_client.empty() ? game.descriptor() : -1, static_cast<short>(events), 0};
}

/// While an earlier question's answer is uncollected, a call only collects it and sends nothing.
void ask_for_sign_of_life(const Connection& connection) {
  const std::uint64_t sent = connection.traffic.out_packets;
  for (int tries = 0; tries < 2 && connection.traffic.out_packets == sent; ++tries) {
    ssh_send_keepalive(connection.session);
  }
}

/// Returns false if the game was cut short.
bool relay_game(Connection& connection, const Game& game) {
  Requests& requests = connection.requests;
  Relay relay;
  Pulse pulse{requests.service.longest_silence};
  std::optional<Clock::time_point> closes_at;
  for (bool was_silent = false; hear_client(connection);) {
    if (std::exchange(connection.traffic.in_bytes, 0) > 0) {
      pulse.hear();
    }
    pulse.set_resting(is_resting != 0);
    if (!closes_at && has_ended(requests.listener)) {
      closes_at = Clock::now() + time_to_part;
    }
    if (pulse.has_stopped() || Clock::now() >= closes_at.value_or(Clock::time_point::max())) {
      return false;
    }
    if (const bool is_silent = pulse.is_silent();
        std::exchange(was_silent, is_silent) != is_silent) {
      game.report_silence(is_silent);
    }
    // By then the room may hold another match, which this caller's code is not for.
    const bool has_read = !closes_at && pass_input(requests, game, relay);
    const bool has_written = pass_output(connection, game, relay);
    if (relay.game_ended && relay.to_client.empty()) {
      return true;
    }
    if (std::exchange(requests.is_resized, false)) {
      game.resize(requests.window.value_or(Window{}));
    }
    if (pulse.is_question_due()) {
      pulse.ask();
      ask_for_sign_of_life(connection);
    } else if (!has_read && !has_written && connection.traffic.in_bytes == 0) {
      sleep_until(connection, closes_at.value_or(pulse.next_change()),
                  {interest_in(game, relay, closes_at.has_value()),
                   {closes_at ? -1 : requests.listener.get(), POLLIN, 0}});
    }
  }
  return false;
}

const char* why_cut_short(const os::FileDescriptor& listener) {
  if (!has_ended(listener)) {
    return "your link was silent for a minute; the same line returns you to the game";
  }
  char word = 0;
  return read(listener.get(), &word, 1) == 1
             ? "the host has withdrawn this line"
             : "the server has stopped; once it is back, the same line returns you to the game";
}

/// Returns the exit code, or throws with what the client should be told.
int play(Connection& connection, const std::string& address) {
  const Requests& requests = connection.requests;
  const Window window = requests.window.value_or(Window{});
  if (window.columns > max_columns || window.rows > max_rows) {
    throw std::runtime_error{
        text::format("your window is too large; make it at most {} by {}", max_columns, max_rows)};
  }
  os::Program command = requests.service.games.at(requests.code - 1);
  command.words.insert(command.words.end(), requests.options.begin(), requests.options.end());
  for (const auto& [name, value] : requests.variables) {
    command.variables.push_back(std::string{name}.append("=").append(value));
  }
  command.variables.push_back("SSH_CLIENT=" + address);
  command.variables.push_back(text::format("TTT_CONNECTION={}", getpid()));
  std::ignore = std::signal(SIGCONT, hear_game);
  std::ignore = std::signal(SIGURG, hear_game);
  Game game{command, requests.window};
  if (!relay_game(connection, game)) {
    // The game is hung up on, and cannot put the client's terminal back as it was.
    const std::string restore =
        requests.window ? "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[m\x1b[?25h\x1b[?1049l\r\n" : "\n";
    ssh_channel_write(requests.channel, restore.data(), static_cast<std::uint32_t>(restore.size()));
    throw std::runtime_error{why_cut_short(requests.listener)};
  }
  return game.finish();
}

}  // namespace

void serve_caller(const Service& service, os::FileDescriptor socket, os::FileDescriptor listener) {
  const int on = 1;  // Without it, the first frame takes twice as long.
  setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // This is in case a stranger can make the library hang.
  alarm(2 * static_cast<unsigned>(service.time_to_log_in.count()));
  Connection connection{{service, listener}};
  ssh_session session = connection.session;
  if (ssh_bind_accept_fd(service.ssh, session, socket.get()) != SSH_OK) {
    return;
  }
  // In this order, or else the exchange of keys hangs with some clients.
  take_requests(session, connection.requests);
  ssh_set_counters(session, nullptr, &connection.traffic);
  ssh_set_blocking(session, 0);
  if (ssh_handle_key_exchange(session) != SSH_ERROR &&
      ssh_event_add_session(connection.events, session) == SSH_OK && log_in(connection)) {
    alarm(0);
    std::ignore = os::write_all(listener.get(), "!");
    ssh_channel channel = connection.requests.channel;
    int exit_code = 1;
    try {
      exit_code = play(connection, os::peer_address(socket));
    } catch (const std::runtime_error& error) {
      const std::string line =
          text::format("ttt: {}{}", error.what(), connection.requests.window ? "\r\n" : "\n");
      ssh_channel_write(channel, line.data(), static_cast<std::uint32_t>(line.size()));
    }
    ssh_channel_request_send_exit_status(channel, exit_code);
    ssh_channel_close(channel);
    let_client_leave(connection);
    // The socket is only closed. Told to disconnect, a client that wakes from sleep would exit
    // before it had shown the words that restore its terminal.
    return;
  }
  ssh_disconnect(session);
}

}  // namespace ttt::server
