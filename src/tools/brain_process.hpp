#pragma once

#include <sstream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "tools/figures.hpp"
#include "tools/peer.hpp"
#include "ttt/model/rules.hpp"

namespace ttt::tools {

/// A program that speaks the Gomocup protocol.
class BrainProcess {
 public:
  /// `spec` is its path, and then any INFO settings: "./pbrain-ttt,timeout_turn=130".
  BrainProcess(const std::string& spec, const Rules& rules)
      : program_{spec.substr(0, spec.find(','))} {
    program_.send("START " + std::to_string(rules.rows()) + "\n");
    while (!program_.read_line().starts_with("OK")) {
    }
    program_.send(text::format("INFO rule {}\n",
                               std::array{0, 1, 4}.at(static_cast<std::size_t>(rules.rule()))));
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
      request = "BOARD\n" + listing(moves);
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

  /// The cells that it forbids to X after these moves, by an extension of the protocol.
  std::vector<Cell> forbidden_after(const std::vector<Cell>& moves) {
    program_.send("YXBOARD\n" + listing(moves) + "YXSHOWFORBID\n");
    std::string line;
    while (!(line = program_.read_line()).starts_with("FORBID")) {
    }
    std::vector<Cell> cells;
    for (std::size_t at = line.find(' ') + 1; at + 4 <= line.size(); at += 4) {
      cells.push_back({std::stoi(line.substr(at + 2, 2)), std::stoi(line.substr(at, 2))});
    }
    std::ranges::sort(cells);
    return cells;
  }

  /// The next request then sends the whole board.
  void forget_board() { has_board_ = false; }

  double milliseconds = 0;  ///< The time that its last move took.
  std::string remarks;      ///< What else it said, for its last move.

 private:
  static std::string name_of(Cell cell) {
    return std::to_string(cell.column) + "," + std::to_string(cell.row);
  }

  static std::string listing(const std::vector<Cell>& moves) {
    std::string lines;
    for (std::size_t move = 0; move < moves.size(); ++move) {
      lines += name_of(moves[move]) + ((moves.size() - move) % 2 == 0 ? ",1\n" : ",2\n");
    }
    return lines + "DONE\n";
  }

  std::optional<Cell> read_move() {
    for (remarks.clear();;) {
      const std::string line = program_.read_line();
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

  Peer program_;
  Clock::time_point answered_at_;
  bool has_board_ = false;
};

}  // namespace ttt::tools
