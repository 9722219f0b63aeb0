#pragma once

#include <variant>

#include "controller/settings/settings.hpp"
#include "model/judgement.hpp"
#include "ttt/controller/effect.hpp"

namespace ttt {

/// A round, with its players, and what is known about it so far.
struct JudgedRound {
  Match match;
  Judgement judgement;
  bool operator==(const JudgedRound&) const = default;
};

/// Moves that were never played. They follow the game's first `start`.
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
  std::size_t shown = 0;  ///< So many moves stand on the board.
  std::optional<Variation> variation;
  bool has_moved = false;  ///< Until then, the first verdicts choose what is shown.
  std::optional<Refused> refused;
  std::string notice;

  [[nodiscard]] const JudgedRound& line() const { return variation ? variation->line : game; }
  [[nodiscard]] const Round& round() const { return line().match.round; }
  [[nodiscard]] const Review& review() const { return line().judgement.review; }
  [[nodiscard]] const Board& board() const { return round().board_before(shown); }

  bool operator==(const Study&) const = default;
};

struct ShowPosition {
  std::size_t moves = 0;
};

/// For whichever side is to move.
struct TryMove {
  Cell cell;
};

enum class StudyVerb { BetterMove, BackToGame };

using StudyEvent = std::variant<ShowPosition, TryMove, StudyVerb, Judgement>;

/// At the round's last position.
[[nodiscard]] Study begin_study(const Match& match, PerMark<bool> own_sides, Scheme scheme);
[[nodiscard]] Study update(Study study, const StudyEvent& event);

/// Empty once more thought would add nothing.
[[nodiscard]] std::optional<JudgementOrder> wanted_judgement(const Study& study,
                                                             std::chrono::milliseconds think);

/// Null until the position on the board has been judged.
[[nodiscard]] const Outlook* outlook_shown(const Study& study);

/// In place of the last move on the board, if that has a grade.
[[nodiscard]] std::optional<Cell> better_move(const Study& study);

/// The options for a match against the computer, from the position on the board.
[[nodiscard]] Options playing_on(const Study& study, const Options& options);

}  // namespace ttt
