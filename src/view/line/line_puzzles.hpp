#pragma once

#include "view/dialog.hpp"
#include "view/line/prompter.hpp"

namespace ttt::view {

/// Puzzles as prompts and printed boards.
class LinePuzzles {
 public:
  LinePuzzles(const PuzzleCourse& course, std::optional<Scheme> scheme, bool grid)
      : run_{course}, wanted_scheme_{scheme}, grid_{grid} {}

  [[nodiscard]] std::optional<Job> job() const { return job_of(run_); }
  void hear(const News& news, Prompter& prompter);

  /// Deals with the lines that have come, and returns whether the player has left.
  bool read_lines(Prompter& prompter);

 private:
  [[nodiscard]] Scheme scheme() const {
    return menu_scheme(run_.match().terms.rules, wanted_scheme_);
  }
  [[nodiscard]] std::string board_text() const;
  [[nodiscard]] std::string setting_text() const;
  std::string answer(const std::string& line);
  std::string after_move();

  PuzzleRun run_;
  std::optional<Scheme> wanted_scheme_;
  bool grid_;
  std::optional<Rules> introduced_;
};

}  // namespace ttt::view
