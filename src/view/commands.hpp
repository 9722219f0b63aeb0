#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "controller/navigation/inputs.hpp"
#include "ttt/controller/event.hpp"

// The tables of a match's commands and a puzzle's. They drive the keys, line mode's words, the key
// bar and both help pages.
namespace ttt::view {

/// A command that the view has to complete, or carries out itself.
enum class ViewVerb { Level, Board, Look, Help, Retry, Copy };

using Meaning = std::variant<Verb, ViewVerb, Destination>;

/// When a row's word and key are commands at all. At other times they may be cells.
enum class When { Always, AskedToAllow, RoundOver, MatchOver, Confined };

inline constexpr char escape_key = '\x1b';

struct CommandRow {
  Meaning meaning;
  When when = When::Always;
  std::string_view word;   ///< In line mode, if any.
  std::string_view alias;  ///< A shorter word.
  char key = 0;            ///< In full screen, if any.
  std::string_view label;  ///< For the key bar.
  int priority = 0;        ///< Where the key bar is short of room, the highest numbers go first.
  std::string_view help;
  std::string_view operand{};  ///< What follows the word.
};

// These also find a command that is not available, so that the controller can say why not.
[[nodiscard]] const CommandRow* command_for_word(const State& state, std::string_view word);
[[nodiscard]] const CommandRow* command_for_key(const State& state, char32_t key);

/// The commands that work at this moment.
[[nodiscard]] std::vector<CommandRow> available_commands(const State& state);

struct PuzzleCommand {
  nav::Intent intent;
  std::string_view word;
  char key;  ///< It comes after the letters that name cells and columns.
  std::string_view label;
  int priority;
  std::string_view help;
  bool (*applies)(const PuzzleRun&);  ///< When it is offered. Line mode takes any word at any time.
};

[[nodiscard]] std::span<const PuzzleCommand> puzzle_commands();

}  // namespace ttt::view
