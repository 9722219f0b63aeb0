#pragma once

#include <deque>

#include "screen/screen.hpp"
#include "terminal/key_decoder.hpp"

namespace ttt::view {

/// A key that comes sooner than this after a change was pressed without seeing it.
inline constexpr std::chrono::milliseconds reaction_time{500};

/// Hands keys to the screen of the player's place, and paints it. It needs no terminal and no
/// clock.
class Screens {
 public:
  explicit Screens(Size window) : window_{window} {}

  void resize(Size window) { window_ = window; }

  void receive(Key key, Time now) { waiting_.push_back({std::move(key), now}); }
  [[nodiscard]] bool takes_text() const { return takes_text_; }
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after(Time now) const;

  Pressed next_event(const nav::Navigation& navigation, Time now);
  void show(const nav::Navigation& navigation, const Effect& effect, Time now);
  void paint(Canvas& canvas, const nav::Navigation& navigation);

  [[nodiscard]] Screen screen(const nav::Navigation& navigation);
  [[nodiscard]] Scheme scheme() const { return match_.scheme; }

 private:
  struct Keystroke {
    Key key;
    Time time;
  };

  void paint_page(Canvas& canvas, const Screen& shown) const;
  void draw_line_in(Time now);
  bool holds_keys(const nav::Navigation& navigation);
  Pressed take(const nav::Navigation& navigation, const Keystroke& stroke);
  Pressed press(const nav::Navigation& navigation, Key key, Time time);

  Size window_;
  std::deque<Keystroke> waiting_;
  MatchUi match_;
  BoardUi puzzle_;
  StudyUi study_;
  std::u32string answer_;
  std::optional<int> help_;             ///< The first line in sight, while help is open.
  std::optional<Time> starting_enter_;  ///< The Enter that started a round, until another key.
  std::optional<Time> last_change_;
  std::optional<Time> warned_at_;
  std::optional<Time> won_at_;  ///< Set while the winning line is being drawn in.
  std::string cut_text_;
  bool takes_text_ = false;
  bool warns_of_layout_ = false;
  bool pressed_in_match_ = false;  ///< True if the last event came from a match's screen.
  bool pressed_in_menu_ = false;   ///< True if it came from a menu or a form.
};

/// Whether the place is not yet ready to be seen, but will be in a moment.
[[nodiscard]] bool is_being_prepared(const nav::Navigation& navigation);

}  // namespace ttt::view
