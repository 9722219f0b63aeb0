#include "view/screen/screens.hpp"

#include "text/scripts.hpp"
#include "ttt/model/visit.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

using nav::at;

// A winning line is drawn in by so many frames, each of which sends only its own part.
constexpr int frames_of_a_win = 6;
constexpr std::chrono::milliseconds time_for_a_frame{60};

bool ends_a_round(const nav::Navigation& navigation, const nav::Show& shown) {
  if (const auto* puzzles = at<nav::Puzzles>(navigation)) {
    return std::holds_alternative<nav::PuzzleChanged>(shown) && puzzles->run.match.round.winner();
  }
  const auto* happened = std::get_if<Happened>(std::get_if<Effect>(&shown));
  return happened != nullptr && happened->match.round.is_over() &&
         !std::holds_alternative<LevelChange>(happened->action);
}

bool is_way_out(const Key& key) { return key.is(U'q') || key.kind == Kind::Escape; }

/// Empty for a name that stands for several keys.
std::optional<Key> key_named(const std::string& name) {
  for (const auto& [word, kind] :
       {std::pair{"Enter", Kind::Enter}, {"Esc", Kind::Escape}, {"Tab", Kind::Tab}}) {
    if (name == word) {
      return Key{kind};
    }
  }
  const Key key{name.size() == 1 ? Kind::Character : Kind::Control,
                static_cast<char32_t>(name.back())};
  return name.size() == 1 || name.starts_with("Ctrl-") ? std::optional{key} : std::nullopt;
}

/// A click on the key bar presses the key that it names.
Key key_under(const Key& click, const Screen& screen, Size window) {
  Canvas canvas{window};
  screen.paint(canvas, screen.help.keys);
  const auto button = canvas.button_at(click.point);
  const bool is_key = button && !button->key.empty() &&
                      button->area.contains(click.pressed_at.value_or(click.point));
  return is_key ? key_named(button->key).value_or(click) : click;
}

void add_exits(Screen& screen, bool can_go_back) {
  if (can_go_back) {
    screen.controls.push_back({"Esc", "back", 0, "Go back.", nav::Intent::Back});
  }
  if (!screen.is_mid_text) {
    screen.controls.push_back({"?", "help", 2});
  }
  screen.controls.push_back({screen.takes_text ? "Ctrl-D" : "q", "quit", can_go_back ? 6 : 0,
                             "Leave the game.", nav::Intent::Quit});
}

}  // namespace

Keys hints_of(const std::vector<Control>& controls) {
  Keys hints;
  for (const Control& it : controls) {
    hints.push_back({it.key, it.label, it.priority, it.for_turn, it.help});
  }
  return hints;
}

bool is_being_prepared(const nav::Navigation& navigation) {
  const auto* form = at<Form>(navigation);
  const auto* opening = at<nav::Opening>(navigation);
  return (form != nullptr && !form->is_ready) ||
         (opening != nullptr &&
          (opening->asked.plan.venue == Venue::Host || opening->asked.plan.resume) &&
          opening->notice.empty() && !opening->takes_over);
}

Screen Screens::screen(const nav::Navigation& navigation) {
  const nav::Stop& stop = navigation.stack.back();
  if (study_at(navigation) == nullptr) {
    look_.study = {};
  }
  const Context context{navigation, look_.board, look_.study, text::as_sentence(stop.problem)};
  Screen own = std::visit([&](const auto& place) { return screen_of(place, context); }, stop.place);
  if (!own.has_own_exits) {
    add_exits(own, can_go_back(navigation));
  }
  own.help.keys = hints_of(own.controls);
  return own;
}

void Screens::paint(Canvas& canvas, const nav::Navigation& navigation) {
  const Screen shown = screen(navigation);
  takes_text_ = shown.takes_text;
  canvas.to_copy =
      std::exchange(look_.board.to_copy, {}) + std::exchange(look_.study.board.to_copy, {});
  if (look_.help) {
    paint_help(canvas, shown.help, *look_.help);
  } else {
    shown.paint(canvas, shown.help.keys);
  }
  if (warns_of_layout_) {
    paint_footnote(canvas, layout_warning);
  }
}

void Screens::show(const nav::Navigation& navigation, const nav::Show& shown, Time now) {
  before_escape_.reset();  // The screen as it was would not fit the board as it is.
  const auto* playing = at<nav::Playing>(navigation);
  if (playing != nullptr) {
    absorb(look_.board, *playing, shown);
  } else if (const auto* puzzles = at<nav::Puzzles>(navigation)) {
    absorb(look_.board, *puzzles, shown, navigation.progress);
  }
  if (ends_a_round(navigation, shown)) {
    won_at_ = now;
    look_.board.celebrates = true;
    draw_line_in(now);
  }
  const auto* happened = std::get_if<Happened>(std::get_if<Effect>(&shown));
  if (std::holds_alternative<nav::NewBoard>(shown) ||
      (playing != nullptr && playing->state.ended)) {
    look_.help.reset();
    last_change_.reset();
  } else if (happened != nullptr && !std::holds_alternative<LevelChange>(happened->action)) {
    last_change_ = now;
  } else if (std::holds_alternative<nav::Warning>(shown)) {
    warned_at_ = now;
  }
}

void Screens::draw_line_in(Time now) {
  const auto frame = won_at_ ? (now - *won_at_) / time_for_a_frame : frames_of_a_win;
  won_at_ = frame < frames_of_a_win ? won_at_ : std::nullopt;
  look_.board.line_drawn = won_at_ ? static_cast<int>(100 * frame / frames_of_a_win) : 100;
}

std::optional<std::chrono::milliseconds> Screens::wake_after(Time now) const {
  const auto for_keys = keyboard_.wake_after(now);
  if (!won_at_) {
    return for_keys;
  }
  const auto for_frame = std::chrono::ceil<std::chrono::milliseconds>(
      time_for_a_frame - (now - *won_at_) % time_for_a_frame);
  return std::min(for_frame, for_keys.value_or(for_frame));
}

std::optional<Key> Screens::receive(std::string_view bytes, Time now) {
  return keyboard_.feed(bytes, now, before_escape_ ? before_escape_->took_text : takes_text_);
}

/// Keys that were typed ahead wait for the form, the puzzle or the round that they are meant for,
/// and those that came in one burst with a command wait for the host's answer to it. A way out
/// among them ends any wait that could be long.
bool Screens::holds_keys(const nav::Navigation& navigation) {
  const auto is_due = [&](const nav::Playing& it) {
    return pressed_in_match_ = pressed_in_match_ && is_answer_due(it.state);
  };
  const bool waits = visit_cases(
      navigation.stack.back().place, is_due,
      [](const nav::Puzzles& it) { return it.run.work().has_value(); },
      [](const nav::PastGames& it) { return !it.matches; },
      [](const nav::Studying& it) { return it.wanted.has_value(); },
      [](const auto&) { return false; });
  return is_being_prepared(navigation) || (waits && !keyboard_.holds(is_way_out));
}

Pressed Screens::next_input(const nav::Navigation& navigation, Time now) {
  draw_line_in(now);
  const bool has_begun =
      at<nav::Playing>(navigation) != nullptr || at<nav::Opening>(navigation) != nullptr;
  const bool has_failed =
      at<Form>(navigation) == nullptr && !navigation.stack.back().problem.empty();
  if (std::exchange(pressed_in_menu_, false) && (has_begun || has_failed)) {
    keyboard_.clear();  // What was typed at a menu never reaches the board, nor hides a failure.
  }
  while (!holds_keys(navigation)) {
    const auto stroke =
        after_escape_ ? std::exchange(after_escape_, std::nullopt) : keyboard_.take(now);
    if (!stroke) {
      break;
    }
    if (Pressed input = take(navigation, *stroke)) {
      pressed_in_match_ = at<nav::Playing>(navigation) != nullptr;
      pressed_in_menu_ = !pressed_in_match_ && at<nav::Studying>(navigation) == nullptr &&
                         at<nav::Puzzles>(navigation) == nullptr;
      return input;
    }
  }
  return std::nullopt;
}

Pressed Screens::take(const nav::Navigation& navigation, const Keystroke& stroke) {
  const std::optional<Key>& key = stroke.key;
  // Whoever types on after Esc has closed a form did not mean to close it.
  const bool types_on = key && key->kind == Kind::Character && !key->is(U'q') && !key->is(U'?');
  if (const auto before = std::exchange(before_escape_, std::nullopt);
      before && (!key || (types_on && before->took_text && before->went_back))) {
    look_ = before->look;
    after_escape_ = key ? std::optional{stroke} : std::nullopt;
    return before->went_back ? Pressed{nav::Intent::Reopen} : std::nullopt;
  }
  if (!key) {
    return std::nullopt;
  }
  // An Enter that bounces or is held down would play the centre of the round that it started.
  const bool is_enter = key->kind == Kind::Enter;
  const auto* playing = at<nav::Playing>(navigation);
  if (const auto earlier = std::exchange(starting_enter_, std::nullopt);
      is_enter && playing != nullptr && !playing->study && earlier &&
      stroke.time - *earlier < reaction_time) {
    starting_enter_ = stroke.time;
    return std::nullopt;
  }
  Pressed input = press(navigation, *key, stroke.time);
  if (input && is_enter && (playing == nullptr || playing->state.match.round.is_over())) {
    starting_enter_ = stroke.time;
  }
  return input;
}

Pressed Screens::press(const nav::Navigation& navigation, Key key, Time time) {
  won_at_.reset();
  draw_line_in(time);
  look_.board.celebrates = false;
  const Screen shown = screen(navigation);
  const BeforeEscape before{look_, shown.takes_text};
  const bool is_escape = key.kind == Kind::Escape;
  if (key.kind == Kind::Character && !shown.takes_text) {
    key.character = text::ascii_form(key.character);
  } else if (key.kind == Kind::Click && !look_.help) {
    key = key_under(key, shown, window_);
  }
  warns_of_layout_ = !shown.takes_text && text::is_from_another_layout(key.lowered());
  if (std::exchange(look_.board.is_fresh, false)) {
    look_.board.message = {};
  }
  look_.study.footnote.clear();
  look_.study.board.message = {};
  look_.board.just_moved = last_change_ && time - *last_change_ < reaction_time;

  Pressed input;
  const auto control = std::ranges::find_if(shown.controls, [&](const Control& it) {
    return it.input &&
           key_named(it.key) ==
               Key{key.kind, key.kind == Kind::Character ? key.lowered() : key.character};
  });
  if (look_.help) {
    look_.help = press_in_help(shown.help, *look_.help, key, window_);
  } else if (key.is(U'?') && !shown.is_mid_text) {
    look_.help = 0;
  } else if (key == Key{Kind::Control, U'D'} && at<nav::Playing>(navigation) == nullptr) {
    input = nav::Intent::Quit;
  } else {
    input = control != shown.controls.end() ? control->input : shown.press(key, window_);
  }

  if (time <= warned_at_) {
    look_.board.warning = before.look.board.warning;  // The key came before the warning.
  }
  if (is_escape && (!input || at<nav::Playing>(navigation) == nullptr)) {
    before_escape_ = before;
    before_escape_->went_back = control != shown.controls.end() && input;
  }
  return input;
}

}  // namespace ttt::view
