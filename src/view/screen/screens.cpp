#include "screen/screens.hpp"

#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

using nav::at;

// A winning line is drawn in by so many frames, each of which sends only its own part.
constexpr int frames_of_a_win = 6;
constexpr std::chrono::milliseconds time_for_a_frame{60};

bool wins_a_round(const nav::Navigation& navigation, const Effect& effect) {
  if (const auto* puzzles = at<nav::Puzzles>(navigation)) {
    return std::holds_alternative<PuzzleChanged>(effect) && puzzles->run.match.round.winner();
  }
  const auto* happened = std::get_if<Happened>(&effect);
  return happened != nullptr && happened->match.round.winner() &&
         !std::holds_alternative<LevelChange>(happened->action);
}

bool is_way_out(const Key& key) { return key.is(U'q') || key.kind == Kind::Escape; }

/// A click on a key's name presses that key.
Key key_under(const Key& click, const Canvas& canvas) {
  const auto button = canvas.button_at(click.point);
  const bool is_key = button && button->area.contains(click.pressed_at.value_or(click.point));
  return is_key ? key_named(button->key).value_or(click) : click;
}

/// The keys that matter least are left to the help page, which is always offered.
void thin_key_bar(Controls& controls) {
  constexpr int most_entries = 7;
  const auto is_listed = [](const Control& it) { return !it.label.empty(); };
  for (Control& control : controls) {
    control.priority = control.key == "?" ? -1 : control.priority;
  }
  while (std::ranges::count_if(controls, is_listed) > most_entries) {
    std::ranges::max_element(controls, {}, [&](const Control& it) {
      return std::pair{is_listed(it), it.priority};
    })->label.clear();
  }
}

void add_exits(Screen& screen, bool can_go_back, bool is_over_match) {
  if (can_go_back || is_over_match) {
    screen.controls.push_back({"Esc", "back", 0, "Go back.", Intent::Back});
  }
  if (!screen.takes_question_mark) {
    screen.controls.push_back({"?", "help", 0, screen.is_mid_text ? "Type a question mark." : ""});
  }
  if (!is_over_match) {
    screen.controls.push_back({screen.takes_text ? "Ctrl-D" : "q", "quit", can_go_back ? 6 : 0,
                               "Leave the game.", Intent::Quit});
  }
}

}  // namespace

std::optional<Key> key_named(const std::string& name) {
  for (const auto& [word, kind] : {std::pair{"Enter", Kind::Enter},
                                   {"Esc", Kind::Escape},
                                   {"Tab", Kind::Tab},
                                   {"Del", Kind::Delete},
                                   {"Up", Kind::Up},
                                   {"Down", Kind::Down},
                                   {"Left", Kind::Left},
                                   {"Right", Kind::Right},
                                   {"PgUp", Kind::PageUp},
                                   {"PgDn", Kind::PageDown},
                                   {"Home", Kind::Home},
                                   {"End", Kind::End}}) {
    if (name == word) {
      return Key{kind};
    }
  }
  if (name == "Space") {
    return Key{Kind::Character, U' '};
  }
  if (name.size() != 1 && !name.starts_with("Ctrl-")) {
    return std::nullopt;
  }
  return Key{name.size() == 1 ? Kind::Character : Kind::Control,
             static_cast<char32_t>(name.back())};
}

bool is_named(const Key& key, const std::string& name) {
  return key_named(name) ==
         Key{key.kind, key.kind == Kind::Character ? key.lowered() : key.character};
}

bool is_being_prepared(const nav::Navigation& navigation) {
  const auto* form = at<Form>(navigation);
  const auto* opening = at<nav::Opening>(navigation);
  const bool awaits_lobby = navigation.club && navigation.club->unanswered > 0 &&
                            navigation.stack.size() == 1 &&
                            at<nav::Entrance>(navigation) == nullptr;
  return awaits_lobby || (form != nullptr && !form->is_ready) ||
         (opening != nullptr &&
          (opening->asked.request.venue == Venue::Host ||
           opening->asked.request.venue == Venue::Club || opening->asked.request.resume) &&
          opening->notice.empty() && !opening->takes_over && !opening->to_give_up);
}

Screen Screens::screen(const nav::Navigation& navigation) {
  const nav::OpenPlace& here = navigation.stack.back();
  if (study_at(navigation) == nullptr) {
    study_ = {};
  }
  if (at<nav::Playing>(navigation) == nullptr) {
    match_.draft.reset();  // It was not meant for whoever is in the next room.
  }
  const Context context{navigation, match_,  puzzle_,
                        study_,     answer_, text::as_sentence(here.problem)};
  Screen own = std::visit([&](const auto& place) { return screen_of(place, context); }, here.place);
  if (!own.has_own_exits) {
    add_exits(own, can_go_back(navigation), at<nav::Playing>(navigation) != nullptr);
  }
  thin_key_bar(own.controls);
  own.help.text = cut_text_ + "\n\n" + own.help.text;
  own.help.names_manual = !navigation.settings.preferences.shared_account;
  return own;
}

void Screens::paint_page(Canvas& canvas, const Screen& shown) const {
  help_ ? paint_help(canvas, shown.help, shown.controls, *help_)
        : shown.paint(canvas, shown.controls);
}

void Screens::paint(Canvas& canvas, const nav::Navigation& navigation) {
  const Screen shown = screen(navigation);
  takes_text_ = shown.takes_text;
  canvas.to_copy = std::exchange(match_.to_copy, {}) + std::exchange(puzzle_.to_copy, {}) +
                   std::exchange(study_.board.to_copy, {});
  paint_page(canvas, shown);
  cut_text_ = help_ ? cut_text_ : canvas.cut_text;
  if (warns_of_layout_) {
    const auto rows = static_cast<int>(wrap(layout_warning, canvas.size.width).size());
    clear_rows(canvas, canvas.size.height - rows, rows);
    paint_paragraph(canvas, canvas.size.height - rows, rows, layout_warning, bold);
  }
}

void Screens::show(const nav::Navigation& navigation, const Effect& effect, Time now) {
  const auto* playing = at<nav::Playing>(navigation);
  if (playing != nullptr) {
    absorb(match_, playing->state, effect);
  } else if (const auto* puzzles = at<nav::Puzzles>(navigation)) {
    absorb(puzzle_, puzzles->run, effect, navigation.progress);
  }
  if (wins_a_round(navigation, effect)) {
    won_at_ = now;
  } else if (std::holds_alternative<Happened>(effect)) {
    won_at_.reset();
  }
  draw_line_in(now);
  const auto* happened = std::get_if<Happened>(&effect);
  if (std::holds_alternative<NewBoard>(effect) || (playing != nullptr && playing->state.ended)) {
    help_.reset();
    last_change_.reset();
  } else if (happened != nullptr && !std::holds_alternative<LevelChange>(happened->action) &&
             !std::holds_alternative<Help>(happened->action)) {
    last_change_ = now;
  } else if (std::holds_alternative<Warning>(effect)) {
    warned_at_ = now;
  }
}

void Screens::draw_line_in(Time now) {
  const auto frame = won_at_ ? (now - *won_at_) / time_for_a_frame : frames_of_a_win;
  won_at_ = frame < frames_of_a_win ? won_at_ : std::nullopt;
  match_.line_drawn = puzzle_.line_drawn =
      won_at_ ? static_cast<int>(100 * frame / frames_of_a_win) : 100;
}

std::optional<std::chrono::milliseconds> Screens::wake_after(Time now) const {
  if (!won_at_) {
    return study_.playback.wake_after(now);
  }
  return std::chrono::ceil<std::chrono::milliseconds>(time_for_a_frame -
                                                      (now - *won_at_) % time_for_a_frame);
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
      [](const nav::PastGames& it) { return !it.has_all; },
      [](const nav::Studying& it) { return it.wanted.has_value(); },
      [](const auto&) { return false; });
  const bool awaits_club = navigation.club && navigation.club->unanswered > 0;
  return is_being_prepared(navigation) || awaits_club ||
         (waits && std::ranges::none_of(waiting_, is_way_out, &Keystroke::key));
}

Pressed Screens::next_event(const nav::Navigation& navigation, Time now) {
  draw_line_in(now);
  study_.playback.follow(study_at(navigation), now);
  const bool has_begun =
      at<nav::Playing>(navigation) != nullptr || at<nav::Opening>(navigation) != nullptr;
  const bool has_failed =
      at<Form>(navigation) == nullptr && !navigation.stack.back().problem.empty();
  if (std::exchange(pressed_in_menu_, false) && (has_begun || has_failed)) {
    waiting_.clear();  // What was typed at a menu never reaches the board, nor hides a failure.
  }
  while (!holds_keys(navigation) && !waiting_.empty()) {
    const Keystroke stroke = std::move(waiting_.front());
    waiting_.pop_front();
    if (Pressed event = take(navigation, stroke)) {
      pressed_in_match_ = at<nav::Playing>(navigation) != nullptr;
      pressed_in_menu_ = !pressed_in_match_ && at<nav::Studying>(navigation) == nullptr &&
                         at<nav::Puzzles>(navigation) == nullptr;
      return event;
    }
  }
  return std::nullopt;
}

Pressed Screens::take(const nav::Navigation& navigation, const Keystroke& stroke) {
  // An Enter that bounces or is held down would play the centre of the round that it started,
  // or the cursor's cell after the message that it sent.
  const bool is_enter = stroke.key.kind == Kind::Enter;
  const auto* playing = at<nav::Playing>(navigation);
  if (const auto earlier = std::exchange(starting_enter_, std::nullopt);
      is_enter && playing != nullptr && !playing->study && !playing->proposal && !match_.draft &&
      earlier && stroke.time - *earlier < reaction_time) {
    starting_enter_ = stroke.time;
    return std::nullopt;
  }
  const bool was_talking = match_.draft.has_value();
  Pressed event = press(navigation, stroke.key, stroke.time);
  if (event && is_enter &&
      (playing == nullptr || was_talking || playing->state.match.round.is_over())) {
    starting_enter_ = stroke.time;
  }
  return event;
}

Pressed Screens::press(const nav::Navigation& navigation, Key key, Time time) {
  won_at_.reset();
  draw_line_in(time);
  study_.playback.skip();
  const Screen shown = screen(navigation);
  const std::string warning = match_.warning;
  if (key.kind == Kind::Character && !shown.takes_text) {
    key.character = text::ascii_form(key.character);
  } else if (key.kind == Kind::Click) {
    Canvas canvas{window_};
    paint_page(canvas, shown);
    const bool is_above_bar = key.point.y < window_.height - 1;
    key = key_under(key, canvas);
    help_ =
        is_above_bar && key.kind != Kind::Click ? std::nullopt : help_;  // The key does its work.
  }
  const bool types_question_mark =
      key.is(U'?') && (shown.takes_question_mark || (help_ && shown.is_mid_text));
  help_ = types_question_mark ? std::nullopt : help_;
  warns_of_layout_ = !shown.takes_text && text::is_from_another_layout(key.lowered());
  for (BoardUi* board : std::initializer_list<BoardUi*>{&match_, &puzzle_}) {
    board->message = std::exchange(board->is_fresh, false) ? Span{} : board->message;
  }
  study_.footnote.clear();
  study_.board.message = {};
  match_.just_moved = last_change_ && time - *last_change_ < reaction_time;

  Pressed event;
  const auto control = std::ranges::find_if(
      shown.controls, [&](const Control& it) { return it.event && is_named(key, it.key); });
  if (help_) {
    help_ = press_in_help(shown.help, shown.controls, *help_, key, window_);
  } else if (key.is(U'?') && !types_question_mark) {
    help_ = 0;
  } else if (key == Key{Kind::Control, U'D'} && at<nav::Playing>(navigation) == nullptr) {
    event = Intent::Quit;
  } else {
    event = control != shown.controls.end() ? control->event : shown.press(key, window_);
  }

  if (time <= warned_at_) {
    match_.warning = warning;  // The key came before the warning.
  }
  return event;
}

}  // namespace ttt::view
