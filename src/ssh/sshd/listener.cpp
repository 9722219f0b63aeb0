// The process that takes callers. It parses nothing that they send.

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <deque>
#include <list>
#include <tuple>

#include "sshd/server.hpp"
#include "ttt/os/local_socket.hpp"
#include "ttt/os/network.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::server {
namespace {

/// A connection's process.
struct Child {
  os::FileDescriptor socket;
  std::string origin;
  bool is_judged = false;
  char code = 0;  ///< Which of the codes let it in, counted from one.
  bool is_stranger = true;
};

struct Listener {
  os::FileDescriptor socket;
  os::FileDescriptor lifeline;
  std::list<Child> children;

  std::deque<os::FileDescriptor> turned_away;  ///< Closing one at once could lose its message.
};

/// A server's greeting, and the message that ends a connection (RFC 4253, 4.2 and 11.1). Before the
/// exchange of keys it is sent in the clear, so a flood of callers costs no process.
std::string farewell(const std::string& cause) {
  const auto number = [](std::size_t below_256) {
    return std::string(3, '\0') + static_cast<char>(below_256);
  };
  constexpr std::size_t too_many_connections = 12;
  const std::string message =
      "\x01" + number(too_many_connections) + number(cause.size()) + cause + number(0);
  const std::size_t padding = 16 - (5 + message.size()) % 8;
  return text::format("SSH-2.0-ttt\r\n{}{}{}{}", number(1 + message.size() + padding),
                      static_cast<char>(padding), message, std::string(padding, '\0'));
}

void turn_away(Listener& listener, os::FileDescriptor caller) {
  const std::string bytes =
      farewell("Too many people are logging in to this game. Try again in a minute.");
  send(caller.get(), bytes.data(), bytes.size(), MSG_DONTWAIT);
  shutdown(caller.get(), SHUT_WR);
  listener.turned_away.push_back(std::move(caller));
  if (listener.turned_away.size() > max_strangers) {
    listener.turned_away.pop_front();
  }
}

bool has_room_for(const Listener& listener, const std::string& origin) {
  std::size_t all = 0;
  std::size_t same = 0;
  for (const Child& child : listener.children) {
    all += child.is_stranger ? 1 : 0;
    same += child.is_stranger && child.origin == origin ? 1U : 0U;
  }
  return all < max_strangers && same < max_strangers_of_one_origin;
}

void take_caller(const Service& service, Listener& listener) {
  os::FileDescriptor caller = os::accept_from(listener.socket);
  if (!caller) {
    return;
  }
  const std::string origin = os::origin_of(os::peer_address(caller));
  auto [ours, theirs] = os::socket_pair();
  const pid_t child = has_room_for(listener, origin) ? fork() : -1;
  if (child < 0) {
    turn_away(listener, std::move(caller));
  } else if (child > 0) {
    listener.children.push_back({std::move(ours), origin});
  } else {
    // Whatever stayed open here would keep the port taken, or a sibling from seeing its end close.
    const os::FileDescriptor nothing{open("/dev/null", O_RDWR | O_CLOEXEC)};
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      dup2(nothing.get(), stream);
    }
    listener.children.clear();
    listener.turned_away.clear();
    ours = {};
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
    serve_caller(service, std::move(caller), std::move(theirs));
    _exit(0);
  }
}

/// Returns false once the child has ended.
bool hear(const Service& service, Listener& listener, Child& child) {
  char code = 0;
  if (read(child.socket.get(), &code, 1) != 1) {
    return false;
  }
  if (std::exchange(child.is_judged, true)) {
    child.is_stranger = false;
    return true;
  }
  const auto guests =
      static_cast<std::size_t>(std::ranges::count(listener.children, code, &Child::code));
  Verdict verdict = code != 0 ? Verdict::Welcome : Verdict::WrongCode;
  verdict = verdict == Verdict::Welcome && guests >= service.max_guests ? Verdict::Full : verdict;
  child.code = verdict == Verdict::Welcome ? code : '\0';
  return write(child.socket.get(), &verdict, 1) == 1;
}

/// Returns false once ttt has gone. A caller who has yet to log in knows only the old codes, and so
/// is ended along with those who came by a first code that has changed.
bool take_codes(Service& service, Listener& listener) {
  const std::vector<std::string> before =
      std::exchange(service.codes, read_codes(listener.lifeline));
  if (service.codes.size() != before.size()) {
    return false;
  }
  listener.children.remove_if([&](const Child& child) {
    const bool is_withdrawn = child.code == 1 && service.codes.front() != before.front();
    if (is_withdrawn) {
      std::ignore = os::write_all(child.socket.get(), "!");
    }
    return is_withdrawn || !child.is_judged;
  });
  return true;
}

}  // namespace

std::vector<std::string> read_codes(const os::FileDescriptor& lifeline) {
  std::string line;
  for (char sign = 0; read(lifeline.get(), &sign, 1) == 1 && sign != '\n';) {
    line += sign;
  }
  return text::split_list(plain_code(line));
}

void listen_for_callers(Service service, os::FileDescriptor listener, os::FileDescriptor lifeline) {
  std::ignore = std::signal(SIGCHLD, SIG_IGN);  // The system then clears away those that end.
  Listener all{std::move(listener), std::move(lifeline)};
  while (true) {
    std::vector<pollfd> watched{{all.lifeline.get(), POLLIN, 0}, {all.socket.get(), POLLIN, 0}};
    for (const Child& child : all.children) {
      watched.push_back({child.socket.get(), POLLIN, 0});
    }
    poll(watched.data(), static_cast<nfds_t>(watched.size()), -1);
    if (watched[0].revents != 0) {
      if (!take_codes(service, all)) {
        return;
      }
      continue;
    }
    auto child = all.children.begin();
    for (std::size_t at = 2; at < watched.size(); ++at) {
      const bool lives = watched[at].revents == 0 || hear(service, all, *child);
      child = lives ? std::next(child) : all.children.erase(child);
    }
    if (watched[1].revents != 0) {
      take_caller(service, all);
    }
  }
}

}  // namespace ttt::server
