// The ways into a match at one keyboard, and what all the ways share.

#include <random>
#include <stdexcept>

#include "app/match/saved.hpp"
#include "app/room/room.hpp"
#include "ttt/controller/controller.hpp"

namespace ttt::app {
namespace {

Match match_for(const view::Plan& plan) {
  const auto seat = [&](Mark mark) {
    return Seat{seat_name(plan, mark), plan.computer[mark] ? Occupant::Computer : Occupant::Person};
  };
  Match match = start_match(plan.terms, {seat(Mark::X), seat(Mark::O)}, {plan.level, plan.think});
  if (has_computer(match)) {
    match.computer.seed = plan.seed ? *plan.seed : std::random_device{}();
  }
  return match;
}

}  // namespace

Setup new_match(const Options& options, bool full_screen) {
  record::Record record{{.opening = match_for(options.plan), .visitor = visitor_of(options)}};
  const Round opening = options.plan.opening.value_or(Round{});
  if (opening.opening().move_count() > 0) {  // A record cannot hold a position that was set up.
    record.match.round = opening;
    return {.state = begin(record.match), .warnings = {"a match from a position is not saved"}};
  }
  if (opening.opening() == record.match.round.opening()) {  // A form may have changed the game.
    for (const Step& step : opening.moves()) {
      append(record, Move{step.by, step.cell.value()});
    }
  }
  return {.state = begin(record.match),
          .recorder = recorder_for(options, record, full_screen),
          .way_back = options.file ? "" : "ttt resume"};
}

Setup resume_file(const std::filesystem::path& file) {
  record::Loaded loaded = open_record(file);
  if (!has_both_players(loaded.record.match)) {
    throw std::runtime_error{"nobody had joined the match in " + file.string() +
                             "; reopen its room with `ttt host " +
                             loaded.record.heading.room.value() +
                             name_option(loaded.record.match.seats[host_mark].name) + "`"};
  }
  return {.state = begin(std::move(loaded.record.match)),
          .recorder = record::Recorder{std::move(loaded.file)},
          .closed = loaded.record.closed};
}

std::vector<std::string> damage_warnings(const record::Latest& latest, const Options& options) {
  const auto damaged = std::ranges::find(latest.passed_over, false, &record::LoadError::in_play);
  if (damaged == latest.passed_over.end() || options.shared_account) {
    return {};
  }
  return {"a record was passed over: " + text::printable(damaged->message)};
}

record::Loaded open_record(const std::filesystem::path& file) {
  return or_throw(record::RecordFile::open(file));
}

record::Recorder recorder_for(const Options& options, const record::Record& so_far,
                              bool by_default) {
  if (options.plan.save && options.file) {
    return record::Recorder::to_file(*options.file, so_far);
  }
  return options.plan.save && by_default
             ? record::Recorder::automatic(record::state_folder(), so_far)
             : record::Recorder{};
}

}  // namespace ttt::app
