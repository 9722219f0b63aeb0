#pragma once

#include "terminal/key_decoder.hpp"
#include "ttt/controller/study/study.hpp"
#include "ttt/view/screen/drawing/board_painter.hpp"

namespace ttt::view {

/// Plays a lesson out on the study board in ghost marks, a move at a time.
class Playback {
 public:
  /// Starts again whenever the board comes to another lesson.
  void follow(const Study* study, Time now);
  void skip() { start_.reset(); }

  [[nodiscard]] bool is_running() const { return start_.has_value(); }
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after(Time now) const;

  /// The board as far as the lesson has got. The study must show one.
  [[nodiscard]] BoardScene scene(const Study& study) const;

 private:
  std::optional<Board> board_;  ///< The board after the move that the lesson is about.
  std::optional<Time> start_;
  std::size_t moves_shown_ = 0;
};

}  // namespace ttt::view
