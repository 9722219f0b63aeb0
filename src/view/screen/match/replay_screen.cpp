#include "view/screen/match/match.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

Screen screen_of(const nav::Replay& replay, const Context& context) {
  const HelpPage help{"Replay", "A saved match, a move at a time. Nothing here changes it."};
  if (!replay.round) {
    return notice_screen(help, "");
  }
  MatchUi& ui = context.ui;
  auto* reviewing = std::get_if<Reviewing>(&ui.mode);
  std::vector<Control> controls;
  if (reviewing != nullptr) {
    controls = review_controls(*reviewing);
    controls.front().key = "Left/Right";
  }
  if (replay.round->round_count > 1) {
    controls.push_back({"Up/Down", "round", 2, "Go to the round before, or the next."});
  }
  if (reviewing != nullptr && !reviewing->is_judged) {
    controls.push_back({"v", replay.wants_review ? "thinking..." : "review", 3,
                        "Have the moves judged.", nav::Intent::Review});
  }
  if (replay.round->can_continue) {
    controls.push_back({"c", "continue", 4, "Go on with the match.", nav::Intent::Continue});
  }
  const auto paint = [&, problem = context.problem](Canvas& canvas, const Keys& keys) {
    paint_play(canvas, ui, State{replay.round->match}, keys);
    paint_footnote(canvas, problem);
  };
  const auto press = [reviewing](const Key& key, Size) -> Pressed {
    const bool later = key.kind == Kind::Down || key.kind == Kind::PageDown;
    if (later || key.kind == Kind::Up || key.kind == Kind::PageUp) {
      return later ? nav::Intent::NextRound : nav::Intent::PreviousRound;
    }
    if (reviewing != nullptr) {
      step_review(*reviewing, key.kind == Kind::Enter || key.is(U' ') ? Key{Kind::Right} : key);
    }
    return nav::Intent::GoOn;
  };
  return {help, std::move(controls), paint, press};
}

void absorb(MatchUi& ui, const nav::Replay& replay, const nav::Show& shown) {
  if (const auto* board = std::get_if<nav::NewBoard>(&shown)) {
    ui = {.scheme = board->scheme, .message = {"This round has no moves."}, .keys = Keys{}};
    if (const std::size_t moves = replay.round.value().match.round.moves().size(); moves > 0) {
      ui.mode = Reviewing{.review = {std::vector<MoveReview>(moves)}, .is_judged = false};
    }
  } else if (auto* reviewing = std::get_if<Reviewing>(&ui.mode)) {
    const auto& review = std::get<Review>(std::get<Effect>(shown));
    *reviewing = {review, key_move(review).value_or(reviewing->move)};
  }
}

}  // namespace ttt::view
