// Play by SSH, on loopback and through OpenSSH's client: how soon it starts, how soon a move
// crosses, how a crowd fares, and what random kills cost. An argument names one of the four.

#include <sys/resource.h>

#include <csignal>
#include <deque>
#include <iostream>
#include <list>
#include <random>

#include "bench/figures.hpp"
#include "harness/friend.hpp"
#include "harness/piped.hpp"
#include "harness/terminal.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view moves_of_a_draw = "123546879";

Launch ssh_host(const Sandbox& sandbox, Arguments more = {}) {
  more.insert(more.begin(), {"host", "lunch", "--name", "Alice", "--listen", "127.0.0.1:0"});
  return sandbox.ttt(more);
}

void print_times(const std::string& what, const std::vector<double>& times) {
  std::cout << what << ", ms: median " << median(times) << ", 95% " << quantile(times, 0.95)
            << ", worst " << quantile(times, 1) << " (" << times.size() << ")" << std::endl;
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
  std::array<std::vector<double>, 2> times;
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
    host.type("y");
    guest.type("y");
    host.await("Round " + std::to_string(round + 1));
  }
  print_times("A move from the host to the guest", times[0]);
  print_times("A move from the guest to the host", times[1]);
}

/// Two visitors play drawn rounds, at a brisk human pace. A move that is lost makes it throw.
void play_rounds(Terminal& x, Terminal& o, unsigned seed, std::vector<double>& times) {
  std::mt19937 random{seed};
  for (int round = 1; round <= 4; ++round) {
    for (std::size_t ply = 0; ply < moves_of_a_draw.size(); ++ply) {
      const std::string cell{moves_of_a_draw[ply]};
      Terminal& mover = ply % 2 == 0 ? x : o;
      mover.await("Your turn");
      std::this_thread::sleep_for(std::chrono::milliseconds{random() % 1000});
      const auto start = Clock::now();
      mover.type(cell + "\r");
      (ply % 2 == 0 ? o : x).await("plays " + cell + ".");
      times.push_back(in_milliseconds(Clock::now() - start));
    }
    x.await("draw.");
    x.type("y");
    o.type("y");
    x.await("Round " + std::to_string(round + 1));
    o.await("Round " + std::to_string(round + 1));
  }
}

void measure_visitors() {
  constexpr std::size_t matches = 100;
  const Sandbox sandbox;
  Piped server{sandbox.ttt({"serve", "--listen", "127.0.0.1:0"})};
  server.await("Ctrl-C");
  std::deque<Terminal> visitors;
  const auto come_in = [&](const std::string& name) -> Terminal& {
    Terminal& visitor = visitors.emplace_back(ssh(sandbox, line_in(server.out())));
    visitor.await("Your name");
    visitor.type(name + "\r");
    return visitor;
  };
  for (std::size_t match = 0; match < matches; ++match) {
    Terminal& host = come_in("Alice" + std::to_string(match));
    host.click(host.await("Play a friend"));
    host.click(host.await("Host a room"));
    host.click(host.await("[ Start ]"));
    host.await("then game");
    Terminal& guest = come_in("Bob" + std::to_string(match));
    guest.click(guest.await("Join Alice" + std::to_string(match)));
    guest.await("Waiting for Alice");
  }
  std::vector<std::vector<double>> times(matches);
  {
    std::vector<std::jthread> pairs;
    for (std::size_t match = 0; match < matches; ++match) {
      pairs.emplace_back(play_rounds, std::ref(visitors[2 * match]),
                         std::ref(visitors[2 * match + 1]), match, std::ref(times[match]));
    }
  }
  std::vector<double> all;
  for (const std::vector<double>& own : times) {
    all.insert(all.end(), own.begin(), own.end());
  }
  print_times("A move among 100 matches of serve", all);
  long memory = 0;
  for (const pid_t id : descendants_of(server.process().id())) {
    memory += status_field(id, "VmHWM");
  }
  std::cout << "Peak RSS of a visitor's two processes, KB: " << memory / std::ssize(visitors)
            << std::endl;
}

/// A match that is played on through kills. Neither side can win along these rows of 19.
class Ordeal {
 public:
  void run(int kills) {
    for (int done = 0; done < kills; ++done) {
      if (done % 100 == 0) {
        start_match();
      }
      mend();
      const int moves = moves_on_record();
      if (moves < shown_) {
        lost_ += std::exchange(shown_, moves) - moves;
      }
      (moves % 2 == 0 ? host_ : guest_)
          ->send(std::to_string(moves / 18 + 1) + "," + std::to_string(moves % 18 + 1) + "\n");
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
              << times_shown_ << " moves shown in all" << std::endl;
  }

 private:
  void start_match() {
    host_.reset();
    guest_.reset();
    sandboxes_.emplace_back();
    line_.reset();
    shown_ = 0;
  }

  void mend() {
    if (!host_) {
      host_ = std::make_unique<Piped>(ssh_host(sandboxes_.back(), {"--size", "19", "--win", "19"}));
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
    // Those of an earlier connection end by themselves, and their ids may then be another's.
    wait_until([&] { return (processes_ = descendants_of(host_->process().id())).size() == 3; },
               "one connection");
    for (const pid_t id : processes_) {
      watches_.emplace(id, watch_process(id));
    }
  }

  [[nodiscard]] bool has(const char* text) const { return occurrences(guest_->out(), text) > 0; }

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
      if (occurrences(side->out(), line) > 0 && std::exchange(shown_, move) != move) {
        ++times_shown_;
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
};

}  // namespace
}  // namespace ttt::test

int main(int argc, char** argv) {
  using namespace ttt::test;
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur = descriptors.rlim_max;
  setrlimit(RLIMIT_NOFILE, &descriptors);
  std::cout << std::fixed << std::setprecision(1);
  const std::vector<std::pair<std::string, void (*)()>> parts{
      {"start", measure_first_frame},
      {"move", measure_move},
      {"crowd", measure_visitors},
      {"kills", [] { Ordeal{}.run(1000); }}};
  for (const auto& [name, measure] : parts) {
    if (argc < 2 || name == *std::next(argv)) {
      measure();
    }
  }
}
