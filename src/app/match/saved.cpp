#include "app/match/saved.hpp"

#include "os/public_error.hpp"
#include "record/progress_file.hpp"
#include "ttt/controller/controller.hpp"

namespace ttt::app {
namespace {

record::Latest latest_that_goes_on(const std::optional<Name>& visitor,
                                   const std::stop_token& stop) {
  return record::find_latest(
      record::state_folder(), [&](const record::Heading& it) { return it.visitor == visitor; },
      [](const record::Record& record) { return goes_on(record); }, stop);
}

}  // namespace

record::Latest latest_unfinished(const std::optional<Name>& visitor) {
  return latest_that_goes_on(visitor, {});
}

nav::FoundSaved latest_saved(const Options& options, const std::stop_token& stop) {
  const record::Latest latest = latest_that_goes_on(visitor_of(options), stop);
  nav::FoundSaved found{.latest =
                            record::recent_matches(record::state_folder(), visitor_of(options), 1)};
  if (latest.record) {
    const auto played = record::last_played(latest.path).value_or(std::chrono::system_clock::now());
    found.saved = {latest.record->match, latest.record->heading.room, played, latest.path,
                   damage_warnings(latest, options)};
  } else {
    found.why_not = latest.passed_over.empty()
                        ? "there is no unfinished match to resume; start one with `ttt`"
                        : "there is no match to resume: " + latest.passed_over.front().message;
  }
  return found;
}

Setup set_up(const nav::StartMatch& order, bool full_screen) {
  const auto& [asked, saved] = order;
  if (!saved) {
    return asked.plan.resume ? resume_file(asked.file.value()) : new_match(asked, full_screen);
  }
  Setup setup = saved->file ? resume_file(*saved->file) : Setup{begin(saved->match)};
  setup.way_back = "ttt resume";
  setup.warnings = saved->warnings;
  return setup;
}

nav::Recorded write(record::Recorder& recorder, const nav::Record& lines) {
  recorder.write(lines.actions);
  if (lines.closes) {
    recorder.write_closed();
  }
  if (lines.secures) {
    recorder.secure();
  }
  return {recorder.path().has_value(), recorder.take_warning()};
}

nav::Deleted delete_match(const nav::Delete& order) {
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

nav::FoundProgress update_progress(const nav::UpdateProgress& order, const std::stop_token& stop) {
  auto [before, failure] =
      record::update_progress(record::state_folder(), order.visitor, order.news, stop);
  return {std::move(before), std::move(failure)};
}

}  // namespace ttt::app
