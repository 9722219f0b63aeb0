#pragma once

#include <map>

#include "ttt/controller/settings/table.hpp"
#include "ttt/model/progress.hpp"

namespace ttt {

/// A form in which the player fills in some of the settings.
struct Form {
  FormKind kind = FormKind::TwoPlayers;
  Settings settings;  ///< These hold the last valid value of each row.
  std::map<Field, std::string> typed;
  Field focus = Field::Visitor;
  bool selected = true;  ///< Typing replaces the focused text.
  bool shows_more = false;
  bool asked_for_guests = false;
  bool is_ready = false;  ///< True once the form holds what the player is likely to want.

  // Until the player chooses them, the level and the scheme follow the name and the game.
  bool suggests_level = false;
  bool suggests_scheme = false;
  /// The game and the level of the latest match against the computer.
  std::optional<LadderStep> last_tried;

  bool operator==(const Form&) const = default;
};

struct Focus {
  Field field{};
  bool selects = true;
};

struct Choose {
  Field field{};
  std::size_t choice = 0;
};

struct Write {
  Field field{};
  std::string text;
  bool selects = false;
};

struct Submit {};

/// Fills in what the options leave open from the player's latest matches, of which the later win.
/// If the command line already describes the match, only the names are taken from them.
[[nodiscard]] MatchRequest recalled(const Settings& settings, std::vector<Match> matches);

/// Allows `suggest` to change the form, unless the command line already describes the match.
void follow_progress(Form& form, const std::vector<Match>& matches);

/// Sets the level to the next on the player's ladder, and the scheme to the one last used.
void suggest(Form& form, const Progress& progress);

/// The name of whoever plays the computer.
[[nodiscard]] Name person_in(const MatchRequest& request);

void choose_game(Form& form, const Rules& rules);

/// Gives the form this request, with a name and a room if it lacks them, and makes it ready.
void fill_in(Form& form, MatchRequest request, const Name& login, const std::string& free_room);

/// A form for a room's next match, a challenge or a tournament, which starts from these terms.
[[nodiscard]] Form form_for_terms(FormKind kind, const Terms& terms);

/// Line mode's way to fill that form in: a game's name, and any of the options for rules with or
/// without their dashes, as in "gomoku size 19 clock 5+3". What is not given stays as it is. A
/// size, a rule and a clock with a plus need no word before them.
Result<Terms, std::string> read_proposal(const Terms& terms, std::string_view typed);

/// The rows that apply, given the answers so far.
[[nodiscard]] std::vector<Field> fields_of(const Form& form);

[[nodiscard]] std::string text_of(const Form& form, const Setting& setting);

/// The settings behind "More" that differ from their defaults: "input: letter, save: no".
[[nodiscard]] std::string hidden_settings(const Form& form);

void apply(Form& form, const Focus& focus);
void apply(Form& form, const Choose& choice);
void apply(Form& form, const Write& write);

/// Returns the answers. If one is invalid, its row gets the focus and the error gives the cause.
Result<Settings, std::string> submit(Form& form);

}  // namespace ttt
