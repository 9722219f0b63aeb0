#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ttt/controller/options.hpp"
#include "ttt/model/result.hpp"

namespace ttt::app {

/// The command line, sorted but not yet judged.
struct Arguments {
  Task task = Task::Play;
  std::optional<std::string> operand;  ///< For `Print`, the help or the version.
  std::map<std::string, std::vector<std::string>> options;  ///< By name, such as "--p1".
};

/// The error gives the cause, in text that is safe to print.
Result<Arguments, std::string> parse_arguments(std::vector<std::string> words);

}  // namespace ttt::app
