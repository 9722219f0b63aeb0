#pragma once

#include <cstddef>
#include <string>

#include "ttt/model/result.hpp"
#include "ttt/os/file_descriptor.hpp"

namespace ttt::record {

struct ReadFailure {
  std::string cause;
};

/// Reads an ordinary file of up to `most` bytes, which must be a whole number of MiB. If the
/// descriptor is empty, `errno` must still say why.
Result<std::string, ReadFailure> read_whole(const os::FileDescriptor& file, std::size_t most_bytes);

}  // namespace ttt::record
