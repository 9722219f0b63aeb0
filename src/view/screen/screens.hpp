#pragma once

#include "view/screen/screen.hpp"
#include "view/screen/terminal/keyboard.hpp"

namespace ttt::view {

/// A key that comes sooner than this after a change was pressed without seeing it.
inline constexpr std::chrono::milliseconds reaction_time{500};

/// Hands keys to the screen of the player's place, and paints it. It needs no terminal and no
/// clock.
class Screens {
 public:
  explicit Screens(Size window, KeyDialect dialect = {})
      : window_{window}, keyboard_{std::move(dialect)} {}

  void resize(Size window) { window_ = window; }

  /// Returns a key that is for the terminal rather than a screen.
  std::optional<Key> receive(std::string_view bytes, Time now);
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after(Time now) const;

  Pressed next_input(const nav::Navigation& navigation, Time now);
  void show(const nav::Navigation& navigation, const nav::Show& shown, Time now);
  void paint(Canvas& canvas, const nav::Navigation& navigation);

  [[nodiscard]] Screen screen(const nav::Navigation& navigation);
  [[nodiscard]] Scheme scheme() const { return look_.board.scheme; }

 private:
  /// All that a key can change without a word to the controller.
  struct Look {
    MatchUi board;
    StudyUi study;
    std::optional<int> help;  ///< The first line in sight, while help is open.
  };

  /// Kept until anything else happens.
  struct BeforeEscape {
    Look look;
    bool took_text = false;
    bool went_back = false;
  };

  void draw_line_in(Time now);
  bool holds_keys(const nav::Navigation& navigation);
  Pressed take(const nav::Navigation& navigation, const Keystroke& stroke);
  Pressed press(const nav::Navigation& navigation, Key key, Time time);

  Size window_;
  Keyboard keyboard_;
  Look look_;
  std::optional<BeforeEscape> before_escape_;
  std::optional<Keystroke> after_escape_;  ///< It waits for its screen to be opened again.
  std::optional<Time> starting_enter_;     ///< The Enter that started a round, until another key.
  std::optional<Time> last_change_;
  std::optional<Time> warned_at_;
  std::optional<Time> won_at_;  ///< While the winning line is being drawn in.
  bool takes_text_ = false;
  bool warns_of_layout_ = false;
  bool pressed_in_match_ = false;  ///< The last input came from there,
  bool pressed_in_menu_ = false;   ///< or from a menu or a form.
};

/// The place is not yet ready to be seen, and will be in a moment.
[[nodiscard]] bool is_being_prepared(const nav::Navigation& navigation);

}  // namespace ttt::view
