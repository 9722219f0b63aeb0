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
  const auto played = record::last_played(latest.path).value_or(std::chrono::system_clock::now());
  return Resumable{{latest.record->match, latest.record->heading.room, played},
                   latest.path,
                   damage_warnings(latest, options)};
}

Resumable resumable_in(const std::filesystem::path& file) {
  const record::Record record = open_record(file).record;
  return {{record.match, record.heading.room}, file};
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
