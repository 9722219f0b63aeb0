#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "ttt/app/arguments.hpp"
#include "ttt/view/plan.hpp"
#include "ttt/view/screen/terminal.hpp"

namespace ttt::app {

/// A command line in which every value is known to be usable.
struct Options {
  Task task = Task::Play;
  std::string text;  ///< For `Task::Print`.
  Board position;    ///< For `Task::Analyze`.
  view::Plan plan;
  std::optional<std::filesystem::path> file;  ///< To save to, resume or replay.
  bool plain = false;
  view::Features features;
  bool shared_account = false;
  bool grid = true;             ///< Line mode prints boards.
  std::set<std::string> given;  ///< The names of the options that were given.
  std::optional<int> round;     ///< To replay.
};

/// Why the scheme cannot label this board, and which would.
[[nodiscard]] std::optional<std::string> scheme_misfit(std::optional<Scheme> scheme,
                                                       const Rules& rules);

/// The error names the option, the cause and what would work.
Result<Options, std::string> read_options(const Arguments& arguments);

}  // namespace ttt::app
