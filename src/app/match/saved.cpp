#include "match/saved.hpp"

#include "ttt/controller/match/controller.hpp"
#include "ttt/record/progress_file.hpp"

namespace ttt::app {

FoundSaved latest_saved(const Preferences& preferences, const std::stop_token& stop) {
  const Path folder = records_folder(preferences.member_folder);
  // A member's matches against others wait in the lobby.
  const auto is_wanted = [&](const record::Heading& it) {
    return !(it.room && preferences.member_folder);
  };
  const record::Latest latest = record::find_latest(
      folder, is_wanted, [](const record::Record& it) { return goes_on(it); }, stop);
  FoundSaved found{.latest = record::recent_matches(folder, 1, stop)};
  if (latest.record) {
    found.saved = {latest.record->match, latest.record->heading.room, latest.entry.played,
                   latest.entry.path, damage_warnings(latest, preferences)};
  } else if (preferences.shared_account) {
    found.why_not = "there is no unfinished match to continue";
  } else {
    found.why_not = latest.passed_over.empty()
                        ? "there is no unfinished match to resume; start one with `ttt`"
                        : "there is no match to resume: " + latest.passed_over.front().message;
  }
  return found;
}

Setup set_up(const StartMatch& order) {
  const auto& [asked, saved] = order;
  if (!saved) {
    return asked.request.resume ? resume_file(asked.request.file.value()) : new_match(asked);
  }
  Setup setup = saved->file ? resume_file(*saved->file) : Setup{begin(saved->match)};
  setup.way_back = "ttt resume";
  setup.warnings = saved->warnings;
  return setup;
}

Recorded write(record::Recorder& recorder, const Save& lines) {
  recorder.write(lines.actions);
  if (lines.closes) {
    recorder.write_closed();
  }
  if (lines.forces_to_disk) {
    recorder.force_to_disk();
  }
  return {recorder.path().has_value(), recorder.take_warning()};
}

Deleted delete_match(const Delete& order) {
  std::error_code cause;
  const bool is_same = order.last_played && equivalent(order.file, *order.last_played, cause);
  cause = record::remove_record(order.file);
  if (cause) {
    const bool in_play = cause == std::errc::device_or_resource_busy;
    throw os::PublicError{"the match was not deleted: " +
                          (in_play ? "it is in play" : text::fold(cause.message()))};
  }
  return {is_same};
}

FoundProgress update_progress(const UpdateProgress& order, const std::stop_token& stop) {
  auto [before, failure] = record::update_progress(records_folder(order.folder), order.news, stop);
  return {std::move(before), std::move(failure)};
}

}  // namespace ttt::app
