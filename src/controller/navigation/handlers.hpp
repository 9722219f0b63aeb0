#pragma once

// Each place's share of `navigate`. A handler that opens or closes a place does so last, since that
// may move its own.

#include "controller/navigation/navigation.hpp"
#include "ttt/model/visit.hpp"

namespace ttt::nav {

void handle(Transition& next, Home& home, const Input& input);
void handle(Transition& next, Form& form, const Input& input);
void handle(Transition& next, Rooms& rooms, const Input& input);
void handle(Transition& next, Puzzles& puzzles, const Input& input);
void handle(Transition& next, PastGames& games, const Input& input);
void handle(Transition& next, TotalsList& list, const Input& input);
void handle(Transition& next, Studying& studying, const Input& input);
void handle(Transition& next, Opening& opening, const Input& input);
void handle(Transition& next, Playing& playing, const Input& input);

inline constexpr auto ignore_others = [](const auto& /*input*/) {};

[[nodiscard]] inline bool is(const Input& input, Intent intent) {
  const auto* held = std::get_if<Intent>(&input);
  return held != nullptr && *held == intent;
}

inline void open(Transition& next, Place place) {
  next.navigation.stack.push_back({std::move(place)});
}

/// Closes the place, and gives the cause at the one before it. If there is none, the program ends.
void turn_back(Transition& next, const std::optional<std::string>& cause);

void open_match(Transition& next, Options asked, std::optional<SavedMatch> saved = {});
void resume(Transition& next, const SavedMatch& saved);

/// Against the computer, it is the person's.
[[nodiscard]] Study study_of(const Match& match, const Options& options);

/// Returns false for an input that is not the study board's. Going back and playing on are not.
bool handle_study(Transition& next, Study& study, const Input& input);

/// Options that choose the puzzles leave out the day's.
void open_puzzles(Transition& next, const Options& asked, bool starts_with_day);

// Progress.

[[nodiscard]] UpdateProgress progress_update(const Navigation& navigation);
void keep_progress(Transition& next, const Progress& news);
void take_in(Transition& next, const FoundProgress& found);

/// Keeps what the match shows after a move: its scheme, and perhaps a step of a ladder.
void note_move(Transition& next, const Playing& playing, const Match& match);

/// For where no option and no form has chosen one.
[[nodiscard]] std::optional<Scheme> usual_scheme(const Navigation& navigation, const Rules& rules);

}  // namespace ttt::nav
