#pragma once

#include "ttt/controller/effect.hpp"
#include "ttt/controller/settings/settings.hpp"
#include "ttt/model/judgement.hpp"
#include "ttt/model/move_tree.hpp"

namespace ttt {

/// A round, with its players, and what is known about it so far.
struct JudgedRound {
  Match match;
  Judgement judgement;
  bool operator==(const JudgedRound&) const = default;
};

/// The side line that is on the board, which branches off after the first `start` moves of the
/// game.
struct Variation {
  JudgedRound line;
  std::size_t start = 0;
  bool operator==(const Variation&) const = default;
};

/// A game on the study board. Nothing that is done here changes its match or its file.
struct Study {
  JudgedRound game;
  PerMark<bool> own_sides{true, true};
  Scheme scheme{};
  std::size_t shown = 0;  ///< How many moves stand on the board.
  MoveTree tree;          ///< The game, and every line that was tried or imported.
  std::optional<Variation> variation;
  /// Until the player has stepped, the board jumps to the worst move found.
  bool has_moved = false;
  std::optional<Refused> refused;
  std::string notice;

  [[nodiscard]] const JudgedRound& line() const { return variation ? variation->line : game; }
  [[nodiscard]] const Round& round() const { return line().match.round; }
  [[nodiscard]] const Review& review() const { return line().judgement.review; }
  [[nodiscard]] const Board& board() const { return round().board_before(shown); }

  bool operator==(const Study&) const = default;
};

/// Opens the study at the round's last position.
[[nodiscard]] Study begin_study(const Match& match, PerMark<bool> own_sides, Scheme scheme,
                                MoveTree tree = {});

void show_position(Study& study, std::size_t moves);
/// Plays the cell for whichever side is to move.
void try_move(Study& study, Cell cell);
void try_better_move(Study& study);
void back_to_game(Study& study);

/// The tree from the position after so many moves of the line on the board.
[[nodiscard]] const MoveTree& tree_after(const Study& study, std::size_t moves);

/// After how many moves the line on the board has its nearest fork, if it has one.
[[nodiscard]] std::optional<std::size_t> nearest_fork(const Study& study);

/// Goes to the next of the lines that part at that fork.
void switch_line(Study& study);

/// Deletes the side line on the board, from where it last parted from another.
void delete_line(Study& study);

void take(Study& study, const Judgement& judgement);

/// The engine's next piece of work. Empty once more thought would add nothing.
[[nodiscard]] std::optional<JudgementOrder> wanted_judgement(const Study& study,
                                                             std::chrono::milliseconds think);

/// Null until the position on the board has been judged.
[[nodiscard]] const Outlook* outlook_shown(const Study& study);

/// Whether the last move on the board has a lesson, and so a better move to show.
[[nodiscard]] bool shows_lesson(const Study& study);

/// Whether the board shows the better move in the place of one of the game's.
[[nodiscard]] bool shows_better_move(const Study& study);

/// The move of the game that either of those is about, if it was one of the player's own.
[[nodiscard]] std::optional<std::size_t> move_to_retry(const Study& study);

/// The options for a match against the computer, from the position on the board.
[[nodiscard]] Settings playing_on(const Study& study, const Settings& settings);

}  // namespace ttt
