#include "app/commands/commands.hpp"

#include <unistd.h>

#include <stdexcept>

#include "app/match/saved.hpp"
#include "model/exchange/written_game.hpp"
#include "record/history.hpp"
#include "ttt/record/store.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/printed_board.hpp"
#include "ttt/view/view.hpp"
#include "view/line/speech.hpp"
#include "view/wording/ladder.hpp"
#include "view/wording/places.hpp"
#include "view/wording/wording.hpp"

namespace ttt::app {
namespace {

std::string replayed_text(const Match& match, const Options& options) {
  const Round& round = match.round;
  const Scheme scheme = scheme_for(match.terms.rules, options.plan.scheme);
  std::string text = view::round_title(match) + ": " + view::goal(match.terms.rules) + ". " +
                     view::player(match, round.opening().turn()) + " opens.\n" +
                     view::moves_text(round, scheme);
  text += options.grid ? "\n" + view::printed_board(round.board(), scheme) + "\n" : "";
  text += round.resigned() ? view::step_line(match, round.steps().back(), scheme) + "\n" : "";
  return text + (round.is_over() ? view::standing_lines(match) : "The round is not finished.\n");
}

}  // namespace

void print_history() {
  const std::vector<PastMatch> matches = record::past_matches(record::state_folder(), std::nullopt);
  std::string text = matches.empty() ? "No match has been saved yet. Play one with: ttt\n" : "";
  for (const PastMatch& past : matches) {
    text += view::date_text(past.played) + "  " + view::summary_of(past) + "  " +
            text::shell_word(past.file.string()) + "\n";
  }
  const std::vector<std::string> ladders =
      view::ladder_lines(update_progress({.news = Progress{}}, {}).progress, std::nullopt);
  text += ladders.empty() ? "" : "\n" + text::join(ladders, "\n") + "\n";
  const std::vector<view::Total> totals = view::total_lines(totals_of(matches));
  text += totals.empty() ? "" : "\nRounds in all:\n";
  for (const view::Total& total : totals) {
    text += total.sides + ": " + total.figures + ".\n";
  }
  view::print(text);
}

std::filesystem::path file_to_replay(const Options& options) {
  const auto file = options.file ? options.file : record::latest_readable(record::state_folder());
  if (!file) {
    throw std::runtime_error{"there is no saved match to replay; play one with `ttt`"};
  }
  or_throw(record::past_round(*file, options.round.value_or(1)));
  return *file;
}

void print_export(const Options& options) {
  const Match match =
      or_throw(record::past_round(options.file.value(), options.round.value_or(1))).match;
  if (!is_five_in_a_row(match.terms.rules)) {
    throw std::runtime_error{"only five in a row can be exported, and this match is " +
                             game_name(match.terms.rules)};
  }
  // Its bytes are UTF-8 whatever the locale, as the file says.
  if (!os::write_all(STDOUT_FILENO,
                     options.export_format == "sgf" ? to_sgf(match) : to_psq(match))) {
    os::fail("write the round");
  }
}

void print_replay(const Options& options) {
  const char* gap = "";
  record::for_each_round(or_throw(record::look_at(options.file.value(), {})),
                         [&](const Match& match) {
                           if (options.round.value_or(round_number(match)) == round_number(match)) {
                             view::print(std::exchange(gap, "\n") + replayed_text(match, options));
                           }
                         });
}

}  // namespace ttt::app
