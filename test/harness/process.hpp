#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::test {

/// Waits end on events. This only turns a hang into a failure that shows what was on screen.
inline constexpr std::chrono::seconds patience{40};

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

struct Launch {
  Arguments arguments;
  Environment environment;   ///< All of it: nothing is inherited.
  std::string folder = "/";  ///< The program starts here.
  std::optional<uid_t> user;
  std::function<void()> in_child;  ///< Runs just before the program does.
};

struct Exit {
  int code = 0;
  int signal = 0;

  bool operator==(const Exit&) const = default;
};

/// A child in a session of its own. It is killed if it outlives this object.
class Process {
 public:
  /// `streams` become its standard input, output and error. A terminal also becomes its own.
  Process(const Launch& launch, std::array<int, 3> streams);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t id() const { return id_; }
  void signal(int number) const;
  Exit wait();

  /// Readable once the process has ended.
  [[nodiscard]] int end_descriptor() const { return watch_.get(); }

 private:
  pid_t id_;
  os::FileDescriptor watch_;
  std::optional<Exit> exit_;
};

/// A descriptor that becomes readable when the process with this id ends.
[[nodiscard]] os::FileDescriptor watch_process(pid_t id);

[[nodiscard]] bool is_readable(int descriptor, std::chrono::milliseconds wait);

/// One read. Empty at the end of the stream.
[[nodiscard]] std::string read_some(int descriptor);

/// For a condition that no descriptor announces. Throws if it never holds.
void wait_until(const std::function<bool()>& holds, const std::string& what);

/// A number from /proc/ID/status, such as "VmHWM".
[[nodiscard]] long status_field(pid_t id, const std::string& name);

}  // namespace ttt::test
