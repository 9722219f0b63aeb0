#pragma once

#include <optional>

#include "engine/ultimate/tree.hpp"

namespace ttt::engine {

struct Memory {
  std::optional<ultimate::Tree> ultimate_tree;
};

}  // namespace ttt::engine
