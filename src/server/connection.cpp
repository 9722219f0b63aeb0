// One caller, from the exchange of keys to the end of its game. Nothing here blocks, so a client
// that stops reading only stops its own game.

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

#include "os/deadline.hpp"
#include "server/requests.hpp"

namespace ttt::server {
namespace {

using namespace std::chrono_literals;

/// A link that has dropped sends no word of it, so the client is asked for signs of life.
constexpr auto between_questions = 10s;
constexpr auto longest_silence = 60s;

/// For a game to say goodbye once ttt has ended, and for a client to read the last words.
constexpr auto time_to_part = 2s;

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
  const auto deadline = Clock::now() + time_to_log_in;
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
bool pass_input(ssh_channel channel, const Game& game, Relay& relay) {
  if (relay.to_game.empty() && !relay.input_ended) {
    std::array<char, 4096> bytes{};
    const int count = ssh_channel_read_nonblocking(channel, bytes.data(), bytes.size(), 0);
    relay.to_game.assign(bytes.data(), static_cast<std::size_t>(std::max(count, 0)));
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

/// Returns false if the game was cut short.
bool relay_game(Connection& connection, const Game& game) {
  Requests& requests = connection.requests;
  Relay relay;
  Clock::time_point next_question = Clock::now() + between_questions;
  Clock::time_point deadline = Clock::now() + longest_silence;
  for (bool is_closing = false; hear_client(connection) && Clock::now() < deadline;) {
    if (!is_closing &&
        (std::exchange(connection.traffic.in_bytes, 0) > 0 || has_ended(requests.listener))) {
      is_closing = has_ended(requests.listener);
      deadline = Clock::now() + (is_closing ? time_to_part : longest_silence);
    }
    // By then the room's name may belong to another match, which this caller's code is not for.
    const bool has_read = !is_closing && pass_input(requests.channel, game, relay);
    const bool has_written = pass_output(connection, game, relay);
    if (relay.game_ended && relay.to_client.empty()) {
      return true;
    }
    if (std::exchange(requests.is_resized, false)) {
      game.resize(requests.window.value_or(Window{}));
    }
    if (Clock::now() >= next_question) {
      next_question = Clock::now() + between_questions;
      ssh_send_keepalive(connection.session);
    } else if (!has_read && !has_written) {
      sleep_until(connection, std::min(deadline, next_question),
                  {interest_in(game, relay, is_closing),
                   {is_closing ? -1 : requests.listener.get(), POLLIN, 0}});
    }
  }
  return false;
}

/// Returns the exit code, or throws with what the client should be told.
int play(Connection& connection) {
  const Requests& requests = connection.requests;
  const Window window = requests.window.value_or(Window{});
  if (window.columns > max_columns || window.rows > max_rows) {
    throw std::runtime_error{"your window is too large; make it at most " +
                             std::to_string(max_columns) + " by " + std::to_string(max_rows)};
  }
  os::Command command = requests.service.game;
  for (const auto& [name, value] : requests.variables) {
    command.variables.push_back(std::string{name}.append("=").append(value));
  }
  Game game{command, requests.window};
  if (!relay_game(connection, game)) {
    // The game is hung up on, and cannot put the client's terminal back as it was.
    const std::string restore =
        requests.window ? "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[m\x1b[?25h\x1b[?1049l\r\n" : "\n";
    ssh_channel_write(requests.channel, restore.data(), static_cast<std::uint32_t>(restore.size()));
    throw std::runtime_error{
        has_ended(requests.listener)
            ? "the server has stopped; once it is back, the same line returns you to the game"
            : "your link was silent for a minute; the same line returns you to the game"};
  }
  return game.finish();
}

}  // namespace

void serve_caller(const Service& service, os::FileDescriptor socket, os::FileDescriptor listener) {
  const int on = 1;  // Without it, the first frame takes twice as long.
  setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  alarm(2 * time_to_log_in.count());  // In case a stranger can make the library hang.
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
      exit_code = play(connection);
    } catch (const std::runtime_error& error) {
      const std::string line =
          "ttt: " + std::string{error.what()} + (connection.requests.window ? "\r\n" : "\n");
      ssh_channel_write(channel, line.data(), static_cast<std::uint32_t>(line.size()));
    }
    ssh_channel_request_send_exit_status(channel, exit_code);
    ssh_channel_close(channel);
    let_client_leave(connection);
  }
  ssh_disconnect(session);
}

}  // namespace ttt::server
