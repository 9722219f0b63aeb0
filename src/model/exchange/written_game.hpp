#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/match.hpp"

// The files of other programs for five in a row. A reader's error names the cause and the place.
namespace ttt {

/// What a file says, whether or not its moves can be played.
struct WrittenGame {
  Board opening;
  PerMark<std::string> names;  ///< Empty where there is none.
  std::vector<Cell> moves;
};

inline constexpr int five = 5;

/// Whether the files below can hold its rounds.
[[nodiscard]] inline bool is_five_in_a_row(const Rules& rules) {
  return rules.game() == Game::Classic && rules.win_length() == five;
}

/// Some editors open a bracket for each move.
inline constexpr int max_sgf_nesting = 1000;

[[nodiscard]] bool is_sgf(std::string_view text);
/// The main line of one of the file's games, counted from one.
Result<WrittenGame, std::string> read_sgf(std::string_view text, int number);
[[nodiscard]] std::string to_sgf(const Match& match);

[[nodiscard]] bool is_psq(std::string_view text);
Result<WrittenGame, std::string> read_psq(std::string_view text);
/// It has no place for the marks, so the opener's reads back as X.
[[nodiscard]] std::string to_psq(const Match& match);

}  // namespace ttt
