#include "commands/commands.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>

#include "match/saved.hpp"
#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/exchange/written_game.hpp"
#include "ttt/record/history.hpp"
#include "ttt/record/store.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/output.hpp"
#include "ttt/view/wording/ladder.hpp"
#include "ttt/view/wording/places.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::app {
namespace {

/// The user's own matches, and after them all that were played in their club.
std::vector<PastMatch> all_matches() {
  namespace fs = std::filesystem;
  std::vector<PastMatch> matches = record::past_matches(record::state_folder());
  const fs::path club = record::club_folder();
  std::error_code no_club;
  std::set<fs::path> folders{fs::directory_iterator{club / record::club_members_folder, no_club},
                             {}};
  folders.insert(club / record::club_matches_folder);
  for (const fs::path& folder : club.empty() ? std::set<fs::path>{} : folders) {
    // A member's folder has only a link to a match against another.
    std::ranges::copy_if(record::past_matches(folder), std::back_inserter(matches),
                         [](const PastMatch& past) { return !is_symlink(past.file); });
  }
  return matches;
}

}  // namespace

void print_history() {
  const std::vector<PastMatch> matches = all_matches();
  std::string text = matches.empty() ? "No match has been saved yet. Play one with: ttt\n" : "";
  for (const PastMatch& past : matches) {
    text += text::format("{}  {}  {}\n", view::date_text(past.played), view::summary_of(past),
                         text::shell_word(past.file.string()));
  }
  const std::vector<std::string> ladders =
      view::ladder_lines(update_progress({.news = Progress{}}, {}).progress, std::nullopt);
  text += ladders.empty() ? "" : "\n" + text::join(ladders, "\n") + "\n";
  const std::vector<view::Total> totals = view::total_lines(totals_of(matches));
  text += totals.empty() ? "" : "\nRounds in all:\n";
  for (const view::Total& total : totals) {
    text += text::format("{}: {}.\n", total.sides, total.figures);
  }
  view::print(text);
}

std::filesystem::path file_to_replay(const CommandLine& command) {
  const auto file = command.settings.request.file ? command.settings.request.file
                                                  : record::latest_readable(record::state_folder());
  if (!file) {
    throw std::runtime_error{"there is no saved match to replay; play one with `ttt`"};
  }
  or_throw(record::past_round(*file, command.round.value_or(1)));
  return *file;
}

Imported game_given(const CommandLine& command) {
  if (command.game) {
    return *command.game;
  }
  const MatchRequest& request = command.settings.request;
  const PastRound past =
      or_throw(record::past_round(request.file.value(), command.round.value_or(1)));
  return {past.match, menu_scheme(past.match.terms.rules, request.scheme), "", past.tree};
}

void print_export(const CommandLine& command) {
  const Imported game = game_given(command);
  const Match& match = game.match;
  if (!match.terms.rules.is_five_in_a_row()) {
    throw std::runtime_error{"only five in a row can be exported, and this match is " +
                             game_name(match.terms.rules)};
  }
  if (match.round.opening().move_count() > 0 && command.export_format == "psq") {
    throw std::runtime_error{
        "this round starts from a position, and a .psq holds only moves; export it as sgf"};
  }
  // Its bytes are UTF-8 whatever the locale, as the file says.
  if (!os::write_all(STDOUT_FILENO,
                     command.export_format == "sgf" ? to_sgf(match, game.tree) : to_psq(match))) {
    os::fail("write the round");
  }
}

void print_replay(const CommandLine& command) {
  const char* gap = "";
  record::for_each_round(
      or_throw(record::look_at(command.settings.request.file.value(), {})),
      [&](const Match& match) {
        if (command.round.value_or(round_number(match)) == round_number(match)) {
          view::print(std::exchange(gap, "\n") +
                      view::replayed_text(
                          match, scheme_for(match.terms.rules, command.settings.request.scheme),
                          command.grid));
        }
      });
}

}  // namespace ttt::app
