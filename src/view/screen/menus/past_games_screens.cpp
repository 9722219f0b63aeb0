// The list of saved matches, and their totals.

#include "view/screen/screen.hpp"
#include "view/wording/places.hpp"

namespace ttt::view {

Screen screen_of(const nav::PastGames& games, const Context& context) {
  using nav::Intent;
  Menu menu{.title = "Past games", .selected = games.selected};
  const std::string help = "The saved matches, with the latest first.";
  const PastMatch* past = selected_match(games);
  if (past == nullptr) {
    const char* text = games.matches ? "No match has been saved yet. Play one, and it will be here."
                                     : "Reading the saved matches...";
    return notice_screen({menu.title, help}, text);
  }
  for (const PastMatch& each : games.matches.value()) {
    menu.items.push_back({date_text(each.played), summary_of(each), true});
  }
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
  std::vector<Control> controls{{"Enter", "study", 0, "Go through the match on the study board."}};
  if (past->goes_on && !past->in_play) {
    controls.push_back({"c", "continue", 1, "Go on with the match.", Intent::Continue});
  }
  if (!past->in_play) {
    controls.push_back({"d", "delete", 4, "Delete the match, after a question.", Intent::Delete});
  }
  controls.push_back({"t", "totals", 3, "Count the rounds of all matches.", Intent::Totals});
  return menu_screen(std::move(menu), help, std::move(controls), context);
}

Screen screen_of(const nav::TotalsList& list, const Context& context) {
  Menu menu{.title = "Rounds in all", .selected = list.selected};
  const std::string help =
      "For each pair of names, whoever had which mark, and for each name against each level.";
  for (const Total& total : total_lines(list.totals)) {
    menu.items.push_back({total.sides, total.figures, true});
  }
  return menu.items.empty() ? notice_screen({menu.title, help}, "No match has had two players yet.")
                            : menu_screen(std::move(menu), help, {}, context);
}

}  // namespace ttt::view
