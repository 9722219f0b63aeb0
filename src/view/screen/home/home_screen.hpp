#pragma once

#include "view/screen/screen.hpp"

namespace ttt::view {

/// The home screen, or on a shared account the question that comes before it.
[[nodiscard]] Screen first_screen(const Context& context);

/// Options that say who plays lead past the home screen, to the form for the rest.
[[nodiscard]] std::optional<Open> form_asked_for(const Context& context);

}  // namespace ttt::view
