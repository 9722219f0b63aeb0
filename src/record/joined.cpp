#include "ttt/record/joined.hpp"

#include "ttt/os/deadline.hpp"
#include "ttt/record/store.hpp"

namespace ttt::record {
namespace {

using namespace std::chrono_literals;

/// The latest copy with this heading, if the match has gone on from there.
std::optional<std::filesystem::path> earlier_copy(const std::filesystem::path& folder,
                                                  const Record& now) {
  const std::vector<Entry> latest = latest_entries(folder, 1, [&](const Entry& entry) {
    const auto start = peek_at_start(entry.path);
    return start && start->heading == now.heading;
  });
  if (latest.empty()) {
    return std::nullopt;
  }
  const auto copy = look_at(latest.front().path);
  const bool has_gone_on = copy && goes_on(*copy) && now.history.starts_with(copy->history);
  return has_gone_on ? std::optional{latest.front().path} : std::nullopt;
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
