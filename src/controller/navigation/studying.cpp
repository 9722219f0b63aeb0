// The ways into the study board, and out of it.

#include "controller/navigation/handlers.hpp"

namespace ttt::nav {

const Study* study_at(const Navigation& navigation) {
  const auto* studying = at<Studying>(navigation);
  const auto* playing = at<Playing>(navigation);
  if (studying != nullptr && studying->study) {
    return &*studying->study;
  }
  return playing != nullptr && playing->study ? &*playing->study : nullptr;
}

Study study_of(const Match& match, const Options& options) {
  const auto person = person_against_computer(match);
  return begin_study(match, {person != Mark::O, person != Mark::X},
                     view::menu_scheme(match.terms.rules, options.plan.scheme));
}

bool handle_study(Transition& next, Study& study, const Input& input) {
  const Options& options = next.navigation.options;
  if (const auto* event = std::get_if<StudyEvent>(&input)) {
    study = update(std::move(study), *event);
  } else if (const auto* notice = std::get_if<Notice>(&input)) {
    study.refused.reset();
    study.notice = notice->text;
  } else if (const auto* pasted = std::get_if<Pasted>(&input)) {
    const Terms terms{study.board().rules()};
    const auto scheme = terms.rules == Rules{} ? options.plan.scheme : study.scheme;
    next.effects.emplace_back(
        Import{pasted->text, {.task = Task::Study, .plan = {.terms = terms, .scheme = scheme}}});
  } else if (const auto* imported = std::get_if<Imported>(&input)) {
    study = begin_study(imported->match, {true, true}, imported->scheme);
  } else if (is(input, Intent::Save) && !options.shared_account) {
    next.effects.emplace_back(SaveGame{study.line().match});
  } else {
    return false;
  }
  return true;
}

void handle(Transition& next, Studying& studying, const Input& input) {
  if (const auto* round = std::get_if<PastRound>(&input)) {
    studying = {studying.asked, std::nullopt, round->round_count,
                study_of(round->match, studying.asked)};
  } else if (!studying.study || handle_study(next, *studying.study, input)) {
    studying.round_count = std::holds_alternative<Imported>(input) ? 1 : studying.round_count;
  } else if (is(input, Intent::NextRound) || is(input, Intent::PreviousRound)) {
    const int number =
        round_number(studying.study->game.match) + (is(input, Intent::NextRound) ? 1 : -1);
    const bool exists = studying.round_count > 1 && number >= 1 && number <= studying.round_count;
    studying.wanted = exists ? number : studying.wanted;
  } else if (is(input, Intent::PlayOn) && !studying.study->board().is_over()) {
    open_match(next, playing_on(*studying.study, studying.asked));
  }
}

}  // namespace ttt::nav
