#pragma once

#include <optional>
#include <string>

#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/start_form.hpp"
#include "ttt/view/screen/start_painter.hpp"

namespace ttt::view {

/// Works a form by keys and mouse.
class StartScreen {
 public:
  explicit StartScreen(StartForm form);
  StartScreen(Plan plan, const Lobby& lobby);

  /// It may read many files, so it comes after the first frame and before the first key.
  void offer_saved_match();

  void focus(Field field);

  /// Goes on after its plan came to nothing, and shows the cause.
  void reopen(const std::string& cause);

  void press(const Key& key, Size window);
  void paint(Canvas& canvas) const;

  [[nodiscard]] bool takes_text() const;
  [[nodiscard]] bool is_done() const { return done_; }

  /// Empty if the player left.
  [[nodiscard]] const std::optional<Plan>& plan() const { return plan_; }

 private:
  [[nodiscard]] FormScene scene() const;
  void submit(Field field);

  StartForm form_;
  Field focus_;
  bool selected_ = true;  ///< Typing replaces the focused text.
  std::string problem_;
  bool done_ = false;
  std::optional<Plan> plan_;
};

}  // namespace ttt::view
