// The saved matches, and their totals.

#include "controller/navigation/handlers.hpp"

namespace ttt::nav {
namespace {

void forget(Navigation& navigation, PastGames& games, Deleted deleted) {
  std::vector<PastMatch>& matches = games.matches.value();
  matches.erase(matches.begin() + static_cast<std::ptrdiff_t>(games.selected));
  games.selected = std::min(games.selected, std::max<std::size_t>(matches.size(), 1) - 1);
  if (deleted.was_last_played) {
    navigation.way_back.reset();
    navigation.waiting.reset();
  }
}

}  // namespace

const PastMatch* selected_match(const PastGames& games) {
  return games.matches && !games.matches->empty() ? &games.matches->at(games.selected) : nullptr;
}

void handle(Transition& next, PastGames& games, const Input& input) {
  Navigation& navigation = next.navigation;
  const PastMatch* past = selected_match(games);
  const bool is_free = past != nullptr && !past->in_play;
  if (std::exchange(games.asks_to_delete, false) && is(input, Intent::Yes) && is_free) {
    next.effects.emplace_back(
        Delete{past->file, navigation.way_back ? navigation.way_back->file : std::nullopt});
  } else if (is(input, Intent::Delete)) {
    games.asks_to_delete = is_free;
  } else if (is(input, Intent::Continue) && is_free && past->goes_on) {
    resume(next, {past->match.value(), past->room, past->played, past->file});
  } else if (is(input, Intent::Totals) && past != nullptr) {
    open(next, TotalsList{totals_of(games.matches.value())});
  } else {
    visit_cases(
        input, [&](const std::vector<PastMatch>& matches) { games.matches = matches; },
        [&](Deleted deleted) { forget(navigation, games, deleted); },
        [&](const Failed& failed) {
          navigation.stack.back().problem = failed.cause;
          navigation.has_progress = true;
          games.matches = games.matches.value_or(std::vector<PastMatch>{});
        },
        [&](Select select) {
          games.selected = select.index;
          if (select.opens) {
            Options asked = lasting(navigation.options);
            asked.file = games.matches.value().at(select.index).file;
            open(next, Studying{asked, 1});
          }
        },
        ignore_others);
  }
}

void handle(Transition& /*next*/, TotalsList& list, const Input& input) {
  if (const auto* select = std::get_if<Select>(&input)) {
    list.selected = select->index;
  }
}

}  // namespace ttt::nav
