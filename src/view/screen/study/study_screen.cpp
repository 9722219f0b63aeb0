// The study board's keys. Its letters come after t, since a to t can name columns.

#include "screen/study/study.hpp"

#include "ttt/view/wording/places.hpp"

namespace ttt::view {
namespace {

constexpr const char* study_help =
    "Step through a game, and try any move for either side. Nothing here changes the game.\n\n"
    "The graph rises while X is ahead, and sinks while O is. A ! on it is a marked move. There, "
    "small letters play out what was wrong. On the board, a star is the move to play, a line is "
    "a threat, and ! is a danger.";

Pressed showing(std::size_t moves) { return ShowPosition{moves}; }

/// The position after the nearest marked move that way.
std::optional<std::size_t> next_marked(const Study& study, bool later) {
  const std::vector<MoveReview>& moves = study.review().moves;
  std::optional<std::size_t> found;
  for (std::size_t shown = 1; shown <= moves.size() && !(later && found); ++shown) {
    found = moves[shown - 1].grade && (later ? shown > study.shown : shown < study.shown) ? shown
                                                                                          : found;
  }
  return found;
}

std::optional<Cell> best_move_shown(const Study& study) {
  const Outlook* outlook = outlook_shown(study);
  return outlook != nullptr && !outlook->best.empty()
             ? std::optional{outlook->best.front().fact.move}
             : std::nullopt;
}

void add_stepping(Controls& controls, const StudyUi& ui, const Study& study) {
  if (!study.round().moves().empty()) {
    if (!ui.arrows_choose) {
      controls.push_back({"Left/Right", "step", 1,
                          "Step through the moves. A click on the graph or the list goes there."});
    }
    controls.push_back({.key = "Home/End", .help = "Go to the start, or the end."});
  }
  if (!ui.arrows_choose && (next_marked(study, false) || next_marked(study, true))) {
    controls.push_back({"Up/Down", "mistakes", 3, "Go to the marked move before, or the next."});
  }
  if (shows_lesson(study) && !shows_better_move(study)) {
    controls.insert(
        controls.begin(),
        {"z", "show me", 0, "Play the better move in place of this one.", Intent::BetterMove});
  }
  if (move_to_retry(study) && ui.board.typed.empty()) {
    controls.insert(
        controls.begin() + (shows_better_move(study) ? 0 : 1),
        {"Space", "try again", 0, "Go back and play this move again.", Intent::TryAgain});
  }
  if (study.variation) {
    controls.push_back({"u", "undo", 1, "Go back to the game. The line that you have tried stays.",
                        Intent::BackToGame});
  }
}

/// A game on 3x3 is a child's, whose key bar stays short.
void add_lines(Controls& controls, const Study& study) {
  const auto label = [&](const char* words) {
    return study.board().rules().cell_count() > 9 ? words : "";
  };
  if (nearest_fork(study)) {
    controls.push_back({"%", label("other line"), 2, "Go to the next of the lines that part here.",
                        Intent::OtherLine});
  }
  if (study.variation) {
    controls.push_back(
        {"Del", label("delete line"), 6, "Delete this line, from where it parts from another."});
  }
  controls.push_back({"#", label("numbers"), 7, "Show each mark's move number, or hide it."});
}

void add_choosing(Controls& controls, const StudyUi& ui, const Study& study) {
  if (!study.board().is_over()) {
    // Those of a match: both ways to choose, then typing, then the arrows, and last Enter.
    const Controls cells = cell_controls(study.scheme, study.board().rules());
    controls.push_back(cells.at(ui.arrows_choose ? 0 : 1));
    controls.back().label = "try";
    controls.back().priority = 5;
    if (ui.arrows_choose || !ui.board.typed.empty()) {
      controls.push_back(cells.back());
    } else if (best_move_shown(study)) {
      controls.push_back({"Enter", shows_lesson(study) ? "" : "play best", 5,
                          "Play the best move. A click on a cell plays that."});
    }
  }
  if (ui.arrows_choose || !study.board().is_over()) {
    controls.push_back({"Tab", ui.arrows_choose ? "step" : "cursor", ui.arrows_choose ? 1 : 7,
                        "Let the arrows move a cursor, or step through the moves again."});
  }
}

/// Empty for a key that does not step.
Pressed step_for(const Key& key, const StudyUi& ui, const Study& study) {
  if (key.kind == Kind::Home || key.kind == Kind::End) {
    return showing(key.kind == Kind::Home ? 0 : study.round().moves().size());
  }
  const auto direction = ui.arrows_choose ? std::nullopt : direction_of(key, false);
  if (direction && direction->rows != 0) {
    return showing(next_marked(study, direction->rows > 0).value_or(study.shown));
  }
  return direction ? showing(direction->columns > 0 ? study.shown + 1
                                                    : std::max<std::size_t>(study.shown, 1) - 1)
                   : std::nullopt;
}

Pressed step_under(const Key& click, const StudyUi& ui, const Study& study, Size window) {
  Canvas canvas{window};
  paint_study(canvas, ui, study, {});
  const auto button = canvas.button_at(click.point);
  return button ? showing(button->row) : std::nullopt;
}

Pressed choose_cell(StudyUi& ui, const Study& study, const Key& pressed, const Layout& layout) {
  const Key key = interpret_key(ui.board, study.board().rules(), pressed);
  if (study.board().is_over() ||
      (!ui.arrows_choose && direction_of(key, study.scheme != Scheme::Letter))) {
    return std::nullopt;
  }
  const bool plays_best = key.kind == Kind::Enter && !ui.arrows_choose && ui.board.typed.empty();
  const auto cell =
      plays_best ? best_move_shown(study) : press_on_board(ui.board, study.board(), key, layout);
  return cell ? Pressed{Entered{*cell}} : std::nullopt;
}

Pressed press_in_study(StudyUi& ui, const Study& study, const Key& key, Size window) {
  const auto layout = study_layout(ui, study, window);
  if (!layout) {
    return std::nullopt;
  }
  ui.board.corner = layout->corner;
  if (key.kind == Kind::Paste) {
    return Pasted{key.pasted};
  }
  if (key.kind == Kind::Delete) {
    return Intent::Delete;
  }
  if (key.is(U'#')) {
    ui.shows_numbers = !ui.shows_numbers;
  } else if (key.is(U'w')) {
    ui.board.to_copy = study_command(study.round());
    ui.footnote = "Copied, if your terminal allows it:\n" + ui.board.to_copy;
  } else if (key.kind == Kind::Tab) {
    ui.arrows_choose = !ui.arrows_choose && !study.board().is_over();
  } else if (Pressed step = key.kind == Kind::Click ? step_under(key, ui, study, window)
                                                    : step_for(key, ui, study)) {
    ui.board.typed.clear();
    return step;
  } else {
    return choose_cell(ui, study, key, *layout);
  }
  return std::nullopt;
}

/// Without the keys that lead elsewhere.
Screen study_screen(const Study& study, const Context& context, const std::string& news) {
  StudyUi& ui = context.study;
  const Rules& rules = study.board().rules();
  if (std::exchange(ui.rules, rules) != rules) {
    ui.board = {.cursor = rules.centre()};
  }
  ui.board.scheme = study.scheme;
  ui.board.cursor = cursor_on(study.board(), ui.board.cursor);
  Screen screen{
      .help = {"The study board", study_help + ("\n\n" + rules_text(rules))},
      .paint = [&, news](Canvas& canvas,
                         const Controls& keys) { paint_study(canvas, ui, study, keys, news); },
      .press = [&](const Key& key, Size window) { return press_in_study(ui, study, key, window); },
      .has_own_exits = true};
  add_stepping(screen.controls, ui, study);
  add_choosing(screen.controls, ui, study);
  add_lines(screen.controls, study);
  screen.controls.push_back({.key = "Paste", .help = "Open the game or position that you paste."});
  screen.controls.push_back({"w", "copy", 6, "Show and copy a command that opens this game."});
  if (!context.navigation.settings.preferences.shared_account) {
    screen.controls.push_back(
        {"x", "", 0, "Save this game and its lines as a new file in this folder.", Intent::Save});
  }
  return screen;
}

void add_ways_out(Screen& screen, const Study& study, const Pressed& play_on, const Control& quit) {
  if (play_on && !study.board().is_over()) {
    screen.controls.push_back({"y", move_to_retry(study) ? "" : "play on", 4,
                               "Play on from here against the computer, as a new match.", play_on});
  }
  screen.controls.push_back({"Esc", "back", 1, "Close the study board.", Intent::Back});
  screen.controls.push_back({"?", "help", 0});
  screen.controls.push_back(quit);
  const Rules& rules = study.board().rules();
  if (study.scheme == Scheme::Letter && is_large(rules) && rules.columns() > 'q' - 'a') {
    screen.controls.back().key = "Ctrl-Q";
  }
}

}  // namespace

Screen screen_of(const nav::Studying& studying, const Context& context) {
  if (!studying.study) {
    return notice_screen({"The study board", study_help}, "");
  }
  Screen screen = study_screen(*studying.study, context, context.problem);
  if (studying.round_count > 1) {
    const std::string round = text::format(
        "round {} of {}", round_number(studying.study->game.match), studying.round_count);
    screen.controls.push_back({"PgUp/PgDn", round, 2, "Go to the round before, or the next."});
    screen.press = [own = screen.press](const Key& key, Size window) {
      const bool turns = key.kind == Kind::PageUp || key.kind == Kind::PageDown;
      return turns ? (key.kind == Kind::PageUp ? Intent::PreviousRound : Intent::NextRound)
                   : own(key, window);
    };
  }
  add_ways_out(screen, *studying.study, Intent::PlayOn,
               {"q", "quit", 8, "Leave the game.", Intent::Quit});
  return screen;
}

/// Playing on would close a room, so there it is left out.
Screen study_over_match(const nav::Playing& playing, const Context& context) {
  const State& state = playing.state;
  const auto offer = offer_to_answer(state);
  const bool has_news =
      state.room && !state.room->talk.latest.empty() && context.match.has_unseen_talk;
  const std::string said = has_news ? talk_text(state, state.room->talk.latest.back()) : "";
  const std::string news =
      offer ? news_line(State{with_fitted_names(state.match)}, *offer).value_or("") +
                  " Esc leads back to answer."
            : said;
  Screen screen = study_screen(playing.study.value(), context, news);
  add_ways_out(screen, *playing.study, state.room ? Pressed{} : Leave{Destination::NewMatch},
               {"q", "", 0, "Close it too.", Intent::Back});
  return screen;
}

}  // namespace ttt::view
