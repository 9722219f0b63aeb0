#pragma once

// The one table of settings. It is behind the options, `--help` and the forms.

#include <span>
#include <string_view>

#include "ttt/controller/settings/settings.hpp"

namespace ttt {

/// What a command line asks for. Each option goes with some of these. The last three are `ttt
/// club`.
enum class Task {
  Play,
  Analyze,
  Resume,
  Host,
  Join,
  Watch,
  ListRooms,
  Print,
  History,
  Replay,
  Puzzle,
  Engine,
  Serve,
  Study,
  Club,
  Standings,
  Tournament
};

/// The tasks that show a board.
inline constexpr auto displayed = SetOf<Task>{} + Task::Play + Task::Host + Task::Resume +
                                  Task::Join + Task::Watch + Task::Replay + Task::Puzzle +
                                  Task::Study + Task::Serve + Task::Club;

enum class FormKind {
  Visitor,
  TwoPlayers,
  Computer,
  Host,
  Guest,
  NextMatch,
  Challenge,
  Tournament
};

struct Flag {
  std::string_view group;
  std::string_view name;   ///< Empty if only a form has the setting.
  std::string_view value;  ///< As `--help` calls it. Empty for a switch.
  SetOf<Task> tasks;
  std::string_view help;  ///< Empty for `--game`, whose help is made from the table of games.
  /// True if every value is kept. Otherwise the last counts, so that a shell alias can be
  /// overridden.
  bool repeats = false;
  bool is_path = false;  ///< True if the value is taken as bytes, whatever the locale.
};

/// A setting's row in the forms.
struct Question {
  std::optional<Field> field;
  std::string_view label;  ///< Empty if no form has a row for the setting.
  SetOf<FormKind> first;   ///< The forms that show the row at once.
  SetOf<FormKind> more;    ///< The forms that keep it behind "More".
  std::string_view help;
  bool (*applies)(const Settings&) = nullptr;
  std::string_view placeholder;  ///< What an empty text means.
};

/// The options of a row. Choosing one passes its word to `Setting::read`.
struct Choices {
  std::vector<std::string> words;
  std::string chosen;
  std::vector<std::string> labels = words;

  [[nodiscard]] std::size_t index() const {
    return static_cast<std::size_t>(std::ranges::find(words, chosen) - words.begin());
  }
};

/// Why a value was refused, and what would be accepted. Empty if it was accepted.
using Cause = std::optional<std::string>;

template <typename Target, typename Value>
Cause set(Target& target, Value value) {
  target = std::move(value);
  return std::nullopt;
}

struct Setting {
  Flag flag;
  /// Reads the value of a flag or a row. A switch has the value "true". A value that is refused
  /// changes nothing.
  Cause (*read)(Settings&, const std::string& text) = nullptr;
  std::string_view conflict;  ///< A flag that cannot be given together with this one.
  Question question;

  // For a row of text.
  std::string (*text)(const Settings&) = nullptr;
  void (*clear)(MatchRequest&) = nullptr;                  ///< Set if the row may be left empty.
  std::string (*step)(const Settings&, int by) = nullptr;  ///< The text after Left or Right.

  Choices (*choices)(const Settings&) = nullptr;  ///< Set for a row that is not text.
};

/// The settings in the order of a form's rows, which is also the order in which flags are read.
[[nodiscard]] std::span<const Setting> all_settings();

/// Null for a row that is no setting, such as a button.
[[nodiscard]] const Setting* setting_for(Field field);

/// "classic, ultimate or gomoku"
[[nodiscard]] std::string game_words();

}  // namespace ttt
