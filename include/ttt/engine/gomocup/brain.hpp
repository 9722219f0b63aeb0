#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "ttt/engine/gomocup/allowance.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::engine::gomocup {

/// The splitter keeps the start of an over-long line, so that the answer can name its command.
[[nodiscard]] inline text::LineSplitter command_splitter() {
  return text::LineSplitter{text::LineSplitter::Keeps::Start};
}

/// Whether the line is END. The caller has to obey that, since it can come while the brain thinks.
[[nodiscard]] bool is_end(const text::Line& line);

/// The player's side of the Gomocup protocol, which calls it a brain. It does no I/O.
class Brain {
 public:
  using Chooser = std::function<Choice(const Board&, const Limits&)>;

  Brain(std::string version, Chooser choose);

  /// What to send back, if anything is due: one line, with a MESSAGE line before it if it took
  /// thought. A command that gets ERROR changes no mark, except that a move which ends the game
  /// stands.
  [[nodiscard]] std::optional<std::string> answer(const text::Line& line);

 private:
  using Marks = std::map<Cell, Mark>;

  /// The lines that have come since BOARD or SWAP2BOARD.
  struct Listing {
    bool is_swap2 = false;
    Marks marks;
    std::optional<std::string> fault;  ///< The first error in them, which is reported at DONE.
  };

  std::optional<std::string> obey(std::string_view command, std::string_view rest);
  std::string start(std::string_view sides, bool is_rectangle);
  std::string restart();
  void inform(std::string_view setting);
  void list(std::string_view line);
  std::string set_up(const Listing& listing);
  std::string swap2(const Marks& marks);
  std::string take_back(std::string_view cell);
  std::string reply_to(std::string_view cell);
  std::string move();
  std::string play(const Choice& choice);
  Choice think(const Board& board);

  std::string version_;
  Chooser choose_;
  std::shared_ptr<Memory> memory_ = make_memory();
  Allowance allowance_;
  Rule rule_ = Rule::Freestyle;
  std::optional<std::string> rule_fault_;
  std::optional<Rules> rules_;
  Marks marks_;
  std::optional<Listing> listing_;
};

}  // namespace ttt::engine::gomocup
