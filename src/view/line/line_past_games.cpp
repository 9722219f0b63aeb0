// A member's past games in line mode. Each command from the lobby opens the list, does there what
// the keys would do in full screen, and goes back.

#include <utility>

#include "ttt/view/line/line_mode.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/ladder.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::view {
namespace {

/// More would take too long to listen to. A number after `history` lists from there.
constexpr std::size_t past_games_at_a_time = 20;

std::string past_game_line(const PastMatch& past) {
  return text::format("{}, {}", summary_of(past),
                      age_text(std::chrono::system_clock::now() - past.played));
}

std::string past_games_lines(const std::vector<PastMatch>& matches, std::size_t first,
                             const Progress& progress) {
  const std::size_t end = std::min(matches.size(), first + past_games_at_a_time);
  std::string lines;
  for (std::size_t at = first; at < end; ++at) {
    lines += text::format("{}. {}.\n", at + 1, past_game_line(matches[at]));
  }
  lines += end < matches.size() ? text::format("For older ones, type history {}.\n", end + 1) : "";
  for (const std::string& line : ladder_lines(progress, std::nullopt)) {
    lines += line + "\n";
  }
  return lines + (matches.empty()
                      ? "No match has been saved yet.\n"
                      : "Type replay, continue or delete, and then one of those numbers.\n");
}

}  // namespace

LineMode::Typed LineMode::read_in_past_games(const nav::Navigation& navigation,
                                             const nav::PastGames& games) {
  if (const std::string& problem = navigation.stack.back().problem; !problem.empty()) {
    say(text::as_sentence(problem) + "\n");
    return Intent::Back;
  }
  if (games.asks_to_delete) {
    return read_yes_or_no(text::format("Delete {}?", past_game_line(*selected_match(games))));
  }
  if (!games.has_all || !pending_) {
    return games.has_all ? Typed{Intent::Back} : std::nullopt;
  }
  const std::vector<PastMatch>& matches = games.matches.value();
  const std::size_t index =
      text::parse_number<std::size_t>(text::fold(pending_->operand)).value_or(0) - 1;
  if (index < matches.size() && index != games.selected) {
    return Select{index};
  }
  const std::string word = std::exchange(pending_, std::nullopt)->word;
  if (word == "history") {
    say(past_games_lines(matches, games.selected, navigation.progress));
  } else if (index >= matches.size()) {
    say(text::format("Type {} and then one of the numbers that history lists.\n", word));
  } else if (!matches[index].match && word != "delete") {
    say("That record is damaged, and can only be deleted.\n");
  } else if (word == "replay") {
    return Select{index, true};
  } else if (matches[index].in_play || (word == "continue" && !matches[index].goes_on)) {
    say(matches[index].in_play ? "That match is in play.\n" : "That match is over.\n");
  } else {
    return word == "delete" ? Intent::Delete : Intent::Continue;
  }
  return Intent::Back;
}

LineMode::Typed LineMode::replay(const nav::Studying& studying) {
  if (studying.wanted) {
    return std::nullopt;
  }
  const Match& match = studying.study.value().game.match;
  say(replayed_text(match, scheme_for(match.terms.rules, studying.asked.scheme), grid_));
  return round_number(match) < studying.round_count ? Intent::NextRound : Intent::Back;
}

}  // namespace ttt::view
