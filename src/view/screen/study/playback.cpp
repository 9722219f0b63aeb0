#include "screen/study/playback.hpp"

#include "ttt/model/lesson.hpp"

namespace ttt::view {
namespace {

constexpr std::chrono::milliseconds time_for_a_move{800};

/// A win is played to its end, and an estimate only as far as its point.
Lesson lesson_shown(const Study& study) {
  Lesson lesson = lesson_of(study.review(), study.shown - 1);
  if (!lesson.line.empty() && !ends_in_win(lesson.line)) {
    lesson.line.resize(crux_of(lesson.line) + 1);
  }
  return lesson;
}

}  // namespace

void Playback::follow(const Study* study, Time now) {
  const auto board =
      study != nullptr && shows_lesson(*study) ? std::optional{study->board()} : std::nullopt;
  if (std::exchange(board_, board) != board) {
    start_ = now;
  }
  moves_shown_ = start_ ? static_cast<std::size_t>((now - *start_) / time_for_a_move) : 0;
  if (!board || moves_shown_ >= lesson_shown(*study).line.size()) {
    start_.reset();
  }
}

std::optional<std::chrono::milliseconds> Playback::wake_after(Time now) const {
  using std::chrono::milliseconds;
  return start_ ? std::optional{std::chrono::ceil<milliseconds>(time_for_a_move -
                                                                (now - *start_) % time_for_a_move)}
                : std::nullopt;
}

BoardScene Playback::scene(const Study& study) const {
  const auto [is_punishment, line] = lesson_shown(study);
  const Step& mistake = study.round().moves()[study.shown - 1];
  BoardScene scene{.board = mistake.board, .scheme = study.scheme, .last_move = mistake.cell};
  scene.advice.side = mistake.by;
  const std::size_t count = start_ ? std::min(moves_shown_, line.size()) : line.size();
  if (!is_punishment && count > 0) {
    scene = {.board = study.round().board_before(study.shown - 1),
             .scheme = study.scheme,
             .advice = {mistake.by, line.front().move}};
  }
  for (std::size_t ply = 0; ply < count; ++ply) {
    scene.board = *scene.board.play(line[ply].move);
    scene.advice.ghosts.push_back(line[ply].move);
    // The attacker's threats stand until the next, and those of the crux until the end.
    if (ply % 2 == 0 && ply <= crux_of(line) && !scene.board.is_over()) {
      scene.advice.lines = line[ply].lines;
    }
  }
  if (count > 0 && scene.board.winner()) {
    std::erase(scene.advice.lines, line.back().lines.at(0));  // A finished line has its own look.
  }
  return scene;
}

}  // namespace ttt::view
