#pragma once

#include <cstddef>
#include <string>

#include "ttt/model/advice.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/view/wording/wording.hpp"

// What the coach says. An estimate is always worded as one.
namespace ttt::view {

/// Joins the parts that are not empty, with spaces between them.
[[nodiscard]] std::string sentences(std::vector<std::string> parts);

/// A fact as a sentence about `subject`: "It takes board 4." Empty if there is nothing to say.
[[nodiscard]] std::string fact_line(const std::string& subject, const std::string& opponent,
                                    const Fact& fact, Scheme scheme, const Rules& rules);

/// What the line's first move, which is called `subject`, does and leads to. It tells how the
/// opponent is forced, and ends on the line's crux. With no subject, it tells only what follows.
[[nodiscard]] std::string plan_text(const std::string& subject, const std::string& opponent,
                                    const Continuation& line, Scheme scheme, const Rules& rules);

/// "about 70%"
[[nodiscard]] std::string estimate_text(Chances chances);

/// "X is ahead: about 70%." `value` and `chances` are those of the side to move.
[[nodiscard]] std::string outlook_line(Bounds value, Chances chances, Mark turn);

/// "X has won." Empty while the round is in play.
[[nodiscard]] std::string ending_line(const Board& board);

[[nodiscard]] std::string hint_line(const Match& match, const Hint& hint, Scheme scheme);

/// "blunder"
[[nodiscard]] std::string grade_name(Grade grade);

// These two are for a move that has a lesson.

/// "Move 9 was a blunder." and "Better: f7." Scripts rely on them.
[[nodiscard]] std::pair<std::string, std::string> grade_parts(const Match& match,
                                                              const Review& review,
                                                              std::size_t move, Scheme scheme);

[[nodiscard]] std::string reason_for(const Match& match, const Review& review, std::size_t move,
                                     Scheme scheme);

/// One move of the round under review, numbered, with what is known about it. A marked move takes
/// three lines.
[[nodiscard]] std::string review_line(const Match& match, const Review& review, std::size_t move,
                                      Scheme scheme);

[[nodiscard]] std::string review_summary(const Match& match, const Review& review);

/// Says that the move was forbidden, if it was.
[[nodiscard]] std::string foul_line(const Round& round, std::size_t move);

/// "Rule: renju.", for five in a row. Empty for any other game.
[[nodiscard]] std::string rule_line(const Rules& rules);

}  // namespace ttt::view
