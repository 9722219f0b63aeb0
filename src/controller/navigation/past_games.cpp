// The saved matches, and their totals.

#include "navigation/handlers.hpp"

namespace ttt::nav {

const PastMatch* selected_match(const PastGames& games) {
  return games.matches && !games.matches->empty() ? &games.matches->at(games.selected) : nullptr;
}

void handle(Transition& next, const FoundHistory& found) {
  if (auto* games = at<PastGames>(next.navigation)) {
    games->has_all = games->matches || found.matches.size() < PastGames::first_page;
    games->matches = found.matches;
  }
}

void select(Transition& next, PastGames& games, Select row) {
  games.selected = row.index;
  games.asks_to_delete = false;
  if (row.opens) {
    MatchRequest asked = for_next_match(next.navigation.settings).request;
    asked.file = games.matches.value().at(row.index).file;
    open(next, Studying{asked, 1});
  }
}

void obey(Transition& next, PastGames& games, Intent intent) {
  const auto& way_back = next.navigation.way_back;
  const PastMatch* past = selected_match(games);
  const bool is_free = past != nullptr && !past->in_play;
  if (std::exchange(games.asks_to_delete, false) && intent == Intent::Yes && is_free) {
    next.effects.emplace_back(Delete{past->file, way_back ? way_back->file : std::nullopt});
  } else if (intent == Intent::Delete) {
    games.asks_to_delete = is_free;
  } else if (intent == Intent::Continue && is_free && past->goes_on) {
    resume(next, {past->match.value(), past->room, past->played, past->file});
  } else if (intent == Intent::Totals && past != nullptr) {
    open(next, TotalsList{totals_of(games.matches.value())});
  }
}

void handle(Transition& next, const Deleted& deleted) {
  Navigation& navigation = next.navigation;
  if (auto* games = at<PastGames>(navigation)) {
    std::vector<PastMatch>& matches = games->matches.value();
    matches.erase(matches.begin() + static_cast<std::ptrdiff_t>(games->selected));
    games->selected = std::min(games->selected, std::max<std::size_t>(matches.size(), 1) - 1);
  }
  if (deleted.was_last_played) {
    navigation.way_back.reset();
    navigation.waiting.reset();
  }
}

}  // namespace ttt::nav
