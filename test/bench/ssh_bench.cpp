// Play by SSH, on loopback and through OpenSSH's client: how soon it starts, how soon a move or
// a message crosses, how clocks agree, and what random kills cost. An argument
// names one of these.

#include <sys/socket.h>

#include <csignal>
#include <deque>
#include <iostream>
#include <list>
#include <random>

#include "bench/figures.hpp"
#include "harness/friend.hpp"
#include "harness/piped.hpp"
#include "harness/terminal.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/network.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view moves_of_a_draw = "123546879";

Launch ssh_host(const Sandbox& sandbox, Arguments more = {}) {
  more.insert(more.begin(), {"host", "lunch", "--name", "Alice", "--listen", "127.0.0.1:0"});
  return sandbox.ttt(more);
}

void measure_first_frame() {
  const Sandbox sandbox;
  Piped host{ssh_host(sandbox)};
  host.await("in a row wins");
  std::vector<double> times;
  while (times.size() < 41) {
    const auto start = Clock::now();
    Terminal guest{ssh(sandbox, line_in(host.out()))};
    guest.await("Ctrl-D quit");
    times.push_back(in_milliseconds(Clock::now() - start));
  }
  print_times("From ssh to the first frame", times);
}

void measure_move() {
  const Sandbox sandbox;
  Terminal host{ssh_host(sandbox)};
  host.await("q quit");
  Terminal guest{ssh(sandbox, line_in(host.screen()))};
  guest.await("Your name");
  guest.type("Bob\r");
  guest.await("Waiting for Alice");
  std::array<std::vector<double>, 3> times;
  for (int round = 1; round <= 12; ++round) {
    for (std::size_t ply = 0; ply < moves_of_a_draw.size(); ++ply) {
      const std::string cell{moves_of_a_draw[ply]};
      Terminal& mover = ply % 2 == 0 ? host : guest;
      Terminal& other = ply % 2 == 0 ? guest : host;
      mover.type(cell);
      while (mover.pump(30ms) || other.pump(0ms)) {
      }
      const auto start = Clock::now();
      mover.type("\r");
      other.await("plays " + cell + ".");
      times.at(ply % 2).push_back(in_milliseconds(Clock::now() - start));
    }
    host.await("draw.");
    for (int message = 0; message < 4; ++message) {
      const std::string words = "m" + std::to_string(times[2].size()) + "!";
      Terminal& talker = message % 2 == 0 ? host : guest;
      talker.type("\t" + words);
      while (talker.pump(1s)) {
      }
      const auto start = Clock::now();
      talker.type("\r");
      (message % 2 == 0 ? guest : host).await(words);
      times[2].push_back(in_milliseconds(Clock::now() - start));
    }
    host.type("y");
    guest.type("y");
    host.await("Round " + std::to_string(round + 1));
  }
  print_times("A move from the host to the guest", times[0]);
  print_times("A move from the guest to the host", times[1]);
  print_times("A message, either way", times[2]);
}

/// Passes what one socket reads on to the other, 200 ms later, until it ends.
void relay_late(int from, int to) {
  std::deque<std::pair<Clock::time_point, std::string>> waiting;
  while (true) {
    if (is_readable(from, waiting.empty() ? 1s : os::time_until(waiting.front().first))) {
      if (waiting.emplace_back(Clock::now() + 200ms, read_some(from)).second.empty()) {
        shutdown(to, SHUT_RDWR);
        return;
      }
    }
    for (; !waiting.empty() && waiting.front().first <= Clock::now(); waiting.pop_front()) {
      send(to, waiting.front().second.data(), waiting.front().second.size(), MSG_NOSIGNAL);
    }
  }
}

/// Each figure on the running clock is timed from the host's screen to the guest's.
void measure_clocks() {
  const Sandbox sandbox;
  Terminal host{ssh_host(sandbox, {"--clock", "1"})};
  host.await("q quit");
  const SshLine line = line_in(host.screen());
  const os::FileDescriptor relay = os::listen_on("127.0.0.1", 0);
  Terminal guest{ssh(sandbox, {std::to_string(os::port_of(relay)), line.code})};
  wait_until([&] { return is_readable(relay.get(), 10ms); }, "the client");
  const os::FileDescriptor client{accept(relay.get(), nullptr, nullptr)};
  const os::FileDescriptor server = silent_caller(line);
  const std::jthread inwards{relay_late, client.get(), server.get()};
  const std::jthread outwards{relay_late, server.get(), client.get()};
  guest.await("Your name");
  guest.type("Bob\r");
  host.await("Your turn");
  host.type("5\r");
  guest.await("Your turn");
  guest.type("1\r");
  std::vector<double> lags;
  for (int left = 59; left > 29; --left) {
    host.await("0:" + std::to_string(left));
    const auto start = Clock::now();
    guest.await("0:" + std::to_string(left));
    lags.push_back(in_milliseconds(Clock::now() - start));
  }
  print_times("The guest's clock behind the host's, through a delay of 200 ms each way", lags);
  const auto start = Clock::now();
  guest.process().signal(SIGSTOP);
  host.await("answering");
  std::cout << "Until a silent link is shown, ms: " << in_milliseconds(Clock::now() - start)
            << std::endl;
  guest.process().signal(SIGKILL);
}

/// A room that is played on through kills, with a clock. Neither side can win along these rows
/// of 19.
class Ordeal {
 public:
  void run(int kills) {
    for (int done = 0; done < kills; ++done) {
      if (done % 100 == 0) {
        start_match();
      }
      mend();
      const int moves = moves_on_record();
      lost_ += std::max(0, std::exchange(shown_, moves) - moves);
      const bool is_over = has("Play again?");
      decided_ += is_over && !has_resigned_ ? 1 : 0;
      has_resigned_ = is_over;
      if (is_over || done % 20 == 10) {
        change_game(is_over);
      } else {
        (moves % 2 == 0 ? host_ : guest_)
            ->send("say hello\n" + std::to_string(moves / 18 + 1) + "," +
                   std::to_string(moves % 18 + 1) + "\n");
      }
      std::this_thread::sleep_for(std::chrono::microseconds{random_() % 2000});
      kill_one();
      note_shown(moves + 1);
    }
    host_.reset();
    guest_.reset();
    const auto left = std::ranges::count_if(
        watches_, [](const auto& it) { return !is_readable(it.second.get(), 10s); });
    std::cout << kills << " kills: " << lost_ << " shown moves lost, " << left << " of "
              << watches_.size() << " processes left, " << changed_lines_ << " changed lines, "
              << decided_ << " rounds decided, " << changes_lost_ << " of " << changes_
              << " shown changes of game lost, " << times_shown_ << " moves shown in all"
              << std::endl;
  }

 private:
  void start_match() {
    host_.reset();
    guest_.reset();
    sandboxes_.emplace_back();
    line_.reset();
    shown_ = 0;
    has_resigned_ = false;
    clock_shown_.clear();
  }

  /// Stops at the host's consent, so that the kill falls into the change itself. Each new match has
  /// a clock of its own, by which it can be told from the last.
  void change_game(bool is_over) {
    host_->send(is_over ? "" : "resign\n");
    has_resigned_ = true;
    shown_ = 0;
    guest_->await("Play again?");
    clock_offered_ = std::to_string(10 + ++offers_ % 100);
    guest_->send("game clock " + clock_offered_ + "+3\n");
    host_->await("clock " + clock_offered_ + "+3.");
    host_->send("y\n");
  }

  void mend() {
    if (!host_) {
      host_ = std::make_unique<Piped>(
          ssh_host(sandboxes_.back(), {"--size", "19", "--win", "19", "--clock", "5+3"}));
      host_->await("in a row wins");
      changed_lines_ += line_ && line_ != line_in(host_->out()) ? 1 : 0;
      line_ = line_in(host_->out());
    }
    guest_ = std::make_unique<Piped>(ssh(sandboxes_.back(), line_.value(), {"-T"}));
    guest_->send("Bob\n");
    guest_->await("Your name: \n");
    wait_until([&] { return guest_->pump(10ms), has("Take over") || has("in a row wins"); },
               "the room");
    guest_->send(has("Take over") ? "y\n" : "");
    guest_->await("in a row wins");
    guest_->await("\n19 ");
    wait_until([&] { return guest_->pump(1ms), has(" to move") || has("Play again?"); },
               "a prompt");
    changes_lost_ += !clock_shown_.empty() && !has("Alice " + clock_shown_ + ":00") ? 1 : 0;
    clock_shown_.clear();
    // Those of an earlier connection end by themselves, and their ids may then be another's.
    wait_until([&] { return (processes_ = descendants_of(host_->process().id())).size() == 3; },
               "one connection");
    for (const pid_t id : processes_) {
      watches_.emplace(id, watch_process(id));
    }
  }

  [[nodiscard]] bool has(const std::string& text) const {
    return occurrences(guest_->out(), text) > 0;
  }

  /// As the host has just told the guest.
  [[nodiscard]] int moves_on_record() const {
    const std::string board = guest_->out().substr(guest_->out().find("in a row wins"));
    return static_cast<int>(occurrences(board, "  X") + occurrences(board, "  O"));
  }

  /// The client, the host's game, the listener, the connection or the guest's game.
  void kill_one() {
    std::vector<pid_t> ids = processes_;
    ids.insert(ids.end(), {host_->process().id(), guest_->process().id()});
    const pid_t victim = ids.at(random_() % ids.size());
    kill(victim, SIGKILL);
    host_is_dead_ = victim == host_->process().id();
  }

  void note_shown(int move) {
    const std::string line = "plays " + std::to_string((move - 1) / 18 + 1) + "," +
                             std::to_string((move - 1) % 18 + 1) + ".";
    for (Piped* side : {host_.get(), guest_.get()}) {
      side->pump(20ms);
      side->pump(20ms);
      // An earlier match may have had the same move.
      const std::size_t start = side->out().rfind("in a row wins");
      if (!has_resigned_ && side->out().find(line, start) != std::string::npos &&
          std::exchange(shown_, move) != move) {
        ++times_shown_;
      }
      if (clock_shown_.empty() &&
          occurrences(side->out(), "begins: 19 in a row on 19x19, clock " + clock_offered_ + "+") >
              0 &&
          has_resigned_) {
        clock_shown_ = clock_offered_;
        ++changes_;
      }
    }
    if (host_is_dead_) {
      host_.reset();
    }
  }

  std::mt19937 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the run is to be repeatable.
  std::list<Sandbox> sandboxes_;
  std::unique_ptr<Piped> host_;
  std::unique_ptr<Piped> guest_;
  std::optional<SshLine> line_;
  std::vector<pid_t> processes_;
  std::map<pid_t, os::FileDescriptor> watches_;
  bool host_is_dead_ = false;
  int shown_ = 0;
  int times_shown_ = 0;
  int lost_ = 0;
  int changed_lines_ = 0;
  bool has_resigned_ = false;
  int decided_ = 0;
  std::string clock_offered_;
  std::string clock_shown_;
  int offers_ = 0;
  int changes_ = 0;
  int changes_lost_ = 0;
};

}  // namespace
}  // namespace ttt::test

int main(int argc, char** argv) {
  using namespace ttt::test;
  std::cout << std::fixed << std::setprecision(1);
  const std::vector<std::pair<std::string, void (*)()>> parts{
      {"start", measure_first_frame},
      {"move", measure_move},
      {"clocks", measure_clocks},
      {"kills", [] { Ordeal{}.run(1000); }}};
  for (const auto& [name, measure] : parts) {
    if (argc < 2 || name == *std::next(argv)) {
      measure();
    }
  }
}
