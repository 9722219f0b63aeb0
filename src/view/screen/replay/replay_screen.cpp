#include "view/screen/replay/replay_screen.hpp"

#include "ttt/text/strings.hpp"
#include "ttt/view/screen/match_painter.hpp"
#include "view/screen/match/review_steps.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

class ReplayScreen {
 public:
  explicit ReplayScreen(RoundWanted first) : wanted_{std::move(first)} {}

  Outcome press(const Key& key, const Context& /*context*/) {
    if (is_quit(key) || key.kind == Key::Kind::Escape) {
      return is_quit(key) ? Outcome{Request{Destination::Shell}} : Back{};
    }
    if (!round_) {
      return {};
    }
    const int number = round_number(round_->match);
    const bool later = key.kind == Key::Kind::Down || key.kind == Key::Kind::PageDown;
    if (later || key.kind == Key::Kind::Up || key.kind == Key::Kind::PageUp) {
      if (const int next = number + (later ? 1 : -1); next >= 1 && next <= round_->round_count) {
        wanted_ = {round_->file, next};
      }
    } else if (key.is(U'c') && round_->can_continue) {
      return Request{Resumption{round_->file}};
    } else if (reviewing_) {
      is_review_wanted_ = is_review_wanted_ || key.is(U'v');
      step_review(*reviewing_,
                  key.kind == Key::Kind::Enter || key.is(U' ') ? Key{Key::Kind::Right} : key);
    }
    return {};
  }

  void paint(Canvas& canvas, const Context& context) const {
    if (!round_) {
      paint_notice(canvas, problem_);
      paint_key_bar(canvas, {{"Esc", "back"}, {"q", "quit"}}, 1);
      return;
    }
    const Match& match = round_->match;
    MatchUi ui{.scheme = menu_scheme(match.terms.rules, context.plan.scheme),
               .message = {"This round has no moves."},
               .keys = keys()};
    if (reviewing_) {
      ui.mode = *reviewing_;
    }
    paint_match(canvas, ui, State{match});
  }

  void hear(const News& news, const Context& /*context*/) {
    const auto* effect = std::get_if<Effect>(&news);
    if (const auto* round = std::get_if<PastRound>(&news)) {
      round_ = *round;
      const std::vector<MoveReview> moves(round->match.round.moves().size());
      reviewing_ = moves.empty() ? std::nullopt
                                 : std::optional{Reviewing{.review = {moves}, .is_judged = false}};
    } else if (const auto* setback = std::get_if<Setback>(&news)) {
      problem_ = text::as_sentence(setback->cause);
      round_.reset();
    } else if (effect != nullptr && reviewing_) {
      const auto& review = std::get<Review>(*effect);
      reviewing_ = {review, key_move(review).value_or(reviewing_->move)};
    }
    wanted_.reset();
    is_review_wanted_ = false;
  }

  [[nodiscard]] std::optional<Job> job() const {
    if (wanted_) {
      return *wanted_;
    }
    return is_review_wanted_ && round_ ? std::optional<Job>{ReviewWanted{round_->match.round}}
                                       : std::nullopt;
  }

 private:
  [[nodiscard]] std::vector<KeyHint> keys() const {
    std::vector<KeyHint> hints;
    if (reviewing_) {
      hints = review_keys(*reviewing_);
      hints.front().key = "Left/Right";
    }
    if (round_.value().round_count > 1) {
      hints.push_back({"Up/Down", "round", 2});
    }
    if (reviewing_ && !reviewing_->is_judged) {
      hints.push_back({"v", is_review_wanted_ ? "thinking..." : "review", 3});
    }
    if (round_.value().can_continue) {
      hints.push_back({"c", "continue", 4});
    }
    hints.push_back({"Esc", "back"});
    return hints;
  }

  std::optional<RoundWanted> wanted_;
  std::optional<PastRound> round_;
  std::optional<Reviewing> reviewing_;
  bool is_review_wanted_ = false;
  std::string problem_;
};

}  // namespace

Screen replay_screen(const RoundWanted& first) { return Screen{ReplayScreen{first}}; }

}  // namespace ttt::view
