#include "controller/navigation/handlers.hpp"

namespace ttt::nav {
namespace {

void show_board(Transition& next, const Puzzles& puzzles) {
  next.effects.emplace_back(
      NewBoard{view::menu_scheme(puzzles.run.match.terms.rules, puzzles.scheme)});
}

void obey(Transition& next, Puzzles& puzzles, Intent intent) {
  PuzzleRun& run = puzzles.run;
  if (intent == Intent::Skip) {
    run.skip();
  } else if (intent == Intent::OtherGame) {
    run.change_game();
  } else if (intent == Intent::Harder || intent == Intent::Easier) {
    run.change_rank(intent == Intent::Harder ? 1 : -1);
  } else if (intent == Intent::GoOn && run.has_ended()) {
    run.go_on();
    show_board(next, puzzles);
  }
}

}  // namespace

void open_puzzles(Transition& next, std::chrono::year_month_day today) {
  Options& options = next.navigation.options;
  const Options asked =
      options.task == Task::Puzzle ? std::exchange(options, lasting(options)) : lasting(options);
  const Plan& plan = asked.plan;
  const auto year = static_cast<unsigned>(int{today.year()});
  const unsigned date = (year * 100 + unsigned{today.month()}) * 100 + unsigned{today.day()};
  PuzzleCourse course{.seed = plan.seed.value_or(date), .is_daily = !plan.seed};
  course.rules = asked.given.contains("--game") ? plan.terms.rules : course.rules;
  course.rank = asked.given.contains("--level") ? rank_of(plan.level) : course.rank;
  const Puzzles puzzles{PuzzleRun{course}, plan.scheme};
  open(next, puzzles);
  show_board(next, puzzles);
}

void handle(Transition& next, Puzzles& puzzles, const Input& input) {
  PuzzleRun& run = puzzles.run;
  visit_cases(
      input, [&](Intent intent) { obey(next, puzzles, intent); },
      [&](const Puzzle& puzzle) {
        run.take(puzzle);
        show_board(next, puzzles);
      },
      [&](const PuzzleAnswer& answer) {
        run.take(answer);
        next.effects.emplace_back(PuzzleMoved{});
      },
      [&](const Event& event) {
        const Cell cell = std::get<Cell>(std::get<Entered>(event).command);
        const auto refusal = run.play(cell);
        next.effects.emplace_back(refusal ? Show{Refused{*refusal, cell}} : PuzzleMoved{});
      },
      ignore_others);
}

}  // namespace ttt::nav
