#pragma once

#include <stdexcept>

namespace ttt::os {

/// An error that names no path, so that even a visitor to a shared account may read it.
class PublicError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ttt::os
