// The ways into a match at one keyboard, and what all the ways share.

#include <random>
#include <stdexcept>

#include "match/saved.hpp"
#include "room/room.hpp"
#include "ttt/controller/match/controller.hpp"

namespace ttt::app {
namespace {

Match match_for(const MatchRequest& request) {
  const auto seat = [&](Mark mark) {
    return Seat{seat_name(request, mark),
                request.computer[mark] ? Occupant::Computer : Occupant::Person};
  };
  Match match =
      start_match(request.terms, {seat(Mark::X), seat(Mark::O)}, {request.level, request.think});
  if (has_computer(match)) {
    match.computer.seed = request.seed ? *request.seed : std::random_device{}();
  }
  return match;
}

}  // namespace

Path records_folder(const MemberFolder& member) { return member.value_or(record::state_folder()); }

void give_opening(record::Record& record, const MatchRequest& request) {
  // A form may have changed the game or its opener since the moves were given.
  if (const auto& given = request.opening;
      given && given->board().rules() == request.terms.rules &&
      (given->opening().move_count() > 0 || given->opening() == record.match.round.opening())) {
    give_round(record, *given);
  }
}

Setup new_match(const Settings& settings) {
  const Preferences& preferences = settings.preferences;
  record::Record record{{match_for(settings.request)}};
  give_opening(record, settings.request);
  // A member who comes by `ssh -T` is a person behind a pipe.
  const bool saves_unasked = preferences.has_person || preferences.member_folder;
  return {.state = begin(record.match),
          .recorder = recorder_for(settings, record, saves_unasked),
          .way_back = settings.request.file ? "" : "ttt resume"};
}

Setup resume_file(const std::filesystem::path& file) {
  record::Loaded loaded = open_record(file);
  if (!has_both_players(loaded.record.match)) {
    throw std::runtime_error{
        text::format("nobody had joined the match in {}; reopen its room with `ttt host {}{}`",
                     file.string(), loaded.record.heading.room.value(),
                     name_option(loaded.record.match.seats[host_mark].name))};
  }
  return {.state = begin(std::move(loaded.record.match)),
          .recorder = record::Recorder{std::move(loaded.file)},
          .closed = loaded.record.closed};
}

std::vector<std::string> damage_warnings(const record::Latest& latest,
                                         const Preferences& preferences) {
  const auto damaged = std::ranges::find(latest.passed_over, false, &record::LoadError::in_play);
  if (damaged == latest.passed_over.end() || preferences.shared_account) {
    return {};
  }
  return {"a record was passed over: " + text::printable(damaged->message)};
}

record::Loaded open_record(const std::filesystem::path& file) {
  return or_throw(record::RecordFile::open(file));
}

record::Recorder recorder_for(const Settings& settings, const record::Record& so_far,
                              bool by_default) {
  if (settings.preferences.saves && settings.request.file) {
    return record::Recorder::to_file(*settings.request.file, so_far);
  }
  return settings.preferences.saves && by_default
             ? record::Recorder::automatic(records_folder(settings.preferences.member_folder),
                                           so_far)
             : record::Recorder{};
}

}  // namespace ttt::app
