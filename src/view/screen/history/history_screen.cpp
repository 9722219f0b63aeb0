#include "view/screen/history/history_screen.hpp"

#include "ttt/text/strings.hpp"
#include "view/screen/drawing/menu.hpp"
#include "view/screen/replay/replay_screen.hpp"
#include "view/wording/history.hpp"

namespace ttt::view {
namespace {

struct TotalsScreen {
  Menu menu;

  Outcome press(const Key& key, const Context& context) {
    if (is_quit(key)) {
      return Request{Destination::Shell};
    }
    press_in_menu(menu, key, context.window);
    return key.kind == Key::Kind::Escape || key.is(U't') ? Outcome{Back{}} : Outcome{};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const { paint_menu(canvas, menu); }
};

class HistoryScreen {
 public:
  Outcome press(const Key& key, const Context& context) {
    if (std::exchange(asks_to_delete_, false)) {
      if (key.is(U'y')) {
        wanted_ = {selected().file};
      }
    } else if (is_quit(key) || key.kind == Key::Kind::Escape) {
      return is_quit(key) ? Outcome{Request{Destination::Shell}} : Back{};
    } else if (!matches_.empty()) {
      menu_.message.clear();
      if (Outcome outcome = press_in_list(key, context); outcome.index() != 0) {
        return outcome;
      }
    }
    update_words();
    return {};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const {
    if (!matches_.empty()) {
      paint_menu(canvas, menu_);
      return;
    }
    paint_notice(canvas, wanted_ ? "Reading the saved matches..."
                                 : "No match has been saved yet. Play one, and it will be here.");
    paint_key_bar(canvas, {{"Esc", "back"}, {"q", "quit"}}, 1);
  }

  void hear(const News& news, const Context& /*context*/) {
    if (const auto* matches = std::get_if<std::vector<PastMatch>>(&news)) {
      matches_ = *matches;
      wanted_.reset();
      menu_.items.clear();
      menu_.message.clear();
      for (const PastMatch& past : matches_) {
        menu_.items.push_back({date_text(past.played), summary_of(past), true});
      }
      menu_.selected = std::min(menu_.selected, std::max<std::size_t>(matches_.size(), 1) - 1);
      update_words();
    } else if (const auto* setback = std::get_if<Setback>(&news)) {
      menu_.message = text::as_sentence(setback->cause);
    }
  }

  [[nodiscard]] std::optional<Job> job() const { return wanted_; }

 private:
  [[nodiscard]] const PastMatch& selected() const { return matches_.at(menu_.selected); }
  [[nodiscard]] bool can_continue() const { return selected().goes_on && !selected().in_play; }

  Outcome press_in_list(const Key& key, const Context& context) {
    asks_to_delete_ = key.is(U'd') && !selected().in_play;
    if (key.is(U'c') && can_continue()) {
      return Request{Resumption{selected().file}};
    }
    if (key.is(U't')) {
      Menu totals{.title = "Rounds in all", .keys = {{"Esc", "back"}, {"q", "quit"}}};
      for (const Total& total : totals_of(matches_)) {
        totals.items.push_back({total.sides, total.figures, true});
      }
      return totals.items.empty() ? Outcome{} : Open{"", Screen{TotalsScreen{totals}}};
    }
    if (!press_in_menu(menu_, key, context.window)) {
      return {};
    }
    if (!selected().match && context.lobby.shared_account) {
      return {};  // The cause names a path, which is no visitor's business.
    }
    Screen replay = replay_screen({selected().file});
    return Open{"", std::move(replay)};
  }

  void update_words() {
    if (matches_.empty()) {
      return;
    }
    menu_.message = asks_to_delete_ ? "Delete this match for good? (y/N)" : "";
    menu_.keys = {{"Enter", "replay"}, {"t", "totals", 2}, {"Esc", "back", 1}};
    if (!selected().in_play) {
      menu_.keys.insert(menu_.keys.begin() + 1, {"d", "delete", 4});
    }
    if (can_continue()) {
      menu_.keys.insert(menu_.keys.begin() + 1, {"c", "continue", 3});
    }
  }

  std::optional<HistoryWanted> wanted_ = HistoryWanted{};
  std::vector<PastMatch> matches_;
  Menu menu_{.title = "Past games"};
  bool asks_to_delete_ = false;
};

}  // namespace

Screen history_screen(const Context& /*context*/) { return Screen{HistoryScreen{}}; }

}  // namespace ttt::view
