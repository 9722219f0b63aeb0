#pragma once

#include <functional>

#include "controller/navigation/navigation.hpp"
#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/match_ui.hpp"
#include "view/screen/drawing/drawing.hpp"

namespace ttt::view {

using Kind = Key::Kind;
using Pressed = std::optional<nav::Input>;
using Keys = std::vector<KeyHint>;

/// A row of a screen's table of commands, which is behind its keys, its key bar and its help.
struct Control {
  std::string key;    ///< "q", "Esc", "Up/Down"
  std::string label;  ///< For the key bar. Without one, only the help page lists the key.
  int priority = 0;   ///< Where the key bar is short of room, the highest numbers go first.
  std::string help;
  Pressed input;          ///< Without one, the key is left to the screen's `press`.
  bool for_turn = false;  ///< It comes and goes with the player's turn.
};

[[nodiscard]] Keys hints_of(const std::vector<Control>& controls);

/// How a place looks and answers keys just now. It is made afresh for each key and each frame.
struct Screen {
  HelpPage help;  ///< Its keys come from the controls.
  std::vector<Control> controls;
  std::function<void(Canvas&, const Keys&)> paint;
  std::function<Pressed(const Key&, Size)> press = [](const Key&, Size) { return Pressed{}; };
  bool takes_text = false;
  bool is_mid_text = false;    ///< Then even `?` is typed.
  bool has_own_exits = false;  ///< Otherwise back, help and quit are added to its controls.
};

/// What the study board knows beyond the controller's state.
struct StudyUi {
  MatchUi board;
  std::optional<Rules> rules;  ///< Those that `board` is for.
  bool arrows_choose = false;  ///< Otherwise they step through the moves.
  std::string footnote;        ///< It stays until the next key.
};

struct Context {
  const nav::Navigation& navigation;
  MatchUi& ui;  ///< For a match or a puzzle.
  StudyUi& study;
  std::string problem;  ///< As a sentence.
};

[[nodiscard]] Screen screen_of(const nav::Home& home, const Context& context);
[[nodiscard]] Screen screen_of(const Form& form, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Rooms& rooms, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Opening& opening, const Context& context);
[[nodiscard]] Screen screen_of(const nav::PastGames& games, const Context& context);
[[nodiscard]] Screen screen_of(const nav::TotalsList& list, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Studying& studying, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Puzzles& puzzles, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Playing& playing, const Context& context);

// A match and a puzzle take in what they are shown.
void absorb(MatchUi& ui, const nav::Puzzles& puzzles, const nav::Show& shown,
            const Progress& progress);
void absorb(MatchUi& ui, const nav::Playing& playing, const nav::Show& shown);

/// For a screen that is only a message.
[[nodiscard]] Screen notice_screen(HelpPage help, const std::string& text,
                                   std::vector<Control> controls = {});

struct MenuItem {
  std::string label;
  std::string detail;
  bool needs_detail = false;  ///< Otherwise it is left out in a narrow window.
  std::string note;           ///< At the end of the row, or after the detail.
  bool is_ticked = false;
};

/// A list to choose from, by keys or mouse.
struct Menu {
  std::string title;
  std::vector<MenuItem> items;
  std::size_t selected = 0;
  /// If set, so many at the top grow upwards into rows kept free, and leave the rest in place.
  std::optional<std::size_t> late_items;
  std::string message;
  std::vector<std::string> footer;  ///< As many of its lines as there is room for.
  int label_width = 24;             ///< In a wide window,
  int detail_width = 32;            ///< with the note.
  int narrow_width = 30;
  /// In place of the masthead. It returns its last row.
  std::function<int(Canvas&)> paint_head;
};

/// Adds the keys that move the selection.
[[nodiscard]] Screen menu_screen(Menu menu, const std::string& help, std::vector<Control> controls,
                                 const Context& context);

}  // namespace ttt::view
