#include "view/screen/match/match.hpp"

#include <algorithm>
#include <utility>

#include "view/screen/drawing/drawing.hpp"

namespace ttt::view {
namespace {

std::vector<Cell> variation_of(const Reviewing& reviewing, bool better) {
  const MoveReview& verdict = reviewing.review.moves.at(reviewing.move);
  if (!better || !verdict.mistake) {
    return better ? std::vector<Cell>{} : verdict.punishment;
  }
  return verdict.mistake->line.empty() ? std::vector{verdict.mistake->better}
                                       : verdict.mistake->line;
}

std::vector<Cell> shown_variation(const Reviewing& reviewing) {
  std::vector<Cell> moves = variation_of(reviewing, reviewing.shows_better);
  moves.resize(std::min(moves.size(), reviewing.variation_shown));
  return moves;
}

}  // namespace

bool step_review(Reviewing& reviewing, const Key& key) {
  const auto direction = direction_of(key, true);
  const std::size_t last = reviewing.review.moves.size() - 1;
  if (key.is(U'p') || key.is(U'b')) {
    const bool same = std::exchange(reviewing.shows_better, key.is(U'b')) == key.is(U'b');
    // After its last move, the round is shown as it was played.
    reviewing.variation_shown = ((same ? reviewing.variation_shown : 0) + 1) %
                                (variation_of(reviewing, reviewing.shows_better).size() + 1);
  } else if (key.kind == Kind::Home || key.kind == Kind::End) {
    reviewing.move = key.kind == Kind::Home ? 0 : last;
    reviewing.variation_shown = 0;
  } else if (!direction) {
    return false;
  } else if (std::exchange(reviewing.variation_shown, 0) == 0) {
    const bool forward = direction->rows + direction->columns > 0;
    reviewing.move =
        forward ? std::min(reviewing.move + 1, last) : std::max<std::size_t>(reviewing.move, 1) - 1;
  }
  return true;
}

std::vector<Control> review_controls(const Reviewing& reviewing) {
  std::vector<Control> keys{{"Arrows", "step", 1, "Step through the moves."},
                            {.key = "Home/End", .help = "Go to the first move, or the last."}};
  if (!variation_of(reviewing, false).empty()) {
    keys.push_back({"p", "play it out", 2, "Show how the round could go on, a move at a time."});
  }
  if (!variation_of(reviewing, true).empty()) {
    keys.push_back({"b", "better move", 3, "Show the better move, and what follows it."});
  }
  return keys;
}

BoardScene review_scene(const Reviewing& reviewing, const Round& round, Scheme scheme) {
  const Step& step = round.moves()[reviewing.move];
  BoardScene scene{.board = step.board, .scheme = scheme, .last_move = step.cell};
  const std::vector<Cell> variation = shown_variation(reviewing);
  if (const auto& mistake = reviewing.review.moves.at(reviewing.move).mistake;
      mistake && variation.empty()) {
    scene.lit = {mistake->better};
  }
  if (reviewing.shows_better && !variation.empty()) {
    scene.board = round.board_before(reviewing.move);
  }
  for (const Cell cell : variation) {
    scene.board = *scene.board.play(cell);
    scene.last_move = cell;
  }
  return scene;
}

std::string review_caption(const Reviewing& reviewing, const Match& match, Scheme scheme) {
  const Review& review = reviewing.review;
  if (!reviewing.is_judged) {
    return move_line(with_fitted_names(match), reviewing.move, scheme);
  }
  if (const std::vector<Cell> variation = shown_variation(reviewing); !variation.empty()) {
    const auto winner = review_scene(reviewing, match.round, scheme).board.winner();
    return (reviewing.shows_better ? "Instead: " : "It could go on: ") +
           in_order(variation, scheme, match.terms.rules) +
           (winner ? ", and " + symbol(*winner) + " wins." : "");
  }
  return review_line(with_fitted_names(match), review, reviewing.move, scheme) +
         (key_move(review) == reviewing.move ? "" : "\n" + review_summary(match, review));
}

}  // namespace ttt::view
