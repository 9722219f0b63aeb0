#include "read_whole.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "ttt/text/strings.hpp"

namespace ttt::record {

Result<std::string, ReadFailure> read_whole(const os::FileDescriptor& file,
                                            std::size_t most_bytes) {
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) {
    return ReadFailure{os::last_error().message()};
  }
  if (!S_ISREG(status.st_mode)) {
    return ReadFailure{"it is not an ordinary file"};
  }
  if (static_cast<std::size_t>(status.st_size) > most_bytes) {
    return ReadFailure{text::format("it is over {} MiB", most_bytes >> 20U)};
  }
  std::string content(static_cast<std::size_t>(status.st_size), '\0');
  if (const ssize_t count = pread(file.get(), content.data(), content.size(), 0);
      count != status.st_size) {
    return ReadFailure{count < 0 ? os::last_error().message() : "it changed meanwhile"};
  }
  return content;
}

}  // namespace ttt::record
