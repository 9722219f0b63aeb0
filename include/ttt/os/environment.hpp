#pragma once

#include <cstdlib>
#include <string>

namespace ttt::os {

/// Empty if the variable is not set.
[[nodiscard]] inline std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace ttt::os
