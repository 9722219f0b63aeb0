#pragma once

#include "app/option_reader.hpp"
#include "ttt/view/plan.hpp"

// The options that say what is played, and from which position.
namespace ttt::app {

void read_terms(OptionReader& reader, view::Plan& plan);

/// From the operand, or else from `--moves`.
[[nodiscard]] Board read_position(OptionReader& reader, const std::optional<std::string>& operand,
                                  const view::Plan& plan);

}  // namespace ttt::app
