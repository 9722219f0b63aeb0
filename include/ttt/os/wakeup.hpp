#pragma once

#include "ttt/os/file_descriptor.hpp"

namespace ttt::os {

/// Lets another thread or a signal handler wake a `poll`.
class Wakeup {
 public:
  Wakeup();

  /// Readable from `ring` until `clear`.
  [[nodiscard]] int descriptor() const { return counter_.get(); }

  /// Safe in a signal handler.
  void ring() const noexcept;
  void clear() const noexcept;

 private:
  FileDescriptor counter_;
};

}  // namespace ttt::os
