#pragma once

#include <functional>

#include "screen/drawing/drawing.hpp"
#include "screen/match/match_ui.hpp"
#include "screen/study/playback.hpp"
#include "ttt/controller/navigation/navigation.hpp"
#include "ttt/view/terminal/key.hpp"

namespace ttt::view {

using Kind = Key::Kind;
using Pressed = std::optional<Event>;

/// How a place looks and answers keys just now. It is made afresh for each key and each frame.
struct Screen {
  HelpPage help;
  Controls controls;
  std::function<void(Canvas&, const Controls&)> paint;
  std::function<Pressed(const Key&, Size)> press = [](const Key&, Size) { return Pressed{}; };
  bool takes_text = false;
  bool is_mid_text = false;          ///< True while text is being typed, to which `??` adds a "?".
  bool takes_question_mark = false;  ///< True if "?" is only text, and opens no help.
  bool has_own_exits = false;  ///< If this is false, back, help and quit are added to the controls.
};

/// What the study board knows beyond the controller's state.
struct StudyUi {
  BoardUi board;
  std::optional<Rules> rules;  ///< The game that `board` belongs to.
  /// True if the arrows move the cursor instead of stepping through the moves.
  bool arrows_choose = false;
  bool shows_numbers = false;  ///< True if each mark shows the number of its move.
  Playback playback;
  std::string footnote;  ///< A footnote stays until the next key.
};

struct Context {
  const nav::Navigation& navigation;
  MatchUi& match;
  BoardUi& puzzle;
  StudyUi& study;
  std::u32string& answer;  ///< What has been typed at a club's entrance.
  std::string problem;     ///< The place's problem, as a sentence.
};

[[nodiscard]] Screen screen_of(const nav::Home& home, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Entrance& entrance, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Lobby& lobby, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Standings& standings, const Context& context);
[[nodiscard]] Screen screen_of(const Form& form, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Rooms& rooms, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Opening& opening, const Context& context);
[[nodiscard]] Screen screen_of(const nav::PastGames& games, const Context& context);
[[nodiscard]] Screen screen_of(const nav::TotalsList& list, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Studying& studying, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Puzzles& puzzles, const Context& context);
[[nodiscard]] Screen screen_of(const nav::Playing& playing, const Context& context);

void absorb(BoardUi& ui, const PuzzleRun& run, const Effect& effect, const Progress& progress);

/// For a screen that is only a message.
[[nodiscard]] Screen notice_screen(HelpPage help, const std::string& text, Controls controls = {});

struct MenuItem {
  std::string label;
  std::string detail;
  bool needs_detail = false;  ///< True if the detail is shown even in a narrow window.
  std::string note;           ///< This stands at the end of the row, or after the detail.
  bool is_ticked = false;
};

/// A list to choose from, by keys or mouse.
struct Menu {
  std::string title;
  std::vector<MenuItem> items;
  std::size_t selected = 0;
  /// If set, this many items at the top grow upwards into rows that are kept free, and leave the
  /// rest in place.
  std::optional<std::size_t> late_items;
  std::string message;
  std::vector<std::string> footer;  ///< Only the lines that there is room for are shown.
  int label_width = 24;             ///< The width of the labels in a wide window.
  int detail_width = 32;            ///< The width of the details there, with their notes.
  int narrow_width = 30;
  /// If set, this paints in place of the masthead, and returns its last row.
  std::function<int(Canvas&)> paint_head;
};

/// The row that a key leads to, among `count`. Empty for a key that moves no selection.
[[nodiscard]] std::optional<std::size_t> row_after(const Key& key, std::size_t now,
                                                   std::size_t count, std::size_t page);

/// Adds the keys that move the selection.
[[nodiscard]] Screen menu_screen(Menu menu, const std::string& help, Controls controls,
                                 const Context& context);

}  // namespace ttt::view
