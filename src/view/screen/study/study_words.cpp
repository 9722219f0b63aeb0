// What the study board says about the position that it shows.

#include <algorithm>

#include "screen/study/study.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::view {
namespace {

Comment engines_comment(const Study& study) {
  const Match match = with_fitted_names(study.line().match);
  const std::size_t last = study.shown - 1;
  if (study.refused) {
    Match as_shown = match;
    as_shown.round = Round{study.board()};
    return {refusal_line(as_shown, *study.refused, study.scheme)};
  }
  const Mark turn = study.board().turn();
  if (shows_better_move(study)) {
    const Review& review = study.game.judgement.review;
    const Continuation& line = review.positions.at(last).line;
    return {grade_parts(match, review, last, study.scheme).second,
            plan_text("It", name_of(match, turn), line, study.scheme, match.terms.rules),
            advice_to_play(line.at(0), other(turn))};
  }
  if (shows_lesson(study)) {
    const auto [grade, better] = grade_parts(match, study.review(), last, study.scheme);
    return {grade + " " + unbroken(better), reason_for(match, study.review(), last, study.scheme)};
  }
  const Outlook* outlook = outlook_shown(study);
  if (outlook == nullptr || outlook->best.empty()) {
    const bool is_empty = study.round().board().move_count() == 0;
    return {.text = is_empty ? "Play a move, or paste a game."
                             : (outlook != nullptr ? review_summary(match, study.review()) : "")};
  }
  const Fact& best = outlook->line.at(0);
  Comment comment{.advice = advice_to_play(best, turn)};
  comment.text = sentences(
      {text::format("{} can play {}.", name_of(match, turn),
                    label(best.move, study.scheme, match.terms.rules)),
       plan_text("It", name_of(match, other(turn)), outlook->line, study.scheme, match.terms.rules),
       study.round().board().move_count() == 0 ? "\nPlay any move, or paste a game." : ""});
  return comment;
}

/// What the tree has to say at the position on the board.
std::string aside_on(const Study& study) {
  const Rules& rules = study.board().rules();
  const std::string& note = tree_after(study, study.shown).note;
  std::string text = note.empty() ? "" : "Note: " + note;
  if (const auto fork = nearest_fork(study);
      fork && (*fork == study.shown || *fork + 1 == study.shown) && rules.cell_count() > 9) {
    std::vector<Cell> moves;
    std::ranges::transform(tree_after(study, *fork).next, std::back_inserter(moves),
                           &MoveTree::move);
    text += text::format("Lines at move {}: {}.\n", *fork + 1,
                         in_order(moves, study.scheme, rules, ", "));
  }
  const std::string foul =
      study.shown > 0 && !shows_lesson(study) ? foul_line(study.round(), study.shown - 1) : "";
  return foul.empty() ? text : foul + "\n" + text;
}

}  // namespace

Comment comment_on(const Study& study) {
  Comment comment = engines_comment(study);
  comment.text.insert(0, aside_on(study));
  return comment;
}

std::string best_line_text(const Study& study) {
  const Outlook* outlook = outlook_shown(study);
  std::vector<Cell> moves;
  if (outlook != nullptr) {
    std::ranges::transform(outlook->line, std::back_inserter(moves), &Fact::move);
  }
  return moves.size() > 1 ? "Best line: " + in_order(moves, study.scheme, study.board().rules())
                          : "";
}

std::string best_moves_text(const Study& study) {
  constexpr Chances nearly = 15;
  constexpr std::size_t most = 3;
  const Outlook* outlook = outlook_shown(study);
  std::string text;
  for (std::size_t rank = 0; outlook != nullptr && rank < std::min(most, outlook->best.size());
       ++rank) {
    const Prospect& move = outlook->best[rank];
    const auto value = move.bounds.proved();
    std::string cell = label(move.fact.move, study.scheme, study.board().rules());
    cell.resize(static_cast<std::size_t>(widest_label(study.scheme, study.board().rules())) + 2,
                ' ');
    text +=
        move.chances + nearly < outlook->chances
            ? ""
            : "\n" + unbroken(cell + (value ? value_words[*value] : estimate_text(move.chances)));
  }
  return text.empty() ? "" : text::format("Best for {}:{}", symbol(study.board().turn()), text);
}

std::string outlook_text(const Study& study) {
  const Outlook* outlook = outlook_shown(study);
  if (study.board().is_over()) {
    return "";
  }
  return outlook != nullptr ? outlook_line(outlook->value, outlook->chances, study.board().turn())
                            : "Thinking...";
}

}  // namespace ttt::view
