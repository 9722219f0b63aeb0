// Referees the hard level against bsdgames' gomoku: gomoku_match [FINISHED_GAMES]

#include <algorithm>
#include <iostream>
#include <span>
#include <sstream>

#include "harness/piped.hpp"
#include "harness/pty.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::string_view column_letters = "ABCDEFGHJKLMNOPQRST";
constexpr auto think = 200ms;
constexpr auto gomoku_move_limit = 60s;  // It has no clock of its own.

/// Its background mode prints no moves, so they are read from its log, which is line-buffered only
/// on a terminal.
class Gomoku {
 public:
  explicit Gomoku(bool we_open)
      : program_{{{"/usr/games/gomoku", "-D", log_.device_path}, {{"TERM", "vt100"}}}} {
    program_.send(we_open ? "black\n" : "white\n");
  }

  void tell(Cell cell) {
    program_.send(column_letters.at(static_cast<std::size_t>(cell.column)) +
                  std::to_string(cell.row + 1) + "\n");
  }

  /// The move with this number, or nothing if gomoku hangs or dies.
  std::optional<Cell> move(int number) {
    for (const auto deadline = Clock::now() + gomoku_move_limit; Clock::now() < deadline;) {
      program_.pump(0ms);
      if (is_readable(log_.master.get(), 20ms)) {
        logged_ += read_some(log_.master.get());
      } else if (is_readable(program_.process().end_descriptor(), 0ms)) {
        break;
      }
      if (const auto cell = logged_move(number)) {
        return cell;
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::optional<Cell> logged_move(int wanted) const {
    std::istringstream lines{logged_.substr(0, logged_.rfind('\n') + 1)};
    for (std::string line; std::getline(lines, line);) {
      int number = 0;
      char letter = 0;
      int row = 0;
      if (std::istringstream{line} >> number >> letter >> row && number == wanted) {
        return Cell{row - 1, static_cast<int>(column_letters.find(letter))};
      }
    }
    return std::nullopt;
  }

  Pty log_;
  Piped program_;
  std::string logged_;
};

struct Tally {
  PerMark<int> wins{};
  PerMark<int> losses{};
  int draws = 0;
  int unfinished = 0;
  Clock::duration longest_move{};

  [[nodiscard]] int finished() const { return wins.x + wins.o + losses.x + losses.o + draws; }
};

std::string play(Mark ours, std::uint64_t seed, Tally& tally) {
  Gomoku gomoku{ours == Mark::X};
  Board board{*Rules::make({19, 19}, 5)};
  while (!board.is_over()) {
    std::optional<Cell> cell;
    if (board.turn() == ours) {
      const auto start = Clock::now();
      cell = engine::choose_move(board, Level::Hard, {think}, seed);
      tally.longest_move = std::max(tally.longest_move, Clock::now() - start);
      gomoku.tell(*cell);
    } else {
      cell = gomoku.move(board.mark_count() + 1);
    }
    if (!cell || !board.play(*cell)) {
      ++tally.unfinished;
      return "unfinished after " + std::to_string(board.mark_count());
    }
    board = *board.play(*cell);
  }
  const std::string length = " in " + std::to_string(board.mark_count());
  if (!board.winner()) {
    ++tally.draws;
    return "drawn" + length;
  }
  ++(board.winner() == ours ? tally.wins : tally.losses)[ours];
  return (board.winner() == ours ? "won" : "lost") + length;
}

void referee(int games) {
  Tally tally;
  for (std::uint64_t game = 1; tally.finished() < games && tally.unfinished < games; ++game) {
    const Mark ours = tally.finished() % 2 == 0 ? Mark::X : Mark::O;
    std::cout << "game " << game << " as " << symbol(ours) << ": " << play(ours, game, tally)
              << std::endl;
  }
  for (const Mark mark : both_marks) {
    std::cout << "as " << symbol(mark) << ": won " << tally.wins[mark] << ", lost "
              << tally.losses[mark] << '\n';
  }
  std::cout << "drawn " << tally.draws << ", not finished by gomoku " << tally.unfinished
            << ", our longest move " << tally.longest_move / 1ms << " ms\n";
}

}  // namespace
}  // namespace ttt::test

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  ttt::test::referee(arguments.size() > 1 ? std::stoi(arguments[1]) : 40);
}
