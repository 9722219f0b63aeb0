#pragma once

#include <string>

#include "ttt/app/arguments.hpp"
#include "ttt/view/plan.hpp"
#include "ttt/view/screen/terminal.hpp"

namespace ttt::app {

/// The error names the option, the cause and what would work.
Result<Options, std::string> read_options(const Arguments& arguments);

}  // namespace ttt::app
