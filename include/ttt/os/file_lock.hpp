#pragma once

#include "ttt/os/file_descriptor.hpp"

// Locks that end with their descriptor, so a killed process never leaves one behind.
namespace ttt::os {

/// Locks the file. Returns false if another process holds the lock, or if the file was removed
/// before the lock was won. The descriptor must be open for writing.
[[nodiscard]] bool try_lock(const FileDescriptor& file);

/// Asks without taking it, so that looking never gets in a player's way.
[[nodiscard]] bool is_locked(const FileDescriptor& file);

}  // namespace ttt::os
