#include "view/wording/places.hpp"

#include <array>
#include <ctime>
#include <utility>

#include "model/exchange/position_text.hpp"
#include "view/games/games.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::string figures_of(const PerMark<std::string>& names, const Score& total) {
  return names.x + " " + std::to_string(total.wins.x) + ", " + names.o + " " +
         std::to_string(total.wins.o) + ", draws " + std::to_string(total.draws);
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
      return std::to_string(count) + " " + name + (count == 1 ? " ago" : "s ago");
    }
  }
  return "just now";
}

std::string tally(const Match& match) {
  const PerMark<int> wins = score(match).wins;
  return name_of(match, Mark::X) + " " + std::to_string(wins.x) + "-" + std::to_string(wins.o) +
         " " + name_of(match, Mark::O);
}

std::string headline_of(const Match& match) {
  const Score total = score(match);
  const Mark leader = total.wins.x >= total.wins.o ? Mark::X : Mark::O;
  const std::string& first = name_of(match, leader);
  const std::string& second = name_of(match, other(leader));
  const std::string figures =
      std::to_string(total.wins[leader]) + "-" + std::to_string(total.wins[other(leader)]);
  if (total.wins.x != total.wins.o) {
    return first + (is_unfinished(match) ? " leads " : " beat ") + second + " " + figures;
  }
  if (is_unfinished(match)) {
    return first + " v " + second + ", " + (total.wins.x > 0 ? "tied " + figures : "unfinished");
  }
  return first + " and " + second + " drew" + (total.wins.x > 0 ? " " + figures : "");
}

std::string summary_of(const PastMatch& past) {
  if (!past.match) {
    return "damaged";
  }
  const Match& match = *past.match;
  const Score total = score(match);
  std::string text = tally(match);
  text += has_computer(match) ? " (" + level_title(match.computer.level) + ")" : "";
  text += total.draws > 0 ? ", " + std::to_string(total.draws) + " drawn" : "";
  text += ", " + game_name(match.terms.rules);
  return past.in_play ? text + ", in play" : text + (is_unfinished(match) ? ", unfinished" : "");
}

std::vector<Total> total_lines(const Totals& counted) {
  std::vector<Total> totals;
  totals.reserve(counted.pairs.size() + counted.levels.size());
  for (const auto& [names, total] : counted.pairs) {
    totals.push_back(
        {names.first + " and " + names.second, figures_of({names.first, names.second}, total)});
  }
  for (const auto& [sides, total] : counted.levels) {
    totals.push_back({sides.first + " against level " +
                          to_string(levels_by_rank.at(static_cast<std::size_t>(sides.second - 1))),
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
  const std::string moves = count == 1 ? "move was" : std::to_string(count) + " moves were";
  return count == 0 ? "" : "The last " + moves + " not saved.\n";
}

std::string parting_lines(const nav::Navigation& navigation) {
  const auto& left = navigation.left;
  // Line mode has told the ending already, and so has the home screen.
  const bool is_news = navigation.full_screen && navigation.stack.empty() && left && left->ending;
  std::string lines = is_news ? whole_line(news_line(left->state, *left->ending)) : "";
  lines += left ? unsaved_line(*left) : "";
  const auto& way = navigation.way_back;
  if (const auto visitor = visitor_of(navigation.options); way && visitor) {
    lines += "To resume the match, connect again and give the name " + visitor->text() + ".\n";
  } else if (way) {
    lines += "To resume the match: " + way->command +
             (way->scheme ? " --input " + scheme_words[*way->scheme] : "") + "\n";
  }
  return lines;
}

std::string study_command(const Round& round) {
  const Rules& rules = round.board().rules();
  const bool is_set_up = round.opening().move_count() > 0;
  const auto named = std::ranges::find(named_games(), rules, &NamedGame::rules);
  std::string command = "ttt study";
  if (named == named_games().end() || named->word.empty()) {
    command += (is_set_up ? "" : " --size " + to_string(rules.size())) + " --win " +
               std::to_string(rules.win_length());
  } else if (rules != Rules{}) {
    command += " --game " + named->word;
  }
  const Mark turn = round.opening().turn();
  command +=
      (round.opening().move_count() % 2 == 0 ? turn : other(turn)) == Mark::O ? " --start o" : "";
  std::vector<Cell> moves;
  for (const Step& step : round.moves()) {
    moves.push_back(step.cell.value());
  }
  return command + (is_set_up ? " " + text::shell_word(position_text(round.board()))
                              : " --moves '" +
                                    in_order(moves, menu_scheme(rules, std::nullopt), rules) + "'");
}

}  // namespace ttt::view
