#pragma once

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "bench/figures.hpp"
#include "harness/piped.hpp"
#include "ttt/model/rules.hpp"

namespace ttt::test {

/// A program that speaks the Gomocup protocol.
class BrainProcess {
 public:
  /// `spec` is its path, and then any INFO settings: "./pbrain-ttt,timeout_turn=130".
  explicit BrainProcess(const std::string& spec, int side = 15)
      : program_{{{spec.substr(0, spec.find(','))}}} {
    program_.send("START " + std::to_string(side) + "\n");
    while (!read_line().starts_with("OK")) {
    }
    std::istringstream settings{spec.substr(std::min(spec.find(','), spec.size()))};
    for (std::string setting; std::getline(settings, setting, ',');) {
      std::ranges::replace(setting, '=', ' ');
      program_.send(setting.empty() ? "" : "INFO " + setting + "\n");
    }
  }

  /// Its move after these, which continue the ones that it was last asked about.
  std::optional<Cell> move_after(const std::vector<Cell>& moves) {
    std::string request = "TURN " + name_of(moves.back()) + "\n";
    if (!std::exchange(has_board_, true)) {
      request = "BOARD\n";
      for (std::size_t move = 0; move < moves.size(); ++move) {
        request += name_of(moves[move]) + ((moves.size() - move) % 2 == 0 ? ",1\n" : ",2\n");
      }
      request += "DONE\n";
    }
    // Some programs drop a command that comes hard on the heels of their own last move.
    std::this_thread::sleep_until(answered_at_ + std::chrono::milliseconds{10});
    const auto start = Clock::now();
    program_.send(request);
    const auto move = read_move();
    answered_at_ = Clock::now();
    milliseconds = in_milliseconds(answered_at_ - start);
    return move;
  }

  /// The next request then sends the whole board.
  void forget_board() { has_board_ = false; }

  double milliseconds = 0;  ///< That its last move took.
  std::string remarks;      ///< What else it said, for its last move.

 private:
  static std::string name_of(Cell cell) {
    return std::to_string(cell.column) + "," + std::to_string(cell.row);
  }

  std::string read_line() {
    program_.await("\n");
    const std::size_t start = std::exchange(read_, program_.out().find('\n', read_) + 1);
    return program_.out().substr(start, read_ - 1 - start);
  }

  std::optional<Cell> read_move() {
    for (remarks.clear();;) {
      const std::string line = read_line();
      Cell cell;
      if (char comma = 0; std::istringstream{line} >> cell.column >> comma >> cell.row) {
        return cell;
      }
      remarks += line + "\n";
      if (line.starts_with("ERROR") || line.starts_with("UNKNOWN")) {
        return std::nullopt;
      }
    }
  }

  Piped program_;
  std::size_t read_ = 0;
  Clock::time_point answered_at_;
  bool has_board_ = false;
};

}  // namespace ttt::test
