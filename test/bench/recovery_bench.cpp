// How soon the game gets over a dead link, a huge paste and a lost host, and copes with long
// records.

#include <unistd.h>

#include <csignal>
#include <iomanip>
#include <iostream>
#include <list>
#include <memory>
#include <optional>
#include <tuple>

#include "bench/figures.hpp"
#include "harness/caller.hpp"
#include "harness/piped.hpp"
#include "harness/sandbox.hpp"
#include "harness/terminal.hpp"

namespace ttt::test {
namespace {

using Trial = std::function<Clock::duration(const Sandbox&)>;

constexpr int trials = 21;
constexpr std::size_t mebibyte = 1U << 20U;
constexpr const char* local_heading = "seat x person Alice\nseat o person Bob\n";

std::string long_record(const std::string& seats, std::size_t bytes) {
  const std::string_view round =
      "move x 1,1\nmove o 2,1\nmove x 1,2\nmove o 2,2\nmove x 1,3\nround\n";
  std::string record = "ttt record 1\nsize 3x3\nwin 3\nstart x\n" + seats;
  while (record.size() + round.size() <= bytes) {
    record += round;
  }
  return record;
}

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
    write_file(sandbox.path("long.ttt"), long_record(local_heading, bytes));
    return time_of([&] {
      Piped{sandbox.ttt({"resume", sandbox.path("long.ttt")})}.await("to move");
    });
  };
}

/// All are finished, so the search for one to continue reads every one.
Clock::duration key_over_long_records(const Sandbox& sandbox) {
  const std::string folder = sandbox.path("home/.local/state/ttt");
  std::filesystem::create_directories(folder);
  const std::string record = long_record(local_heading, mebibyte) + "resign x\nclosed\n";
  for (int count = 0; count < 50; ++count) {
    write_file(folder + "/" + std::to_string(count) + ".ttt", record);
  }
  Terminal game{sandbox.ttt({})};
  game.await("Two players");
  return time_of([&] {
    game.type("\r");
    game.await("X is");
  });
}

/// Each has eight rounds. They are finished, except for the one with this number from the oldest.
void keep_ten_thousand(const Sandbox& sandbox, int unfinished) {
  const std::string folder = sandbox.path("home/.local/state/ttt");
  std::filesystem::create_directories(folder);
  const std::string rounds = long_record(local_heading, 500);
  for (int count = 1; count <= 10'000; ++count) {
    write_file(folder + "/" + std::to_string(10'000 + count) + ".ttt",
               rounds + (count == unfinished ? "move x 2,2\n" : "resign x\nclosed\n"));
  }
}

Trial offer_to_continue(int unfinished) {
  return [unfinished](const Sandbox& sandbox) {
    keep_ten_thousand(sandbox, unfinished);
    std::optional<Terminal> game;
    return time_of([&] { game.emplace(sandbox.ttt({})).await("Continue"); });
  };
}

Clock::duration list_ten_thousand(const Sandbox& sandbox) {
  keep_ten_thousand(sandbox, 0);
  Terminal game{sandbox.ttt({})};
  game.await("Past games");
  return time_of([&] {
    game.type("\x1b[A\r");
    game.await("Enter study");
  });
}

Clock::duration print_long_ladders(const Sandbox& sandbox) {
  const std::string folder = sandbox.path("home/.local/state/ttt");
  std::filesystem::create_directories(folder);
  std::string progress = "ttt progress 1\nrecords read\n";
  for (int player = 0; player < 35'000; ++player) {
    progress += "ladder classic 1 p" + std::to_string(player) + " won\n";
  }
  write_file(folder + "/progress.txt", progress);
  return time_of([&] { run(sandbox.ttt({"history"})); });
}

std::unique_ptr<Piped> host_long_match(const Sandbox& sandbox, std::size_t bytes) {
  const std::string user = std::to_string(geteuid());
  write_file(sandbox.path("long.ttt"), long_record("room lunch\nseat x login " + user +
                                                       " Alice\nseat o login " + user + " Bob\n",
                                                   bytes));
  auto host = std::make_unique<Piped>(
      sandbox.ttt({"host", "lunch", "--name", "Alice", "--save", sandbox.path("long.ttt")}));
  host->await("to move");
  return host;
}

Clock::duration join_long_match(const Sandbox& sandbox) {
  const auto host = host_long_match(sandbox, 16 * mebibyte);
  return time_of([&] { Piped{sandbox.ttt({"join", "lunch", "--name", "Bob"})}.await("to move"); });
}

Clock::duration crowd_in(const Sandbox& sandbox) {
  const auto host = host_long_match(sandbox, mebibyte);
  std::list<Piped> watchers;
  return time_of([&] {
    while (watchers.size() < 64) {
      watchers.emplace_back(sandbox.ttt({"watch", "lunch"}));
    }
    for (Piped& watcher : watchers) {
      watcher.await("in a row wins");
    }
  });
}

long peak_with_sleeping_watchers() {
  const Sandbox sandbox;
  const auto host = host_long_match(sandbox, 16 * mebibyte - 4096);
  std::list<Caller> watchers;
  while (watchers.size() < 64) {
    const std::string folder = sandbox.path("rooms/ttt-" + std::to_string(geteuid()));
    std::ignore = watchers.emplace_back(folder, "hello 4 watch\n").hear("ttt record");
  }
  host->send("5\n");
  host->await("plays 5.");
  return status_field(host->process().id(), "VmHWM") / 1024;
}

void print_row(std::string_view name, const Trial& trial) {
  std::vector<double> times(trials);
  std::ranges::generate(times, [&] { return in_milliseconds(trial(Sandbox{})); });
  std::cout << "| " << name << " | " << std::fixed << std::setprecision(1) << median(times) << " | "
            << std::ranges::max(times) << " |\n";
}

void print_table() {
  std::cout << "| | Median, ms | Worst, ms |\n|---|---|---|\n";
  print_row("The terminal goes without SIGHUP, to the exit", lose_terminal);
  print_row("The output pipe closes, to the exit", lose_pipe);
  print_row("A paste of 100 KB, to the next move", take_paste);
  print_row("A host starts again, to its guest's return", reconnect);
  for (const std::size_t size : {1U, 4U, 16U}) {
    print_row("Resuming a record of " + std::to_string(size) + " MiB",
              resume_record_of(size * mebibyte));
  }
  print_row("A key on the home screen, over 50 records of 1 MiB", key_over_long_records);
  print_row("From the start to Continue, on the latest of 10,000 records",
            offer_to_continue(10'000));
  print_row("The same, on the oldest", offer_to_continue(1));
  print_row("Past games over 10,000 records, from Enter to the first page", list_ten_thousand);
  print_row("`ttt history` with 35,000 ladders", print_long_ladders);
  print_row("Joining a match of 16 MiB", join_long_match);
  print_row("64 watchers at once on 1 MiB, until all are in", crowd_in);
  std::cout << "\nA host of 16 MiB with 64 watchers who do not read peaks at "
            << peak_with_sleeping_watchers() << " MB.\n";
}

}  // namespace
}  // namespace ttt::test

int main() { ttt::test::print_table(); }
