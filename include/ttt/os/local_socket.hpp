#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "ttt/os/file_descriptor.hpp"

// Unix-domain stream sockets that never block, at paths of any length. A call that fails returns
// no descriptor, and leaves the cause in `errno`.
namespace ttt::os {

[[nodiscard]] FileDescriptor listen_at(const std::filesystem::path& path);
[[nodiscard]] FileDescriptor connect_to(const std::filesystem::path& path);
[[nodiscard]] FileDescriptor accept_from(const FileDescriptor& listener);

/// The user at the other end, from the peer credentials that the kernel keeps.
[[nodiscard]] std::optional<std::uint32_t> peer_user(const FileDescriptor& socket);

}  // namespace ttt::os
