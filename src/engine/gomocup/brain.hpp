#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/gomocup/allowance.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::engine::gomocup {

/// The player's side of the Gomocup protocol, which calls it a brain. It does no I/O.
class Brain {
 public:
  using Chooser = std::function<Cell(const Board&, const Limits&)>;

  Brain(std::string version, Chooser choose);

  /// The line to send back, if one is due. A command that gets ERROR changes no mark, except that a
  /// move which ends the game stands.
  [[nodiscard]] std::optional<std::string> answer(const text::Line& line);

  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  using Marks = std::map<Cell, Mark>;

  /// What has come since BOARD.
  struct Listing {
    Marks marks;
    std::optional<std::string> fault;  ///< The first, which waits for DONE.
  };

  std::optional<std::string> obey(std::string_view command, std::string_view rest);
  std::string start(std::string_view sides, std::size_t count);
  std::string restart();
  std::optional<std::string> inform(std::string_view setting);
  std::optional<std::string> list(std::string_view line);
  std::string take_back(std::string_view cell);
  std::string reply_to(std::string_view cell);
  std::string move();

  std::string version_;
  Chooser choose_;
  std::shared_ptr<Memory> memory_ = make_memory();
  Allowance allowance_;
  std::optional<std::string> rule_fault_;
  std::optional<Rules> rules_;
  Marks marks_;
  std::optional<Listing> listing_;
  bool has_ended_ = false;
};

}  // namespace ttt::engine::gomocup
