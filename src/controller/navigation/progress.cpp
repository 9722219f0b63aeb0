// When progress is read and added to, and what a match adds.

#include "controller/navigation/handlers.hpp"

namespace ttt::nav {
namespace {

/// A round that began from given moves, or was played at another level, shows nothing of this one.
std::optional<LadderStep> step_climbed(const Playing& playing, const Match& match) {
  const bool began_empty = !playing.asked.plan.opening || round_number(match) > 1;
  if (!match.round.is_over() || !began_empty || match.earlier_wins_running < 0) {
    return std::nullopt;
  }
  Score round;
  const auto winner = match.round.winner();
  ++(winner ? round.wins[*winner] : round.draws);
  return ladder_step(match, match.computer.level, round);
}

}  // namespace

UpdateProgress progress_update(const Navigation& navigation) {
  const Options& options = navigation.options;
  return {visitor_of(options),
          options.plan.save ? std::optional{navigation.unsaved} : std::nullopt};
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
  if (next.navigation.full_screen && !is_confined(playing.asked) && serves(playing.scheme, rules) &&
      scheme_last_used(known, rules) != playing.scheme) {
    (is_large(rules) ? news.large_scheme : news.small_scheme) = playing.scheme;
  }
  if (const auto step = step_climbed(playing, match);
      step && std::ranges::count(known.ladder, *step) == 0) {
    news.ladder.push_back(*step);
  }
  if (news != Progress{}) {
    keep_progress(next, news);
  }
}

void take_in(Transition& next, const FoundProgress& found) {
  Navigation& navigation = next.navigation;
  const Progress& news = navigation.unsaved;
  // Only the file can tell that it is a first, and the round that made it is the one on the screen.
  const auto* playing = at<Playing>(navigation);
  if (const auto step =
          playing != nullptr ? step_climbed(*playing, playing->state.match) : std::nullopt;
      step && std::ranges::count(news.ladder, *step) > 0 &&
      std::ranges::count(found.progress.ladder, *step) == 0) {
    next.effects.emplace_back(Climbed{*step});
  }
  const bool matters = !news.days.empty() || !news.practised.empty() || !news.ladder.empty();
  if (found.failure && matters && navigation.options.plan.save &&
      (playing != nullptr || at<Puzzles>(navigation) != nullptr) &&
      !std::exchange(navigation.has_warned_of_progress, true)) {
    next.effects.emplace_back(Warning{"your progress is not being saved: " + *found.failure});
  }
  merge(navigation.progress, found.progress);
  merge(navigation.progress, news);
  navigation.has_progress = true;
  if (!found.failure && navigation.options.plan.save) {
    navigation.unsaved = {};
  }
}

std::optional<Scheme> usual_scheme(const Navigation& navigation, const Rules& rules) {
  return navigation.full_screen ? scheme_last_used(navigation.progress, rules) : std::nullopt;
}

}  // namespace ttt::nav
