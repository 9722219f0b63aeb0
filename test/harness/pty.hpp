#pragma once

#include <string>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::test {

struct Window {
  int columns = 80;
  int rows = 24;
};

/// Both ends of a pseudo-terminal.
struct Pty {
  explicit Pty(Window window = {});

  void resize(Window window) const;

  os::FileDescriptor master;
  std::string device_path;
  os::FileDescriptor device;
};

}  // namespace ttt::test
