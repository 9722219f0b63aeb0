#pragma once

#include <string>
#include <vector>

#include "controller/navigation/places.hpp"

// Words for the places outside a match: past games, and the way out.
namespace ttt::view {

/// "2026-03-14 15:09", in local time.
[[nodiscard]] std::string date_text(std::chrono::system_clock::time_point time);

/// "5 minutes ago". Unlike a time of day, it is right in the time zone at each end of a link.
[[nodiscard]] std::string age_text(std::chrono::system_clock::duration age);

/// "Alice 2-1 Bob"
[[nodiscard]] std::string tally(const Match& match);

/// "Bob beat Alice 2-1"
[[nodiscard]] std::string headline_of(const Match& match);

/// "Alice 2-1 Bob, 1 drawn, Classic, unfinished"
[[nodiscard]] std::string summary_of(const PastMatch& past);

struct Total {
  std::string sides;    ///< "Alice and Bob", or "Alice against level hard"
  std::string figures;  ///< "Alice 3, Bob 1, draws 2"
};

[[nodiscard]] std::vector<Total> total_lines(const Totals& counted);

// About the match that was left, as whole lines. Each is empty if there is nothing to say.

/// Why it ended, when that was not this player's doing.
[[nodiscard]] std::string ending_lines(const nav::LeftMatch& left);
[[nodiscard]] std::string unsaved_line(const nav::LeftMatch& left);
/// For the shell.
[[nodiscard]] std::string parting_lines(const nav::Navigation& navigation);

/// The shell command that opens the round. One that was set up is given by its last position.
[[nodiscard]] std::string study_command(const Round& round);

}  // namespace ttt::view
