#pragma once

#include <string>
#include <vector>

#include "ttt/controller/navigation/places.hpp"

// Words for the places outside a match: past games, and the way out.
namespace ttt::view {

/// "2026-03-14 15:09", in local time.
[[nodiscard]] std::string date_text(std::chrono::system_clock::time_point time);

/// "5 minutes ago". Unlike a time of day, an age is right in every time zone.
[[nodiscard]] std::string age_text(std::chrono::system_clock::duration age);

/// "Alice 2-1 Bob"
[[nodiscard]] std::string tally(const Match& match);

/// "Bob beat Alice 2-1"
[[nodiscard]] std::string headline_of(const Match& match);

/// "Alice 2-1 Bob, 1 drawn, Classic, unfinished"
[[nodiscard]] std::string summary_of(const PastMatch& past);

struct Total {
  std::string sides;    ///< "Alice and Bob", or "Alice against level 8 (hard)"
  std::string figures;  ///< "Alice 3, Bob 1, draws 2"
};

[[nodiscard]] std::vector<Total> total_lines(const Totals& counted);

// About the match that was left, as whole lines. Each is empty if there is nothing to say.

/// Why the match ended, if that was not this player's doing.
[[nodiscard]] std::string ending_lines(const nav::LeftMatch& left);
[[nodiscard]] std::string unsaved_line(const nav::LeftMatch& left);
/// What is printed for the shell after the game has ended.
[[nodiscard]] std::string parting_lines(const nav::Navigation& navigation);

/// The shell command that opens the round on the study board.
[[nodiscard]] std::string study_command(const Round& round);

/// Asks a member at the quota whether this match may be deleted.
[[nodiscard]] std::string quota_question(const PastMatch& oldest);

}  // namespace ttt::view
