#include "controller/navigation/handlers.hpp"

namespace ttt::nav {
namespace {

using Phase = PuzzleRun::Phase;

void show_board(Transition& next, const Puzzles& puzzles) {
  const Rules& rules = puzzles.run.match.terms.rules;
  const auto usual = puzzles.run.course.seed ? std::nullopt : usual_scheme(next.navigation, rules);
  next.effects.emplace_back(
      NewBoard{view::menu_scheme(rules, puzzles.asked.scheme ? puzzles.asked.scheme : usual)});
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

void obey(Transition& next, Puzzles& puzzles, Intent intent) {
  PuzzleRun& run = puzzles.run;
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

}  // namespace

void open_puzzles(Transition& next, const Options& asked, bool starts_with_day) {
  const Plan& plan = asked.plan;
  PuzzleCourse course{.seed = plan.seed};
  course.rules = asked.given.contains("--game") ? plan.terms.rules : course.rules;
  course.rank = asked.given.contains("--level") ? rank_of(plan.level) : course.rank;
  Puzzles puzzles{.run = {course},
                  .asked = plan,
                  .starts_with_day = starts_with_day && course == PuzzleCourse{}};
  if (course.seed) {
    begin_run(next.navigation, puzzles);
  } else {
    next.navigation.has_progress = false;  // Another game may have added to it.
  }
  open(next, puzzles);
}

void handle(Transition& next, Puzzles& puzzles, const Input& input) {
  PuzzleRun& run = puzzles.run;
  visit_cases(
      input, [&](Intent intent) { puzzles.has_begun ? obey(next, puzzles, intent) : void(); },
      [&](const FoundProgress&) {
        puzzles.has_begun ? void() : begin_run(next.navigation, puzzles);
      },
      [&](const Puzzle& puzzle) {
        run.take(puzzle, next.navigation.progress);
        show_board(next, puzzles);
      },
      [&](const PuzzleAnswer& answer) {
        run.take(answer);
        show_change(next, run);
      },
      [&](const PuzzleSolution& solution) {
        run.take(solution);
        show_change(next, run);
      },
      [&](const Event& event) {
        const Cell cell = std::get<Cell>(std::get<Entered>(event).command);
        if (const auto refusal = run.play(cell)) {
          next.effects.emplace_back(Refused{*refusal, cell});
        } else {
          show_change(next, run);
        }
      },
      ignore_others);
}

}  // namespace ttt::nav
