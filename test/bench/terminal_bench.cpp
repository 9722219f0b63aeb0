// Start-up time, memory, bytes on the wire and wake-ups, beside Debian's curses games.

#include <iomanip>
#include <iostream>
#include <tuple>

#include "bench/figures.hpp"
#include "harness/pty.hpp"
#include "harness/sandbox.hpp"
#include "harness/terminal.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/record/progress_file.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using Presses = std::vector<std::string>;

constexpr int runs = 41;
constexpr auto silence = 30ms;  // A frame has ended when nothing follows for this long.

struct Subject {
  std::string name;
  Launch launch;
  std::string to_board;  ///< Answers the questions that come before the board.
  Presses cursor_moves;
  Presses moves;
};

struct Samples {
  std::vector<double> start_ms;
  std::vector<double> memory_kb;
  std::vector<double> frame_bytes;
  std::vector<double> cursor_bytes;
  std::vector<double> move_bytes;
  long wakeups = 0;
};

struct Frame {
  double bytes = 0;
  Clock::time_point end;
};

Frame read_frame(const Pty& pty, std::chrono::milliseconds first_byte_within) {
  Frame frame;
  for (auto wait = first_byte_within; is_readable(pty.master.get(), wait); wait = silence) {
    frame.bytes += static_cast<double>(read_some(pty.master.get()).size());
    frame.end = Clock::now();
  }
  return frame;
}

void press(const Pty& pty, const Presses& keys, std::vector<double>& bytes) {
  for (const std::string& key : keys) {
    std::ignore = os::write_all(pty.master.get(), key);
    if (const Frame frame = read_frame(pty, 100ms); frame.bytes > 0) {
      bytes.push_back(frame.bytes);
    }
  }
}

void measure(const Subject& subject, Samples& samples, bool also_idle) {
  const Pty pty;
  std::ignore = os::write_all(pty.master.get(), subject.to_board);
  read_frame(pty, silence);  // The answers' echo.
  const auto start = Clock::now();
  const Process process{subject.launch, {pty.device.get(), pty.device.get(), pty.device.get()}};
  const Frame first = read_frame(pty, patience);
  samples.start_ms.push_back(in_milliseconds(first.end - start));
  samples.frame_bytes.push_back(first.bytes);
  if (also_idle) {
    samples.wakeups = idle_wakeups({process.id()});
  }
  press(pty, subject.cursor_moves, samples.cursor_bytes);
  press(pty, subject.moves, samples.move_bytes);
  samples.memory_kb.push_back(static_cast<double>(status_field(process.id(), "VmHWM")));
}

void print_row(const std::string& name, const Samples& samples) {
  std::cout << "| " << name << " | " << std::fixed << std::setprecision(2)
            << median(samples.start_ms) << std::setprecision(0);
  for (const auto& column :
       {samples.memory_kb, samples.frame_bytes, samples.cursor_bytes, samples.move_bytes}) {
    if (column.empty()) {
      std::cout << " | none";
    } else {
      std::cout << " | " << median(column);
    }
  }
  std::cout << " | " << samples.wakeups << " |\n";
}

/// The home screen's worst case: with no unfinished match to find, it reads every record.
void fill_with_finished_matches(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (int match = 0; match < 10'000; ++match) {
    write_file(folder / ("match-20260314-150900-000000-" + std::to_string(match) + ".ttt"),
               "ttt record 1\nsize 3x3\nwin 3\nstart x\nseat x person Alice\nseat o person Bob\n"
               "move x 1,1\nmove o 2,1\nmove x 1,2\nmove o 2,2\nmove x 1,3\nclosed\n");
  }
}

/// Every day's puzzle after a hint, and every level of every game for two names.
void add_a_year_of_progress(const std::filesystem::path& folder) {
  Progress year;
  std::ranges::copy(practice_steps(), std::inserter(year.practised, year.practised.end()));
  const Day today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  for (Day day = today - std::chrono::days{364}; day <= today; day += std::chrono::days{1}) {
    year.days[day] = {.hinted = true, .solved = true};
  }
  for (const NamedGame& game : named_games()) {
    for (int step = 0; step < 2 * level_count; ++step) {
      year.ladder.insert(
          {*Name::parse(step % 2 == 0 ? "Alice" : "Bob"), game.rules, Level{step / 2 + 1}});
    }
  }
  record::update_progress(folder, year);
}

/// From the last move's Enter until the screen is still.
void measure_wins() {
  const std::string ultimate =
      "5-1 1-5 5-2 2-5 5-3 3-1 1-1 1-4 4-7 7-1 1-2 2-1 1-3 3-9 9-7 7-9 9-8 8-9 9-9";
  std::cout << "\n| A win in | Window | Bytes | Lasts, ms |\n|---|---|---|---|\n";
  for (const auto& [game, moves] : {std::pair<std::string, std::string>{"classic", "1 2 5 3 9"},
                                    {"classic", "1 4 2 5 3"},
                                    {"gomoku", "h8 a1 i9 a2 j10 a3 k11 b5 l12"},
                                    {"ultimate", ultimate}}) {
    for (const Window window : {Window{40, 20}, Window{80, 24}, Window{200, 60}}) {
      const Sandbox sandbox;
      const std::size_t last = moves.rfind(' ');
      Terminal terminal{sandbox.ttt({"--p1", "Alice", "--p2", "Bob", "--game", game, "--moves",
                                     moves.substr(0, last)}),
                        window};
      terminal.await("to move");
      terminal.type(moves.substr(last + 1));
      while (terminal.pump(silence)) {
      }
      const std::size_t before = terminal.output().size();
      const auto start = Clock::now();
      terminal.type("\r");
      terminal.await("wins.");
      auto end = Clock::now();
      for (; terminal.pump(1s); end = Clock::now()) {
      }
      std::cout << "| " << game << " | " << window.columns << "x" << window.rows << " | "
                << terminal.output().size() - before << " | " << in_milliseconds(end - start)
                << " |\n";
    }
  }
}

/// From the player's Enter to the frame with the computer's reply.
void measure_pace() {
  std::vector<double> delays;
  for (int run = 0; run < 11; ++run) {
    const Sandbox sandbox;
    Terminal game{sandbox.ttt({"--p1", "Alice", "--computer", "o", "--level", "hard"})};
    game.await("to move");
    const auto start = Clock::now();
    game.type("5\r");
    game.await("2. O");
    delays.push_back(in_milliseconds(Clock::now() - start));
  }
  std::cout << "\nThe computer's mark lands after " << median(delays) << " ms.\n";
}

void compare() {
  const Sandbox sandbox;
  for (const char* folder : {"full/ttt", "played/ttt"}) {
    fill_with_finished_matches(sandbox.path(folder));
    add_a_year_of_progress(sandbox.path(folder));
  }
  const Presses arrows{"\x1bOC", "\x1bOB", "\x1bOD", "\x1bOD", "\x1bOA", "\x1bOA", "\x1bOC"};
  const Presses menu_arrows{"\x1bOB", "\x1bOB", "\x1bOA", "\x1bOA"};
  const Presses drawn_round{"1\r", "2\r", "3\r", "5\r", "4\r", "6\r", "8\r", "7\r", "9\r"};
  const std::vector<Subject> subjects{
      {"ttt, both names given", sandbox.ttt({"--p1", "Alice", "--p2", "Bob"}), "", arrows,
       drawn_round},
      {"The same, with 10,000 records",
       sandbox.ttt({"--p1", "Alice", "--p2", "Bob"}, {{"XDG_STATE_HOME", sandbox.path("played")}}),
       "", arrows, drawn_round},
      {"ttt, home screen", sandbox.ttt({}, {{"XDG_STATE_HOME", sandbox.path("empty")}}), "",
       menu_arrows},
      {"The same, with 10,000 records", sandbox.ttt({}, {{"XDG_STATE_HOME", sandbox.path("full")}}),
       "", menu_arrows},
      {"nudoku", sandbox.command({"/usr/games/nudoku"}), "", arrows, {"1", "l2", "l3", "l4"}},
      {"nbsos", sandbox.command({"/usr/games/nbsos"}), "\n\n", arrows, {"s", "lo", "ls"}},
      {"gomoku",
       sandbox.command({"/usr/games/gomoku", "-u"}),
       "",
       {},
       {"K10\r", "K11\r", "L10\r"}}};
  std::vector<Samples> samples(subjects.size());
  for (int run = 0; run < runs; ++run) {  // Taking turns spreads the machine's noise over all.
    for (std::size_t index = 0; index < subjects.size(); ++index) {
      measure(subjects[index], samples[index], run == 0);
    }
  }
  std::cout << "| | First frame, ms | Peak RSS, KB | First frame, bytes | Cursor move, bytes "
               "| A move, bytes | Wake-ups in 3 s |\n|---|---|---|---|---|---|---|\n";
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    print_row(subjects[index].name, samples[index]);
  }
}

}  // namespace
}  // namespace ttt::test

int main() {
  ttt::test::compare();
  ttt::test::measure_pace();
  ttt::test::measure_wins();
}
