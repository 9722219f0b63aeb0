#pragma once

#include <fcntl.h>
#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <system_error>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::os {

/// Its device and its inode, which tell a file from another that has taken its name.
using FileIdentity = std::pair<dev_t, ino_t>;

/// Empty if there is no such file.
[[nodiscard]] std::optional<FileIdentity> identity_of(const std::filesystem::path& path);
[[nodiscard]] std::optional<FileIdentity> identity_of(const FileDescriptor& file);

/// Makes those of the path's folders that are missing, for their owner alone.
[[nodiscard]] std::error_code make_private_folders(const std::filesystem::path& folder);

/// Waits until the file and its name would survive a power cut, as far as the system allows.
void force_to_disk(const std::filesystem::path& file);

/// The most descriptors that can still be opened, found by copying any open one to the lowest free
/// number. A new descriptor's own number would not tell, since it may have filled the last gap.
[[nodiscard]] int descriptors_left(const FileDescriptor& open_one);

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
