#pragma once

#include <map>
#include <variant>

#include "controller/settings/settings.hpp"
#include "model/progress.hpp"

namespace ttt {

/// Some of the settings, being filled in.
struct Form {
  Topic topic = Topic::TwoPlayers;
  Options options;  ///< With the last good value of each row.
  std::map<Field, std::string> typed;
  Field focus = Field::Visitor;
  bool selected = true;  ///< Typing replaces the focused text.
  bool shows_more = false;
  bool asked_for_guests = false;
  bool is_ready = false;  ///< It has been filled in with what the player is likely to want.

  // Until the player chooses them, the level and the scheme follow the name and the game.
  bool suggests_level = false;
  bool suggests_scheme = false;
  std::optional<LadderStep> last_tried;  ///< In the latest match against the computer.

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

using FormEdit = std::variant<Focus, Choose, Write, Submit>;

/// Fills in what the options leave open from the player's latest matches, the later over the
/// earlier. If an option has shaped the match, they give only the names.
[[nodiscard]] Plan recalled(const Options& options, std::vector<Match> matches);

/// Lets `suggest` work on the form, unless an option has shaped the match.
void follow_progress(Form& form, const std::vector<Match>& matches);

/// The level is the next on the player's ladder, and the scheme the one last used.
void suggest(Form& form, const Progress& progress);

/// The name of whoever plays the computer.
[[nodiscard]] Name person_in(const Plan& plan);

void choose_game(Form& form, const Rules& rules);

/// Makes the form ready. Its plan becomes this one, with a name and a room where it lacks them.
void fill_in(Form& form, Plan plan, const Name& login, const std::string& free_room);

/// Only the rows that apply to the answers so far.
[[nodiscard]] std::vector<Field> fields_of(const Form& form);

[[nodiscard]] std::string text_of(const Form& form, const Setting& setting);

/// What differs from the usual behind the row "More": "best of: 5, save: no".
[[nodiscard]] std::string hidden_settings(const Form& form);

void apply(Form& form, const Focus& focus);
void apply(Form& form, const Choose& choice);
void apply(Form& form, const Write& write);

/// The answers. If one will not do, its row gets the focus, and the error gives the cause.
Result<Options, std::string> submit(Form& form);

}  // namespace ttt
