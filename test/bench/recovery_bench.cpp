// How soon the game gets over a dead link, a huge paste and a lost host, and loads a long record.

#include <csignal>
#include <iomanip>
#include <iostream>
#include <optional>
#include <tuple>

#include "bench/figures.hpp"
#include "harness/piped.hpp"
#include "harness/sandbox.hpp"
#include "harness/terminal.hpp"

namespace ttt::test {
namespace {

using Trial = std::function<Clock::duration(const Sandbox&)>;

constexpr int trials = 21;

Launch alice_and_bob(const Sandbox& sandbox) {
  return sandbox.ttt({"--p1", "Alice", "--p2", "Bob"});
}

Clock::duration time_of(const std::function<void()>& work) {
  const auto start = Clock::now();
  work();
  return Clock::now() - start;
}

Clock::duration lose_terminal(const Sandbox& sandbox) {
  Launch launch = alice_and_bob(sandbox);
  launch.in_child = [] { std::ignore = std::signal(SIGHUP, SIG_IGN); };
  Terminal game{launch};
  game.await("to move");
  return time_of([&] {
    game.hang_up();
    game.process().wait();
  });
}

Clock::duration lose_pipe(const Sandbox& sandbox) {
  Piped game{alice_and_bob(sandbox)};
  game.await("to move: ");
  return time_of([&] {
    game.close_output();
    game.process().wait();
  });
}

Clock::duration take_paste(const Sandbox& sandbox) {
  Terminal game{alice_and_bob(sandbox)};
  game.await("to move");
  return time_of([&] {
    game.paste(std::string(100'000, '5'));
    game.type("1\r");
    game.await("plays 1.");
  });
}

/// The worst case: the host is back just as the guest begins its pause between two attempts.
Clock::duration reconnect(const Sandbox& sandbox) {
  const Launch hosting = sandbox.ttt({"host", "lunch", "--name", "Alice"});
  std::optional<Piped> host{hosting};
  host->await("ttt join");
  Piped guest{sandbox.ttt({"join", "lunch", "--name", "Bob"})};
  host->send("1\n");
  guest.await("plays 1.");
  host.reset();
  guest.await("Alice (X) is disconnected");
  return time_of([&] {
    host.emplace(hosting);
    guest.await("Alice (X) is connected");
  });
}

Trial resume_record_of(std::size_t bytes) {
  return [bytes](const Sandbox& sandbox) {
    const std::string_view round =
        "move x 1,1\nmove o 2,1\nmove x 1,2\nmove o 2,2\nmove x 1,3\nround\n";
    std::string record =
        "ttt record 1\nsize 3x3\nwin 3\nstart x\nseat x person Alice\nseat o person Bob\n";
    while (record.size() + round.size() <= bytes) {
      record += round;
    }
    write_file(sandbox.path("long.ttt"), record);
    return time_of([&] {
      Piped{sandbox.ttt({"resume", sandbox.path("long.ttt")})}.await("to move");
    });
  };
}

void print_row(std::string_view name, const Trial& trial) {
  std::vector<double> times(trials);
  std::ranges::generate(times, [&] { return in_milliseconds(trial(Sandbox{})); });
  std::cout << "| " << name << " | " << std::fixed << std::setprecision(1) << median(times) << " | "
            << std::ranges::max(times) << " |\n";
}

void print_table() {
  constexpr std::size_t mebibyte = 1U << 20U;
  std::cout << "| | Median, ms | Worst, ms |\n|---|---|---|\n";
  print_row("The terminal goes without SIGHUP, to the exit", lose_terminal);
  print_row("The output pipe closes, to the exit", lose_pipe);
  print_row("A paste of 100 KB, to the next move", take_paste);
  print_row("A host starts again, to its guest's return", reconnect);
  for (const std::size_t size : {1U, 4U, 16U}) {
    print_row("Resuming a record of " + std::to_string(size) + " MiB",
              resume_record_of(size * mebibyte));
  }
}

}  // namespace
}  // namespace ttt::test

int main() { ttt::test::print_table(); }
