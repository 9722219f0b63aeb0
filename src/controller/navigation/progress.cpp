// When progress is read and added to, and what a match adds.

#include "navigation/handlers.hpp"

namespace ttt::nav {

UpdateProgress progress_update(const Navigation& navigation) {
  const Settings& settings = navigation.settings;
  return {settings.preferences.member_folder,
          settings.preferences.saves ? std::optional{navigation.unsaved} : std::nullopt};
}

void keep_progress(Transition& next, const Progress& news) {
  merge(next.navigation.progress, news);
  merge(next.navigation.unsaved, news);
  next.effects.emplace_back(progress_update(next.navigation));
}

void note_move(Transition& next, const Playing& playing, const Match& match) {
  const Progress& known = next.navigation.progress;
  const Rules& rules = match.terms.rules;
  Progress news;
  if (next.navigation.full_screen && !next.navigation.settings.preferences.is_confined &&
      serves(playing.scheme, rules) && scheme_last_used(known, rules) != playing.scheme) {
    (is_large(rules) ? news.large_scheme : news.small_scheme) = playing.scheme;
  }
  if (const auto step = step_climbed(match); step && !known.ladder.contains(*step)) {
    news.ladder.insert(*step);
  }
  if (news != Progress{}) {
    keep_progress(next, news);
  }
}

void handle(Transition& next, const FoundProgress& found) {
  Navigation& navigation = next.navigation;
  const Progress& news = navigation.unsaved;
  // Only the file can tell that it is a first, and the round that made it is the one on the screen.
  const auto* playing = at<Playing>(navigation);
  if (const auto step = playing != nullptr ? step_climbed(playing->state.match) : std::nullopt;
      step && news.ladder.contains(*step) && !found.progress.ladder.contains(*step)) {
    next.effects.emplace_back(Climbed{*step});
  }
  if (found.failure && has_achievements(news) && navigation.settings.preferences.saves &&
      (playing != nullptr || at<Puzzles>(navigation) != nullptr) &&
      !std::exchange(navigation.has_warned_of_progress, true)) {
    next.effects.emplace_back(Warning{"your progress is not being saved: " + *found.failure});
  }
  merge(navigation.progress, found.progress);
  merge(navigation.progress, news);
  navigation.has_progress = true;
  if (!found.failure && navigation.settings.preferences.saves) {
    navigation.unsaved = {};
  }
  if (auto* puzzles = at<Puzzles>(navigation); puzzles != nullptr && !puzzles->has_begun) {
    begin_run(navigation, *puzzles);
  }
}

std::optional<Scheme> usual_scheme(const Navigation& navigation, const Rules& rules) {
  return navigation.full_screen ? scheme_last_used(navigation.progress, rules) : std::nullopt;
}

}  // namespace ttt::nav
