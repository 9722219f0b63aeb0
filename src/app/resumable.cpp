#include "app/resumable.hpp"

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

Result<Resumable, std::string> find_resumable(const Options& options, const std::stop_token& stop) {
  const record::Latest latest = latest_that_goes_on(visitor_of(options), stop);
  if (!latest.record) {
    return latest.passed_over.empty()
               ? "there is no unfinished match to resume; start one with `ttt`"
               : "there is no match to resume: " + latest.passed_over.front().message;
  }
  std::error_code ignored;
  const auto played =
      std::chrono::file_clock::to_sys(std::filesystem::last_write_time(latest.path, ignored));
  return Resumable{{latest.record->match, latest.record->heading.room,
                    std::chrono::time_point_cast<std::chrono::system_clock::duration>(played)},
                   latest.path,
                   damage_warnings(latest, options)};
}

Setup resumed(const Resumable& match) {
  Setup setup = match.file ? resume_file(*match.file) : Setup{begin(match.saved.match)};
  setup.way_back = "ttt resume";
  setup.warnings = match.warnings;
  return setup;
}

Options rehosting(const Resumable& match, const Options& options) {
  return {.plan = {.venue = view::Venue::Host,
                   .scheme = options.plan.scheme,
                   .room = match.saved.room.value(),
                   .own_name = match.saved.match.seats[host_mark].name},
          .file = match.file,
          .shared_account = options.shared_account};
}

}  // namespace ttt::app
