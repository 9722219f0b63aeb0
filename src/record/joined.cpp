#include "record/joined.hpp"

#include "os/deadline.hpp"
#include "ttt/record/store.hpp"

namespace ttt::record {
namespace {

using namespace std::chrono_literals;

/// The latest copy with this heading, if the match has gone on from there.
std::optional<std::filesystem::path> earlier_copy(const std::filesystem::path& folder,
                                                  const Record& now) {
  for (const std::filesystem::path& file : newest_first(folder)) {
    if (const auto start = peek_at_start(file); start && start->heading == now.heading) {
      const auto copy = look_at(file, {});
      return copy && goes_on(*copy) && now.history.starts_with(copy->history) ? std::optional{file}
                                                                              : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace

Recorder copy_of_joined(const Record& so_far) {
  const std::filesystem::path records = state_folder();
  if (records.empty()) {
    return {};
  }
  const auto earlier = earlier_copy(records / joined_folder, so_far);
  Recorder recorder = Recorder::automatic(records / joined_folder, so_far);
  // A login that has just been taken over from holds its copy for a moment more.
  for (int tries = 0; earlier && recorder.path() &&
                      remove_record(*earlier) == std::errc::device_or_resource_busy && tries < 50;
       ++tries) {
    os::wait_until(std::chrono::steady_clock::now() + 10ms, {});
  }
  return recorder;
}

}  // namespace ttt::record
