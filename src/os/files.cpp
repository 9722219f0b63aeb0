#include "ttt/os/files.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <limits>

namespace ttt::os {
namespace {

std::optional<FileIdentity> identity_if(bool is_found, const struct stat& status) {
  return is_found ? std::optional{FileIdentity{status.st_dev, status.st_ino}} : std::nullopt;
}

void force(const std::filesystem::path& path) {
  const FileDescriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK)};
#ifdef F_FULLFSYNC  // On macOS, fsync stops at the drive's cache.
  fcntl(file.get(), F_FULLFSYNC);
#endif
  fsync(file.get());
}

}  // namespace

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  struct stat status {};
  return identity_if(stat(path.c_str(), &status) == 0, status);
}

std::optional<FileIdentity> identity_of(const FileDescriptor& file) {
  struct stat status {};
  return identity_if(fstat(file.get(), &status) == 0, status);
}

std::chrono::system_clock::time_point modification_time(const struct stat& status) {
#ifdef __APPLE__
  const timespec time = status.st_mtimespec;
#else
  const timespec time = status.st_mtim;
#endif
  using std::chrono::system_clock;
  return system_clock::from_time_t(time.tv_sec) +
         duration_cast<system_clock::duration>(std::chrono::nanoseconds{time.tv_nsec});
}

std::error_code make_private_folders(const std::filesystem::path& folder) {
  if (folder.empty()) {
    return std::make_error_code(std::errc::no_such_file_or_directory);
  }
  std::filesystem::path so_far;
  for (const std::filesystem::path& part : folder) {
    so_far /= part;
    if (access(so_far.c_str(), F_OK) != 0 && mkdir(so_far.c_str(), 0700) != 0 && errno != EEXIST) {
      return last_error();
    }
  }
  return {};
}

void force_to_disk(const std::filesystem::path& file) {
  force(file);
  force(file.has_parent_path() ? file.parent_path() : ".");
}

int descriptors_left(const FileDescriptor& open_one) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlim_t most = std::min<rlim_t>(limit.rlim_cur, std::numeric_limits<int>::max());
  const FileDescriptor next{fcntl(open_one.get(), F_DUPFD_CLOEXEC, 0)};
  return next ? static_cast<int>(most) - next.get() : 0;
}

void raise_descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 4096));
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace ttt::os
