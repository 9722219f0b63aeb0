#include "record/history.hpp"

#include "record/joined.hpp"
#include "ttt/record/store.hpp"

namespace ttt::record {
namespace {

bool is_joined(const std::filesystem::path& file) {
  return file.parent_path() == state_folder() / joined_folder;
}

/// The account's owner sees every visitor's matches, but not a guest's copy beside the host's.
bool is_listed_for(const std::optional<Name>& visitor, const std::filesystem::path& file) {
  if (!visitor && !is_joined(file)) {
    return true;
  }
  const auto start = peek_at_start(file);
  return visitor == (start ? start->heading.visitor : std::nullopt);
}

/// With the copies of the matches that were joined, newest first.
std::vector<std::filesystem::path> all_records(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  const auto time_of = [](const std::filesystem::path& file) {
    std::error_code ignored;
    return last_write_time(file, ignored);
  };
  std::ranges::merge(newest_first(folder), newest_first(folder / joined_folder),
                     std::back_inserter(files), std::greater{}, time_of, time_of);
  return files;
}

void for_each_action(const Record& record, const std::function<void(const Action&)>& visit) {
  for (std::string_view rest = record.history; !rest.empty();
       rest.remove_prefix(rest.find('\n') + 1)) {
    visit(*parse_action(rest.substr(0, rest.find('\n'))));
  }
}

std::map<Level, Score> scores_by_level(const Record& record) {
  if (record.history.find("level") == std::string::npos) {
    return {{record.match.computer.level, score(record.match)}};
  }
  std::map<Level, Score> scores;
  Level level = record.heading.opening.computer.level;
  Match match = record.heading.opening;
  const auto count_round = [&] {
    const auto winner = match.round.winner();
    Score& total = scores[level];
    (winner ? total.wins[*winner] : total.draws) += match.round.is_over() ? 1 : 0;
  };
  for_each_action(record, [&](const Action& action) {
    if (std::holds_alternative<NextRound>(action)) {
      count_round();
    }
    advance(match, action);
    level = match.round.is_over() ? level : match.computer.level;  // A change then is for the next.
  });
  count_round();
  return scores;
}

}  // namespace

std::vector<PastMatch> past_matches(const std::filesystem::path& folder,
                                    const std::optional<Name>& visitor,
                                    const std::stop_token& stop) {
  std::vector<PastMatch> matches;
  for (const std::filesystem::path& file : all_records(folder)) {
    const auto played = last_played(file);
    if (stop.stop_requested() || !played || !is_listed_for(visitor, file)) {
      continue;
    }
    PastMatch& past = matches.emplace_back(
        PastMatch{.file = file, .played = *played, .in_play = is_in_play(file)});
    if (auto record = look_at(file, stop)) {
      past.room = record->heading.room;
      past.goes_on = goes_on(*record) && !is_joined(file);
      past.by_level = has_computer(record->match) ? scores_by_level(*record) : past.by_level;
      past.match = (*std::move(record)).match;
    }
  }
  return matches;
}

std::vector<LadderStep> ladder_in_records(const std::filesystem::path& folder,
                                          const std::optional<Name>& visitor,
                                          const std::stop_token& stop) {
  Progress shown;
  const auto is_against_computer = [&](const Heading& heading) {
    return heading.visitor == visitor && person_against_computer(heading.opening);
  };
  const auto add_steps = [&](const Record& record) {
    for (const auto& [level, rounds] : scores_by_level(record)) {
      if (const auto step = ladder_step(record.match, level, rounds)) {
        merge(shown, {.ladder = {*step}});
      }
    }
  };
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
    const bool is_record = entry.path().extension() == record_suffix && !stop.stop_requested();
    if (const auto start = is_record ? peek_at_start(entry) : std::nullopt;
        start && is_against_computer(start->heading)) {
      if (const auto record = look_at(entry, stop)) {
        add_steps(*record);
      }
    }
  }
  return shown.ladder;
}

void for_each_round(const Record& record, const std::function<void(const Match&)>& visit) {
  Match match = record.heading.opening;
  for_each_action(record, [&](const Action& action) {
    if (std::holds_alternative<NextRound>(action)) {
      visit(match);
    }
    advance(match, action);
  });
  if (round_number(match) == 1 || !match.round.steps().empty()) {
    visit(match);
  }
}

Result<PastRound, std::string> round_of(const Record& record, int number) {
  PastRound found{record.match, 0};
  for_each_round(record, [&](const Match& match) {
    if (++found.round_count == number) {
      found.match = match;
    }
  });
  if (number > found.round_count) {
    return "the match has no round " + std::to_string(number) + "; its last is " +
           std::to_string(found.round_count);
  }
  return found;
}

Result<PastRound, std::string> past_round(const std::filesystem::path& file, int number) {
  const auto record = look_at(file, {});
  return record ? round_of(*record, number) : record.error().message;
}

std::optional<std::filesystem::path> latest_readable(const std::filesystem::path& folder) {
  for (const std::filesystem::path& file : all_records(folder)) {
    if (look_at(file, {})) {
      return file;
    }
  }
  return std::nullopt;
}

}  // namespace ttt::record
