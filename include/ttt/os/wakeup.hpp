#pragma once

#include "ttt/os/file_descriptor.hpp"

namespace ttt::os {

/// Lets another thread or a signal handler wake a `poll`.
class Wakeup {
 public:
  Wakeup();

  /// It is readable from `ring` until `clear`.
  [[nodiscard]] int descriptor() const { return read_end_.get(); }

  /// Safe in a signal handler.
  void ring() const noexcept;
  void clear() const noexcept;

 private:
  FileDescriptor read_end_;
  FileDescriptor write_end_;
};

}  // namespace ttt::os
