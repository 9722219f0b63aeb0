#pragma once

#include "app/resumable.hpp"
#include "app/worker.hpp"
#include "room/survey.hpp"

namespace ttt::app {

/// Looks up what the screen on top wants, while its keys are answered.
class Lookups {
 public:
  /// Starts or stops work, so as to match what is wanted.
  void follow(std::optional<view::Lookup> wanted, const Options& options);

  std::optional<view::News> take();

  /// Sleeps until there may be news, or the console or the other descriptor has something.
  void sleep(Console& console, int other) const;

  /// The match that the last `Lookup::SavedMatch` found.
  [[nodiscard]] const std::optional<Resumable>& resumable() const { return resumable_; }

  /// The match that was just left stands in for the next search, which might not find it.
  void remember(std::optional<Resumable> left) { just_left_ = std::move(left); }

 private:
  std::optional<view::News> take_rooms();

  std::optional<view::Lookup> wanted_;
  Worker<std::optional<Resumable>> search_;
  std::optional<Resumable> just_left_;
  std::optional<Resumable> resumable_;
  std::optional<room::Survey> survey_;
  std::chrono::steady_clock::time_point next_survey_;
};

[[nodiscard]] view::RoomChoice choice_of(const room::OpenRoom& room);

}  // namespace ttt::app
