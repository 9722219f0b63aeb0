#pragma once

#include <map>

#include "ttt/controller/event.hpp"
#include "ttt/controller/settings/table.hpp"
#include "ttt/view/terminal/terminal.hpp"

namespace ttt::app {

/// The words of a command line, sorted but not yet judged.
struct Arguments {
  Task task = Task::Play;
  std::optional<std::string> operand;  ///< For `Task::Print`, the help or the version.
  /// The key is the option's name, such as "--p1".
  std::map<std::string, std::vector<std::string>> options;
};

/// A command line in which every value is known to be usable.
struct CommandLine {
  Task task = Task::Play;
  Settings settings;
  bool plain = false;  ///< Line mode is wanted even at a terminal.
  bool grid = true;    ///< Line mode prints boards.
  view::Features features;
  std::optional<std::string> moves;
  std::optional<int> round;
  std::string export_format;
  bool csv = false;
  std::optional<AskClub> order;  ///< What `ttt club` asks for, unless it is the screen.
  std::optional<Imported> game;  ///< What to study or analyze, unless that is a record.
};

/// An option that is about the command itself, and that no form has.
struct CommandOption {
  Flag flag;
  Cause (*read)(CommandLine&, const std::string& text) = nullptr;
};

[[nodiscard]] std::span<const CommandOption> command_options();

// Each error gives the cause and what would work, in text that is safe to print.

Result<Arguments, std::string> parse_arguments(std::vector<std::string> words);
/// Reads the options alone, without the operand.
Result<CommandLine, std::string> read_options(const Arguments& arguments);
Result<CommandLine, std::string> read_command_line(const Arguments& arguments);

}  // namespace ttt::app
