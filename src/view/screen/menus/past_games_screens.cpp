// The list of saved matches, and their totals.

#include "screen/screen.hpp"
#include "ttt/view/wording/ladder.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::view {
namespace {

MenuItem item_for(const PastMatch& past, std::chrono::system_clock::time_point now) {
  MenuItem item{
      .label = "A damaged record", .needs_detail = true, .note = age_text(now - past.played)};
  if (const auto& match = past.match) {
    item.label = headline_of(with_fitted_names(*match, 10));
    item.detail = game_name(match->terms.rules);
    if (!past.by_level.empty()) {
      const Level lowest = past.by_level.begin()->first;
      const Level highest = past.by_level.rbegin()->first;
      item.detail += lowest == highest
                         ? ", level " + level_name(lowest)
                         : text::format(", levels {}-{}", number_of(lowest), number_of(highest));
    }
  }
  item.note = past.in_play ? "in play" : item.note;
  return item;
}

Menu list_of(const nav::PastGames& games, const Progress& progress) {
  const std::vector<PastMatch>& matches = games.matches.value();
  Menu menu{.title = "Past games",
            .selected = games.selected,
            .label_width = 36,
            .detail_width = 38,
            .narrow_width = 44};
  const auto now = std::chrono::system_clock::now();
  // Of thousands of rows, only those that can be in sight are worth wording for each frame.
  constexpr std::size_t reach = nav::PastGames::first_page;
  menu.items.resize(matches.size());
  for (std::size_t row = games.selected - std::min(games.selected, reach);
       row < std::min(matches.size(), games.selected + reach); ++row) {
    menu.items[row] = item_for(matches[row], now);
  }
  const auto& match = matches.at(games.selected).match;
  const auto person = match ? person_against_computer(*match) : std::nullopt;
  menu.footer =
      ladder_lines(progress, person ? std::optional{match->seats[*person].name} : std::nullopt);
  menu.footer.resize(std::min(menu.footer.size(), reach));
  return menu;
}

}  // namespace

Screen screen_of(const nav::PastGames& games, const Context& context) {
  const Progress& progress = context.navigation.progress;
  const std::string help =
      "The saved matches, with the latest first. Under them are the levels that each player has "
      "beaten, which `ttt history` lists in full.";
  const PastMatch* past = selected_match(games);
  if (past == nullptr) {
    const std::string none = "No match has been saved yet. Play one, and it will be here.\n\n" +
                             text::join(ladder_lines(progress, std::nullopt), "\n");
    return notice_screen({"Past games", help},
                         games.matches ? none : "Reading the saved matches...");
  }
  Menu menu = list_of(games, progress);
  if (games.asks_to_delete) {
    menu.message = "Delete this match for good? (y/N)";
    Screen question = menu_screen(std::move(menu), help, {}, context);
    question.controls = {{"y", "delete", 0, "Delete the match.", Intent::Yes},
                         {"n", "keep", 0, "Keep it, as does any other key."},
                         {"?", "help"}};
    question.press = [](const Key&, Size) { return Intent::No; };
    question.has_own_exits = true;
    return question;
  }
  Controls controls{{"Enter", "study", 0, "Go through the match on the study board."}};
  if (past->goes_on && !past->in_play) {
    controls.push_back({"c", "continue", 1, "Go on with the match.", Intent::Continue});
  }
  if (!past->in_play) {
    controls.push_back({"d", "delete", 4, "Delete the match, after a question.", Intent::Delete});
  }
  controls.push_back({"+", "totals", 3, "Count the rounds of all matches.", Intent::Totals});
  controls.push_back({"t", "", 0, "Count the rounds of all matches.", Intent::Totals});
  return menu_screen(std::move(menu), help, std::move(controls), context);
}

Screen screen_of(const nav::TotalsList& list, const Context& context) {
  Menu menu{.title = "Rounds in all", .selected = list.selected, .label_width = 34};
  const std::string help =
      "For each pair of names, whoever had which mark, and for each name against each level.";
  for (const Total& total : total_lines(list.totals)) {
    menu.items.push_back({total.sides, total.figures, true});
  }
  return menu.items.empty() ? notice_screen({menu.title, help}, "No match has had two players yet.")
                            : menu_screen(std::move(menu), help, {}, context);
}

}  // namespace ttt::view
