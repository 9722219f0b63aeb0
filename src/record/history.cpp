#include "ttt/record/history.hpp"

#include <iterator>

#include "ttt/record/joined.hpp"

namespace ttt::record {
namespace {

/// The automatic records together with the copies of the matches that were joined, newest first.
std::vector<Entry> listed_in(const std::filesystem::path& folder, std::size_t count) {
  std::vector<Entry> entries;
  std::ranges::merge(latest_entries(folder, count), latest_entries(folder / joined_folder, count),
                     std::back_inserter(entries), std::greater{});
  entries.resize(std::min(entries.size(), count));
  return entries;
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
  for_each_round(record, [&](const Match& match) {
    const auto winner = match.round.winner();
    Score& total = scores[match.round_level];
    (winner ? total.wins[*winner] : total.draws) += match.round.is_over() ? 1 : 0;
  });
  return scores;
}

/// A list needs to know only how a round stands. Thousands of whole ones would fill the memory.
Round last_step_of(const Round& round) {
  if (round.steps().empty()) {
    return round;
  }
  Round last{round.board_before(round.steps().size() - 1)};
  last.add(round.steps().back());
  return last;
}

PastMatch past_match(const Entry& entry, const std::stop_token& stop) {
  PastMatch past{.file = entry.path, .played = entry.played, .in_play = is_in_play(entry.path)};
  if (auto record = look_at(past.file, stop)) {
    // A member is done with a finished match, even if the opponent is still looking at it.
    past.in_play = past.in_play && (is_unfinished(record->match) || !is_symlink(past.file));
    past.room = record->heading.room;
    past.goes_on = goes_on(*record) && past.file.parent_path().filename() != joined_folder;
    past.by_level = has_computer(record->match) ? scores_by_level(*record) : past.by_level;
    past.match = (*std::move(record)).match;
    past.match->round = last_step_of(past.match->round);
  }
  return past;
}

}  // namespace

std::vector<PastMatch> past_matches(const std::filesystem::path& folder, std::size_t count,
                                    const std::stop_token& stop) {
  std::vector<PastMatch> matches;
  for (const Entry& entry : listed_in(folder, count)) {
    if (stop.stop_requested()) {
      break;
    }
    matches.push_back(past_match(entry, stop));
  }
  return matches;
}

std::optional<PastMatch> match_to_give_up(const std::filesystem::path& folder, std::size_t quota) {
  const std::vector<Entry> own = listed_in(folder, all_entries);
  std::optional<PastMatch> oldest;
  for (auto entry = own.rbegin(); own.size() >= quota && entry != own.rend(); ++entry) {
    const PastMatch past = past_match(*entry, {});
    if (!past.in_play && !(past.match && is_unfinished(*past.match))) {
      return past;
    }
    oldest = oldest || past.in_play ? oldest : past;
  }
  return oldest;
}

std::set<LadderStep> ladder_in_records(const std::filesystem::path& folder,
                                       const std::stop_token& stop) {
  std::set<LadderStep> ladder;
  const auto add_steps = [&](const Record& record) {
    Match match = record.heading.opening;
    for_each_action(record, [&](const Action& action) {
      advance(match, action);
      if (const auto step = step_climbed(match)) {
        ladder.insert(*step);
      }
    });
  };
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
    const bool is_record = entry.path().extension() == record_suffix && !stop.stop_requested();
    if (const auto start = is_record ? peek_at_start(entry) : std::nullopt;
        start && person_against_computer(start->match)) {
      if (const auto record = look_at(entry, stop)) {
        add_steps(*record);
      }
    }
  }
  return ladder;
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
  PastRound found{record.match, 0, number == 1 ? record.heading.tree : MoveTree{}};
  for_each_round(record, [&](const Match& match) {
    if (++found.round_count == number) {
      found.match = match;
    }
  });
  if (number > found.round_count) {
    return text::format("the match has no round {}; its last is {}", number, found.round_count);
  }
  return found;
}

Result<PastRound, std::string> past_round(const std::filesystem::path& file, int number) {
  const auto record = look_at(file, {});
  return record ? round_of(*record, number) : record.error().message;
}

std::optional<std::filesystem::path> latest_readable(const std::filesystem::path& folder) {
  for (const Entry& entry : listed_in(folder, all_entries)) {
    if (look_at(entry.path)) {
      return entry.path;
    }
  }
  return std::nullopt;
}

}  // namespace ttt::record
