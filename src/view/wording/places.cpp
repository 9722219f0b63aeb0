#include "ttt/view/wording/places.hpp"

#include <array>
#include <ctime>
#include <iterator>
#include <utility>

#include "ttt/model/exchange/position_text.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::string figures_of(const PerMark<std::string>& names, const Score& total) {
  return text::format("{} {}, {} {}, draws {}", names.x, total.wins.x, names.o, total.wins.o,
                      total.draws);
}

}  // namespace

std::string date_text(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

std::string age_text(std::chrono::system_clock::duration age) {
  using namespace std::chrono;
  constexpr std::array<std::pair<seconds, const char*>, 5> units{{{years{1}, "year"},
                                                                  {months{1}, "month"},
                                                                  {days{1}, "day"},
                                                                  {hours{1}, "hour"},
                                                                  {minutes{1}, "minute"}}};
  for (const auto& [unit, name] : units) {
    if (const auto count = age / unit; count > 0) {
      return text::format("{} {}{}", count, name, count == 1 ? " ago" : "s ago");
    }
  }
  return age > -minutes{1} ? "just now" : "date unknown";
}

std::string tally(const Match& match) {
  const PerMark<int> wins = score(match).wins;
  return text::format("{} {}-{} {}", name_of(match, Mark::X), wins.x, wins.o,
                      name_of(match, Mark::O));
}

std::string headline_of(const Match& match) {
  const Score total = score(match);
  const Mark leader = total.wins.x >= total.wins.o ? Mark::X : Mark::O;
  const std::string& first = name_of(match, leader);
  const std::string& second = name_of(match, other(leader));
  const std::string figures = text::format("{}-{}", total.wins[leader], total.wins[other(leader)]);
  if (total.wins.x != total.wins.o) {
    return text::format("{}{}{} {}", first, is_unfinished(match) ? " leads " : " beat ", second,
                        figures);
  }
  if (is_unfinished(match)) {
    return text::format("{} v {}, {}", first, second,
                        total.wins.x > 0 ? "tied " + figures : "unfinished");
  }
  return text::format("{} and {} drew{}", first, second, total.wins.x > 0 ? " " + figures : "");
}

std::string summary_of(const PastMatch& past) {
  if (!past.match) {
    return "damaged";
  }
  const Match& match = *past.match;
  const Score total = score(match);
  std::string text = tally(match);
  std::vector<std::string> levels;
  std::ranges::transform(past.by_level, std::back_inserter(levels),
                         [](const auto& it) { return level_name(it.first); });
  text += levels.empty() ? "" : ", level " + text::join(levels, " and ");
  text += total.draws > 0 ? text::format(", {} drawn", total.draws) : "";
  text += ", " + game_name(match.terms.rules);
  return past.in_play ? text + ", in play" : text + (is_unfinished(match) ? ", unfinished" : "");
}

std::string quota_question(const PastMatch& oldest) {
  return text::format(
      "You have {} saved matches, which is all that a member may keep. Delete this one to make "
      "room, or say no and choose others under Past games. {}: {}. Delete it?",
      member_quota, date_text(oldest.played), summary_of(oldest));
}

std::vector<Total> total_lines(const Totals& counted) {
  std::vector<Total> totals;
  totals.reserve(counted.pairs.size() + counted.levels.size());
  for (const auto& [names, total] : counted.pairs) {
    totals.push_back({text::format("{} and {}", names.first, names.second),
                      figures_of({names.first, names.second}, total)});
  }
  for (const auto& [sides, total] : counted.levels) {
    totals.push_back({text::format("{} against level {}", sides.first, level_name(sides.second)),
                      figures_of({"won", "lost"}, total)});
  }
  return totals;
}

std::string ending_lines(const nav::LeftMatch& left) {
  const auto news = left.ending ? news_line(left.state, *left.ending) : std::nullopt;
  return news ? *news + "\n" + standing_lines(left.state.match) : "";
}

std::string unsaved_line(const nav::LeftMatch& left) {
  const int count = left.unsaved_moves;
  const std::string moves = count == 1 ? "move was" : text::format("{} moves were", count);
  return count == 0 ? "" : text::format("The last {} not saved.\n", moves);
}

std::string parting_lines(const nav::Navigation& navigation) {
  const auto& left = navigation.left;
  // Line mode has told the ending already, and so has the home screen.
  const bool is_news = navigation.full_screen && navigation.stack.empty() && left && left->ending;
  std::string lines = is_news ? whole_line(news_line(left->state, *left->ending)) : "";
  lines += left ? unsaved_line(*left) : "";
  const auto& way = navigation.way_back;
  const Preferences& preferences = navigation.settings.preferences;
  if (way && preferences.is_confined) {
    lines += "To resume the match, connect in the same way once its host is back.\n";
  } else if (way && preferences.visitor) {
    lines +=
        text::format("To resume the match, connect again as {}.\n", preferences.visitor->text());
  } else if (way) {
    lines += text::format("To resume the match: {}{}\n", way->command,
                          way->scheme ? " --input " + scheme_words[*way->scheme] : "");
  }
  return lines;
}

std::string study_command(const Round& round) {
  const Rules& rules = round.board().rules();
  const bool is_set_up = round.opening().move_count() > 0;
  const NamedGame* named = named_game(rules);
  std::string command = "ttt study";
  if (named == nullptr || named->word.empty()) {
    command += text::format("{} --win {}", is_set_up ? "" : " --size " + to_string(rules.size()),
                            rules.win_length());
  } else if (rules != Rules{}) {
    command += " --game " + named->word;
  }
  command += rules.rule() == Rule::Freestyle ? "" : " --rule " + rule_words[rules.rule()];
  // Five in a row can be set up with any number of each mark, so its position names the turn.
  const bool names_turn = is_set_up && rules.is_five_in_a_row();
  const Mark turn = round.opening().turn();
  const Mark opener = round.opening().move_count() % 2 == 0 ? turn : other(turn);
  command += opener == Mark::O && !names_turn ? " --start o" : "";
  const std::vector<Cell> moves = cells_of(round);
  const std::string list = in_order(moves, menu_scheme(rules, std::nullopt), rules);
  if (!is_set_up) {
    return text::format("{} --moves '{}'", command, list);
  }
  return command + " " +
         text::shell_word((names_turn ? position_with_turn : ttt::position_text)(round.opening()) +
                          (moves.empty() ? "" : " moves: " + list));
}

}  // namespace ttt::view
