#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ttt/model/match.hpp"
#include "ttt/model/move_tree.hpp"

// The files of other programs for five in a row. A reader's error names the cause and the place.
namespace ttt {

/// What a file says, whether or not its moves can be played.
struct WrittenGame {
  Rules rules;       ///< The board, as freestyle.
  std::string rule;  ///< A word or a number. Empty if the file neither names nor implies one.
  PerMark<std::vector<Cell>> set_up;
  Mark opener = Mark::X;
  PerMark<std::string> names;  ///< A name is empty if the file gives none.
  std::vector<Cell> moves;     ///< The main line.
  MoveTree tree;               ///< Every line, with its notes.
  int lines_cut = 0;           ///< How many side lines could not be read to their end.
  std::string result;  ///< As in SGF: "B+R", "W+Time", "Draw". Empty if the file gives none.
  bool may_be_go = false;
};

/// The rule that files call so, by a word or by its number in the Gomocup protocol.
[[nodiscard]] std::optional<Rule> rule_called(std::string_view written);
[[nodiscard]] bool is_rule_of_go(std::string_view written);

/// The limit is this high because some editors open a bracket for each move.
inline constexpr int max_sgf_nesting = 1000;

[[nodiscard]] bool is_sgf(std::string_view text);
/// The character set that the file declares, under the name that iconv should be given. It has to
/// be converted before it is read, since in some sets a letter's second byte looks like a
/// backslash.
[[nodiscard]] std::optional<std::string> sgf_charset(std::string_view bytes);
/// One of the file's games, counted from one.
Result<WrittenGame, std::string> read_sgf(std::string_view text, int number);
[[nodiscard]] std::string to_sgf(const Match& match, const MoveTree& tree = {});

[[nodiscard]] bool is_psq(std::string_view text);
Result<WrittenGame, std::string> read_psq(std::string_view text);
[[nodiscard]] std::string to_psq(const Match& match);

}  // namespace ttt
