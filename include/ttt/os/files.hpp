#pragma once

#include <fcntl.h>
#include <sys/stat.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <system_error>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::os {

/// A file's device and inode, which tell it from another file that has taken its name.
using FileIdentity = std::pair<dev_t, ino_t>;

/// Empty if there is no such file.
[[nodiscard]] std::optional<FileIdentity> identity_of(const std::filesystem::path& path);
[[nodiscard]] std::optional<FileIdentity> identity_of(const FileDescriptor& file);

[[nodiscard]] std::chrono::system_clock::time_point modification_time(const struct stat& status);

/// Makes those of the path's folders that are missing, for their owner alone.
[[nodiscard]] std::error_code make_private_folders(const std::filesystem::path& folder);

/// Waits until the file and its name would survive a power cut, as far as the system allows.
void force_to_disk(const std::filesystem::path& file);

/// The most descriptors that can still be opened, found by copying any open one to the lowest free
/// number. A new descriptor's own number would not tell, since it may have filled the last gap.
[[nodiscard]] int descriptors_left(const FileDescriptor& open_one);

/// Allows this process the few thousand descriptors that a full club takes, if the system does.
void raise_descriptor_limit();

/// Owns a new descriptor, which never blocks and is not inherited. Not every system can ask for
/// that in the call that makes it.
[[nodiscard]] inline FileDescriptor non_blocking(int descriptor) {
  if (descriptor >= 0) {
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  }
  return FileDescriptor{descriptor};
}

}  // namespace ttt::os
