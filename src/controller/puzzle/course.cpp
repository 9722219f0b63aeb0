#include "ttt/controller/puzzle/course.hpp"

#include <algorithm>

#include "ttt/model/games/games.hpp"

namespace ttt {

std::vector<PuzzleKind> steps_of(const PuzzleCourse& course) {
  if (course.is_practice() && !course.rules) {
    return practice_steps();
  }
  const Rules rules = course.rules.value_or(Rules{});
  // Under the other rules only a plain search proves that a puzzle has one solution.
  const int longest = rules.rule() == Rule::Freestyle ? Rules::max_cells : 3;
  std::vector<PuzzleKind> steps;
  for (const int length : named_game(rules)->puzzle_lengths.value()) {
    const int moves = std::min(length, longest);
    if (!course.is_practice() || steps.empty() || steps.back().moves < moves) {
      steps.push_back({rules, moves});
    }
  }
  return steps;
}

int first_rank(const PuzzleCourse& course, const Progress& progress) {
  if (!course.is_practice()) {
    return course.rank.value_or(1);
  }
  const std::vector<PuzzleKind> steps = steps_of(course);
  const auto hardest = std::find_first_of(steps.rbegin(), steps.rend(), progress.practised.begin(),
                                          progress.practised.end());
  return static_cast<int>(std::min(steps.rend() - hardest + 1, std::ssize(steps)));
}

Rules game_after(const Rules& rules) {
  std::vector<NamedGame> games = named_games();
  std::erase_if(games, [](const NamedGame& game) { return !game.puzzle_lengths; });
  std::rotate(games.begin() + 1, games.end() - 1, games.end());
  const auto next = std::ranges::find(games, rules.freestyle(), &NamedGame::rules) + 1;
  return (next != games.end() ? *next : games.front()).rules;
}

}  // namespace ttt
