#pragma once

#include "ttt/controller/event.hpp"
#include "ttt/controller/puzzle/puzzle_run.hpp"

namespace ttt::view {

/// One thing that the player can do just now. A screen's table of these is behind its keys, its key
/// bar and its help page, and in line mode behind the words that it takes and lists.
struct Control {
  std::string key;    ///< "q", "Esc" or "Up/Down". Empty if only line mode has the control.
  std::string label;  ///< The words in the key bar. Without them, only the help page lists the key.
  int priority = 0;   ///< Where the key bar is short of room, the highest numbers go first.
  std::string help;
  /// Without an event, the screen or line mode deals with the key by itself.
  std::optional<Event> event;
  std::string_view word;     ///< What is typed in line mode, if anything.
  std::string_view operand;  ///< What follows the word, as the help calls it.
  bool is_answer = false;    ///< It answers the question that stands, and so is never a cell.
  bool for_turn = false;     ///< It comes and goes with the player's turn.

  /// A control that does not work just now is not listed. Its key is still taken, so that the
  /// player is told why not.
  bool works = true;
};

using Controls = std::vector<Control>;

/// The controls of a match. The letters that work during a round come from q to z, since a to p can
/// be cells.
[[nodiscard]] Controls match_commands(const State& state);
[[nodiscard]] Controls puzzle_commands(const PuzzleRun& run);

/// The letter that will do in place of the word in line mode, or nothing.
[[nodiscard]] inline std::string_view alias_of(const Control& control) {
  return control.is_answer || control.word == "quit" ? control.word.substr(0, 1) : "";
}

}  // namespace ttt::view
