#include "view/screen/screen.hpp"

namespace ttt::view {

Keys hints_of(const std::vector<Control>& controls) {
  Keys hints;
  for (const Control& it : controls) {
    hints.push_back({it.key, it.label, it.priority, it.for_turn, it.help});
  }
  return hints;
}

Screen with_exits(Screen screen, const Context& context) {
  const bool can_go_back = nav::can_go_back(context.navigation);
  if (can_go_back) {
    screen.controls.push_back({"Esc", "back", 0, "Go back.", nav::Intent::Back});
  }
  if (!screen.is_mid_text) {
    screen.controls.push_back({"?", "help", 2});
  }
  screen.controls.push_back({screen.takes_text ? "Ctrl-D" : "q", "quit", can_go_back ? 6 : 0,
                             "Leave the game.", nav::Intent::Quit});
  return screen;
}

Screen notice_screen(HelpPage help, const std::string& text, std::vector<Control> controls,
                     const Context& context) {
  const auto paint = [text](Canvas& canvas, const Keys& keys) {
    paint_notice(canvas, text);
    paint_key_bar(canvas, keys, 1);
  };
  return with_exits({std::move(help), std::move(controls), paint}, context);
}

}  // namespace ttt::view
