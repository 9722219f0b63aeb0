// The ways into the study board, and out of it.

#include "navigation/handlers.hpp"

namespace ttt::nav {
namespace {

/// Against the computer, it is the person's moves that are studied.
Study study_of(const Match& match, std::optional<Scheme> scheme, const MoveTree& tree) {
  const auto person = person_against_computer(match);
  return begin_study(match, {person != Mark::O, person != Mark::X},
                     menu_scheme(match.terms.rules, scheme), tree);
}

Transition start_above_home(const Settings& settings, Studying studying) {
  return {{.settings = for_next_match(settings),
           .full_screen = true,
           .stack = {{Home{}}, {std::move(studying)}}}};
}

}  // namespace

Transition start_study(const Settings& settings, const Imported& game) {
  Study study = study_of(game.match, game.scheme, game.tree);
  study.notice = game.remark;
  return start_above_home(settings, {.asked = settings.request, .study = std::move(study)});
}

Transition start_replay(const Settings& settings, int round) {
  return start_above_home(settings, {settings.request, round});
}

void handle(Transition& next, const PastRound& round) {
  if (auto* studying = at<Studying>(next.navigation)) {
    *studying = {studying->asked, std::nullopt, round.round_count,
                 study_of(round.match, studying->asked.scheme, round.tree)};
  }
}

void handle(Transition& next, const ShowPosition& shown) {
  if (Study* study = study_at(next.navigation)) {
    show_position(*study, shown.moves);
  }
}

void handle(Transition& next, const Judgement& judgement) {
  if (Study* study = study_at(next.navigation)) {
    take(*study, judgement);
  }
}

/// A list of moves is read as the game that is on the board, unless it shows itself to be another.
void handle(Transition& next, const Pasted& pasted) {
  if (const Study* study = study_at(next.navigation)) {
    const Terms terms{study->board().rules()};
    const auto scheme =
        terms.rules == Rules{} ? next.navigation.settings.preferences.scheme : study->scheme;
    next.effects.emplace_back(Import{pasted.text, {.terms = terms, .scheme = scheme}});
  }
}

void handle(Transition& next, const Imported& game) {
  if (Study* study = study_at(next.navigation)) {
    *study = begin_study(game.match, {true, true}, menu_scheme(game.match.terms.rules, game.scheme),
                         game.tree);
    study->notice = game.remark;
  }
  if (auto* studying = at<Studying>(next.navigation)) {
    studying->round_count = 1;
  }
}

void obey(Transition& next, Study& study, Intent intent) {
  if (intent == Intent::BetterMove) {
    try_better_move(study);
  } else if (intent == Intent::BackToGame) {
    back_to_game(study);
  } else if (intent == Intent::OtherLine) {
    switch_line(study);
  } else if (intent == Intent::Delete) {
    delete_line(study);
  } else if (intent == Intent::Save && !next.navigation.settings.preferences.shared_account) {
    next.effects.emplace_back(SaveGame{study.game.match, study.tree});
  }
}

void obey(Transition& next, Studying& studying, Intent intent) {
  if (!studying.study) {
    return;
  }
  Study& study = *studying.study;
  if (intent == Intent::NextRound || intent == Intent::PreviousRound) {
    const int number = round_number(study.game.match) + (intent == Intent::NextRound ? 1 : -1);
    const bool exists = studying.round_count > 1 && number >= 1 && number <= studying.round_count;
    studying.wanted = exists ? number : studying.wanted;
  } else if (const auto move = move_to_retry(study); move && intent == Intent::TryAgain) {
    show_position(study, *move);
    obey(next, studying, Intent::PlayOn);
  } else if (intent == Intent::PlayOn && !study.board().is_over()) {
    open_match(next, playing_on(study, {next.navigation.settings.preferences, studying.asked}));
  } else {
    obey(next, study, intent);
  }
}

}  // namespace ttt::nav
