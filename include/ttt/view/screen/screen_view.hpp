#pragma once

#include <memory>
#include <string>

#include "ttt/view/frontend_view.hpp"
#include "ttt/view/screen/key_decoder.hpp"
#include "ttt/view/screen/match_ui.hpp"
#include "ttt/view/screen/terminal.hpp"

namespace ttt::view {

/// The full-screen game.
class ScreenView final : public FrontendView {
 public:
  explicit ScreenView(std::unique_ptr<Terminal> terminal);
};

}  // namespace ttt::view
