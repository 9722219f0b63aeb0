#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "ttt/controller/effect.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/view/plan.hpp"
#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/layout.hpp"
#include "ttt/view/screen/widgets.hpp"

namespace ttt::view {

struct Playing {};

struct ReadingHelp {
  int first_line = 0;
};

/// Asks before a quit or a resignation.
struct Confirming {
  Verb verb = Verb::Quit;
  bool to_home = false;  ///< The quit leads to the home screen.
};

/// For `paint_match` and `press`, which show it on the study board. They use its first two members.
struct Reviewing {
  Review review;
  std::size_t move = 0;
  std::size_t variation_shown = 0;  ///< So many moves that were never played stand on the board.
  bool shows_better = false;        ///< They replace the move, rather than punish it.
  bool is_judged = true;            ///< Otherwise the review is still to come.
};

/// The last key was a column's letter, and was taken for a command or a step of the cursor.
struct Detour {
  char32_t letter = 0;
  Cell cursor;  ///< From before it.
};

/// All that the full screen knows beyond the controller's state. None of it is undone or saved.
struct MatchUi {
  Scheme scheme = Scheme::Number;
  Cell cursor;
  std::u32string typed;
  Span message;
  std::string warning;  ///< Unlike a message, it outlasts the other side's move.
  std::variant<Playing, ReadingHelp, Confirming, Reviewing> mode;
  bool just_moved =
      false;  ///< So shortly before this key that it may have been meant for the round.
  Destination destination{};  ///< Where the quit that `press` returned leads.
  Cell corner;                ///< Of the part in sight, where the board scrolls.
  std::optional<Cell> focus;  ///< A new move, kept in sight until the cursor is used again.
  std::optional<Detour> detour;
  bool doubts_enter = false;  ///< The last key may have been meant as a digit.
  std::vector<Cell> lit;      ///< What the hint in `message` speaks of.
  std::optional<Retry> retry;
  std::optional<std::vector<KeyHint>> keys;  ///< For a screen that only shows a match.
  std::string to_copy;                       ///< It goes to the clipboard with the next frame.
  int line_drawn = 100;     ///< The percentage of the winning line that is drawn in so far.
  bool celebrates = false;  ///< No key has come since the win, so its banner may hide marks.
  std::string feat;         ///< What is new about the round's result.
  bool is_fresh = false;    ///< No key has come yet. The first takes the opening words away.
};

[[nodiscard]] MatchUi opening_ui(const State& state, Scheme scheme);

/// Scrolled to what matters just now. Empty if the window is too small.
[[nodiscard]] std::optional<Layout> layout_of(const MatchUi& ui, const State& state, Size window);

/// Whether this key types a column's letter just now, so that its command needs Ctrl.
[[nodiscard]] bool is_column_key(const MatchUi& ui, const State& state, char32_t key);

/// Takes in what the controller reported.
void absorb(MatchUi& ui, const State& state, const Effect& effect);

/// The state with its names cut to `width` columns, for sentences that must fit the screen.
[[nodiscard]] State with_short_names(State state, int width = 16);

}  // namespace ttt::view
