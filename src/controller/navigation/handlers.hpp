#pragma once

// Each kind of event has one `handle`, so `navigate` does not compile while any is missing. A
// handler that opens or closes a place does so last, since that may move the place that it is
// working on.

#include "ttt/controller/match/controller.hpp"
#include "ttt/controller/navigation/navigation.hpp"
#include "ttt/model/one_of.hpp"

namespace ttt::nav {

inline void open(Transition& next, Place place) {
  next.navigation.stack.push_back({std::move(place)});
}

/// Closes the place, and shows the cause at the one before it. If there is none, the program ends.
void turn_back(Transition& next, const std::optional<std::string>& cause);

// In menus.cpp.

void handle(Transition& next, const ChooseGame& chosen);
void handle(Transition& next, const FoundSaved& found);
void handle(Transition& next, const FoundRooms& found);
void handle(Transition& next, const Recalled& memory);
void handle(Transition& next, const Focus& focus);
void handle(Transition& next, const Choose& choice);
void handle(Transition& next, const Write& write);
void handle(Transition& next, const Submit& submit);
void select(Transition& next, Home& home, Select row);
void select(Transition& next, Rooms& rooms, Select row);
void obey(Transition& next, Home& home, Intent intent);

/// Shows the home screen, after asking what the settings leave open.
void go_home(Transition& next);

// In lobby.cpp.
void handle(Transition& next, const AskClub& request);
void handle(Transition& next, const ClubAnswer& answer);
void handle(Transition& next, const ClubUpdate& news);
void handle(Transition& next, const ClubNews& news);
void handle(Transition& next, const GoTo& wish);
void select(Transition& next, Lobby& lobby, Select row);
void ask_club(Transition& next, AskClub request);

/// A game hears nothing of the lobby while it is elsewhere, and so asks when it is back.
void refresh_lobby(Transition& next);

/// The step that takes the player towards the match that the club calls them to, if they can go.
[[nodiscard]] std::optional<Event> answer_call(const Navigation& navigation);

// In standings.cpp.
void select(Transition& next, Standings& standings, Select row);
void obey(Transition& next, Standings& standings, Intent intent);

// In opening.cpp.

void handle(Transition& next, const Named& named);
void handle(Transition& next, const FoundQuota& quota);
void handle(Transition& next, const Started& started);
void obey(Transition& next, Opening& opening, Intent intent);
void open_match(Transition& next, Settings asked, std::optional<SavedMatch> saved = {});
void resume(Transition& next, const SavedMatch& saved);

// In match.cpp.

void handle(Transition& next, const Retry& retry);
void handle(Transition& next, const Leave& leave);
void handle(Transition& next, const RoomState& room);
void handle(Transition& next, const Recorded& recorded);
void handle(Transition& next, const Closed& closed);
void enter_command(Transition& next, Playing& playing, const Command& command);
void obey(Transition& next, Playing& playing, Intent intent);
void select(Transition& next, Playing& playing, Select row);

/// Ends the match without a word to its room, which stays open unless its result has been seen.
void break_off(Transition& next, const Playing& playing);

/// Takes in what an event has done to the match.
void play(Transition& next, Playing& playing, MatchChange change);

void handle(Transition& next, const MatchEvent auto& event) {
  if (auto* playing = at<Playing>(next.navigation)) {
    play(next, *playing, update(std::move(playing->state), event));
  }
}

// In studying.cpp.

void handle(Transition& next, const ShowPosition& shown);
void handle(Transition& next, const Pasted& pasted);
void handle(Transition& next, const Imported& game);
void handle(Transition& next, const Judgement& judgement);
void handle(Transition& next, const PastRound& round);
void obey(Transition& next, Study& study, Intent intent);
void obey(Transition& next, Studying& studying, Intent intent);

// In puzzles.cpp.

void handle(Transition& next, const Puzzle& puzzle);
void handle(Transition& next, const PuzzleAnswer& answer);
void handle(Transition& next, const FoundSolution& found);
void try_cell(Transition& next, PuzzleRun& run, Cell cell);
void obey(Transition& next, Puzzles& puzzles, Intent intent);

/// Opens a run of puzzles. If the request chooses them, the puzzle of the day is left out.
void open_puzzles(Transition& next, const MatchRequest& request, bool starts_with_day);
void begin_run(const Navigation& navigation, Puzzles& puzzles);

// In past_games.cpp.

void handle(Transition& next, const FoundHistory& found);
void handle(Transition& next, const Deleted& deleted);
void select(Transition& next, PastGames& games, Select row);
void obey(Transition& next, PastGames& games, Intent intent);

// In progress.cpp.

void handle(Transition& next, const FoundProgress& found);
[[nodiscard]] UpdateProgress progress_update(const Navigation& navigation);
void keep_progress(Transition& next, const Progress& news);

/// Keeps what the match shows after a move: its scheme, and perhaps a step of a ladder.
void note_move(Transition& next, const Playing& playing, const Match& match);

/// The scheme to use where no option and no form has chosen one.
[[nodiscard]] std::optional<Scheme> usual_scheme(const Navigation& navigation, const Rules& rules);

}  // namespace ttt::nav
