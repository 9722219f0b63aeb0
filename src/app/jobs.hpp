#pragma once

#include "app/worker.hpp"
#include "view/dialog.hpp"

namespace ttt::app {

/// Does the job of the screen on top, while its keys are answered.
class Jobs {
 public:
  /// Starts or stops work, so as to match what is wanted.
  void follow(std::optional<view::Job> wanted, const std::optional<Name>& visitor);

  std::optional<view::News> take();

  /// Readable when `take` has news.
  [[nodiscard]] int descriptor() const { return worker_.descriptor(); }

 private:
  std::optional<view::Job> running_;
  Worker<view::News> worker_;
};

}  // namespace ttt::app
