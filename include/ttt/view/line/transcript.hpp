#pragma once

#include <string>

#include "ttt/controller/effect.hpp"
#include "ttt/model/notation.hpp"

// What line mode prints. Each function returns whole lines.
namespace ttt::view {

[[nodiscard]] std::string opening_text(const State& state, Scheme scheme);
[[nodiscard]] std::string effect_text(const State& state, const Effect& effect, Scheme scheme);

// Without `grid` these two print no board.
[[nodiscard]] std::string opening_text(const State& state, Scheme scheme, bool grid);
[[nodiscard]] std::string effect_text(const State& state, const Effect& effect, Scheme scheme,
                                      bool grid);

[[nodiscard]] std::string position_text(const State& state, Scheme scheme);
[[nodiscard]] std::string help_text(const State& state, Scheme scheme);
[[nodiscard]] std::string help_text(const State& state, Scheme scheme, bool grid);

}  // namespace ttt::view
