#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace ttt::os {

/// Owns a descriptor, or nothing where the call that made it failed.
class FileDescriptor {
 public:
  FileDescriptor() = default;
  explicit FileDescriptor(int descriptor) : descriptor_{descriptor} {}
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  FileDescriptor(FileDescriptor&& other) noexcept
      : descriptor_{std::exchange(other.descriptor_, -1)} {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~FileDescriptor();

  [[nodiscard]] int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_ = -1;
};

/// Returns false, with `errno` set, if any of it could not be written.
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

/// What `errno` says now.
[[nodiscard]] std::error_code last_error();

/// Throws `std::system_error`: "cannot ATTEMPT: " and what `errno` says.
[[noreturn]] void fail(const std::string& attempt);

enum class Waits { No, Yes };

/// Reads the bytes that have come. The string is empty at the end of the input, and missing if
/// nothing has come yet.
[[nodiscard]] std::optional<std::string> read_some(int descriptor, Waits waits);

}  // namespace ttt::os
