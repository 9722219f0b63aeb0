#include "navigation/handlers.hpp"

namespace ttt::nav {
namespace {

using Phase = PuzzleRun::Phase;

void show_board(Transition& next, const Puzzles& puzzles) {
  const Rules& rules = puzzles.run.match.terms.rules;
  const auto usual = puzzles.run.course.seed ? std::nullopt : usual_scheme(next.navigation, rules);
  next.effects.emplace_back(
      NewBoard{menu_scheme(rules, puzzles.asked.scheme ? puzzles.asked.scheme : usual)});
}

/// Nothing is shown until it is remembered, as in a match.
void show_change(Transition& next, const PuzzleRun& run) {
  Progress all = next.navigation.progress;
  merge(all, run.news());
  if (all != next.navigation.progress) {
    keep_progress(next, run.news());
  }
  next.effects.emplace_back(PuzzleChanged{});
}

}  // namespace

void obey(Transition& next, Puzzles& puzzles, Intent intent) {
  PuzzleRun& run = puzzles.run;
  if (!puzzles.has_begun) {
    return;
  }
  if (intent == Intent::Skip) {
    run.skip();
  } else if (intent == Intent::OtherGame) {
    run.change_game(next.navigation.progress);
  } else if (intent == Intent::Harder || intent == Intent::Easier) {
    run.change_rank(intent == Intent::Harder ? 1 : -1);
  } else if (intent == Intent::Earlier && run.day > first_day) {
    run.change_day(*run.day - std::chrono::days{1});
  } else if (intent == Intent::Later && run.day && run.day < run.today) {
    run.change_day(*run.day + std::chrono::days{1});
  } else if (intent == Intent::Hint && run.phase == Phase::Solving) {
    run.ask_for_hint();
    run.work() ? void() : show_change(next, run);
  } else if (intent == Intent::Solution &&
             (run.phase == Phase::Solving || run.phase == Phase::Failed)) {
    run.ask_for_solution();
  } else if (intent == Intent::GoOn && run.waits_to_go_on()) {
    run.go_on();
    run.phase == Phase::Showing ? show_change(next, run) : show_board(next, puzzles);
  }
}

/// Only now are the date and the progress known, and with them the first puzzle.
void begin_run(const Navigation& navigation, Puzzles& puzzles) {
  PuzzleRun& run = puzzles.run;
  run.today = navigation.today;
  run.day =
      puzzles.starts_with_day ? std::optional{puzzles.asked.date.value_or(run.today)} : run.day;
  run.rank = first_rank(run.course, navigation.progress);
  puzzles.has_begun = true;
}

void open_puzzles(Transition& next, const MatchRequest& request, bool starts_with_day) {
  PuzzleCourse course{.seed = request.seed};
  course.rules = gives_rules(request) ? request.terms.rules : course.rules;
  course.rank = request.chosen.has(Field::Level) ? number_of(request.level) : course.rank;
  Puzzles puzzles{.run = {course},
                  .asked = request,
                  .starts_with_day = starts_with_day && course == PuzzleCourse{}};
  if (course.seed) {
    begin_run(next.navigation, puzzles);
  } else {
    next.navigation.has_progress = false;  // Another game may have added to it.
  }
  open(next, puzzles);
}

Transition start_puzzles(const Settings& settings, bool full_screen) {
  Transition next{{for_next_match(settings), full_screen}};
  if (full_screen) {
    open(next, Home{});
  }
  open_puzzles(next, settings.request, true);
  return next;
}

void handle(Transition& next, const Puzzle& puzzle) {
  if (auto* puzzles = at<Puzzles>(next.navigation)) {
    puzzles->run.take(puzzle, next.navigation.progress);
    show_board(next, *puzzles);
  }
}

void handle(Transition& next, const PuzzleAnswer& answer) {
  if (auto* puzzles = at<Puzzles>(next.navigation)) {
    puzzles->run.take(answer);
    show_change(next, puzzles->run);
  }
}

void handle(Transition& next, const FoundSolution& found) {
  if (auto* puzzles = at<Puzzles>(next.navigation)) {
    puzzles->run.take(found.solution);
    show_change(next, puzzles->run);
  }
}

void try_cell(Transition& next, PuzzleRun& run, Cell cell) {
  if (const auto refusal = run.play(cell)) {
    next.effects.emplace_back(Refused{*refusal, cell});
  } else {
    show_change(next, run);
  }
}

}  // namespace ttt::nav
