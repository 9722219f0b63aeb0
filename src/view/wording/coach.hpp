#pragma once

#include "view/wording/wording.hpp"

// What the coach says. An estimate is always worded as one.
namespace ttt::view {

/// Those that are not empty, with spaces between them.
[[nodiscard]] std::string sentences(std::vector<std::string> parts);

/// A fact as a sentence about `subject`: "It takes board 4." Empty if there is nothing to say.
[[nodiscard]] std::string fact_line(const std::string& subject, const std::string& opponent,
                                    const Fact& fact, Scheme scheme, const Rules& rules);

/// What can follow "can" or "let Bob": "play f7 and make two threes at once".
[[nodiscard]] std::string reply_clause(const std::string& opponent, const Fact& reply,
                                       Scheme scheme, const Rules& rules);

/// "about 70%"
[[nodiscard]] std::string estimate_text(Chances chances);

/// "X is ahead: about 70%." `value` and `chances` are those of the side to move.
[[nodiscard]] std::string outlook_line(Bounds value, Chances chances, Mark turn);

/// "X has won." Empty while the round is in play.
[[nodiscard]] std::string ending_line(const Board& board);

[[nodiscard]] std::string hint_line(const std::string& opponent, const Hint& hint, Scheme scheme,
                                    const Rules& rules);

/// "Move 3: Alice (X) took 2."
[[nodiscard]] std::string move_line(const Match& match, std::size_t move, Scheme scheme);

/// "blunder"
[[nodiscard]] std::string grade_name(Grade grade);

// For a move that has a grade.

/// "Move 9 was a blunder." and "Better: f7." Scripts rely on them.
[[nodiscard]] std::pair<std::string, std::string> grade_parts(const Match& match,
                                                              const Review& review,
                                                              std::size_t move, Scheme scheme);

struct Reason {
  std::string text;
  std::vector<Cell> cells;  ///< That it speaks of, on the board after the move.
};

[[nodiscard]] Reason reason_for(const Match& match, const Review& review, std::size_t move,
                                Scheme scheme);

}  // namespace ttt::view
