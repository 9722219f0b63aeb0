// How soon a move reaches the other screen, whether a room sleeps, what a clock costs, and whether
// many lose a move.

#include <array>
#include <iomanip>
#include <iostream>
#include <list>

#include "bench/figures.hpp"
#include "harness/piped.hpp"
#include "harness/sandbox.hpp"
#include "harness/terminal.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view drawn_round = "123546879";

/// Every process is full screen. A move is timed from its Enter to its line on the other screen.
void measure_latency(int watcher_count) {
  const Sandbox sandbox;
  std::list<Terminal> screens;
  Terminal& host = screens.emplace_back(sandbox.ttt({"host", "lunch", "--name", "Alice"}));
  host.await("ttt join");
  Terminal& guest = screens.emplace_back(sandbox.ttt({"join", "lunch", "--name", "Bob"}));
  for (int watcher = 0; watcher < watcher_count; ++watcher) {
    screens.emplace_back(sandbox.ttt({"watch", "lunch"})).await("You are watching");
  }
  const auto settle = [&] {
    std::this_thread::sleep_for(30ms);
    for (Terminal& screen : screens) {
      while (screen.pump(0ms)) {
      }
    }
  };
  std::array<std::vector<double>, 2> delays;
  for (int round = 0; round < 12; ++round) {
    for (std::size_t ply = 0; ply < drawn_round.size(); ++ply) {
      const std::string cell{drawn_round[ply]};
      Terminal& mover = ply % 2 == 0 ? host : guest;
      Terminal& other = ply % 2 == 0 ? guest : host;
      mover.type(cell);
      settle();
      const auto start = Clock::now();
      mover.type("\r");
      other.await("plays " + cell + ".");
      delays.at(ply % 2).push_back(in_milliseconds(Clock::now() - start));
    }
    settle();
    host.type("y");
    guest.type("y");
    host.await("Round " + std::to_string(round + 2));
  }
  settle();
  std::vector<pid_t> processes;
  for (Terminal& screen : screens) {
    processes.push_back(screen.process().id());
  }
  std::cout << "| " << watcher_count << std::fixed << std::setprecision(2);
  for (const std::vector<double>& samples : delays) {
    std::cout << " | " << median(samples) << " (" << quantile(samples, 0.95) << ")";
  }
  std::cout << " | " << idle_wakeups(processes) << " |\n";
}

/// What a running clock costs each screen over ten seconds, at one keyboard and in a room.
void measure_clock() {
  const Sandbox sandbox;
  Terminal alone{sandbox.ttt({"--p1", "Alice", "--p2", "Bob", "--clock", "5+3"})};
  alone.await("to move");
  alone.type("5\r1\r");
  Terminal host{sandbox.ttt({"host", "lunch", "--name", "Alice", "--clock", "5+3"})};
  host.await("ttt join");
  Terminal guest{sandbox.ttt({"join", "lunch", "--name", "Bob"})};
  host.await("Your turn");
  host.type("5\r");
  guest.await("Your turn");
  guest.type("1\r");
  std::cout
      << "\n| With a clock, each second | Wake-ups | Bytes to the terminal |\n|---|---|---|\n";
  for (int from = 58; const auto& [name, screen] :
                      {std::pair{"One keyboard", &alone}, {"Host", &host}, {"Guest", &guest}}) {
    const auto switches = [&id = *screen] {
      return status_field(id.process().id(), "voluntary_ctxt_switches");
    };
    screen->await("4:" + std::to_string(from));
    const std::size_t bytes = screen->output().size();
    const long wakeups = switches();
    screen->await("4:" + std::to_string(from - 10));
    std::cout << "| " << name << " | " << static_cast<double>(switches() - wakeups) / 10 << " | "
              << static_cast<double>(screen->output().size() - bytes) / 10 << " |\n";
    from -= 12;
    while (host.pump(0ms) || guest.pump(0ms)) {
    }
  }
}

void measure_crowd() {
  constexpr int rooms = 100;
  constexpr int rounds = 20;
  const Sandbox sandbox;
  std::list<Piped> players;
  for (int room = 0; room < rooms; ++room) {
    const std::string name = "room" + std::to_string(room);
    players.emplace_back(sandbox.ttt({"host", name, "--rounds", std::to_string(rounds)}))
        .await("ttt join");
    players.emplace_back(sandbox.ttt({"join", name})).await("Welcome");
  }
  const auto start = Clock::now();
  bool is_host = true;
  for (Piped& player : players) {
    for (int round = 0; round < rounds; ++round) {
      player.send(is_host ? "1\n3\n4\n8\n9\n" : "2\n5\n6\n7\n");
    }
    is_host = !is_host;
  }
  std::size_t shown = 0;
  for (Piped& player : players) {
    shown += occurrences(player.finish().out, ") plays ");
  }
  std::cout << '\n'
            << rooms << " rooms at once: the players' screens showed " << shown << " of "
            << drawn_round.size() * rounds * rooms * 2 << " moves, in " << std::setprecision(0)
            << in_milliseconds(Clock::now() - start) << " ms\n";
}

}  // namespace
}  // namespace ttt::test

int main() {
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur = descriptors.rlim_max;
  setrlimit(RLIMIT_NOFILE, &descriptors);
  std::cout << "| Watchers | Host to guest, ms: median (95%) | Guest to host | Wake-ups in 3 s |\n"
               "|---|---|---|---|\n";
  ttt::test::measure_latency(0);
  ttt::test::measure_latency(64);
  ttt::test::measure_clock();
  ttt::test::measure_crowd();
}
