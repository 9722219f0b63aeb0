#pragma once

// The one table of settings. It is behind the flags, `--help`, the forms, and what lasts from one
// match to the next.

#include <span>
#include <string_view>

#include "ttt/controller/options.hpp"

namespace ttt {

using app::Options;
using app::Task;
using view::Field;
using view::Plan;
using view::Topic;
using view::Venue;

/// A set of an enumeration's values.
template <typename Enum>
struct SetOf {
  unsigned bits = 0;

  [[nodiscard]] constexpr bool has(Enum value) const {
    return (bits >> static_cast<unsigned>(value) & 1U) != 0;
  }
  constexpr SetOf operator+(Enum value) const {
    return {bits | 1U << static_cast<unsigned>(value)};
  }
};

struct Flag {
  std::string_view group;
  std::string_view name;   ///< Empty if only a form has the setting.
  std::string_view value;  ///< As `--help` calls it. Empty for a switch.
  SetOf<Task> tasks;
  std::string_view help;  ///< Empty for `--game`, whose words come from the table of games.
  bool repeats = false;   ///< Otherwise the last value counts, so that an alias can be overridden.
  bool is_path = false;   ///< Its bytes are taken as they are, whatever the locale.
};

/// A setting's row in the forms.
struct Question {
  std::optional<Field> field;  ///< Empty if there is only the flag.
  std::string_view label;
  SetOf<Topic> first;  ///< The forms that show it at once.
  SetOf<Topic> more;   ///< Those that keep it behind "More", since few players need it.
  std::string_view help;
  bool (*applies)(const Options&) = nullptr;
  std::string_view placeholder;  ///< What an empty text means.
};

/// What a row offers. To choose one is to read its word.
struct Choices {
  std::vector<std::string> words;
  std::string chosen;
  std::vector<std::string> labels = words;

  [[nodiscard]] std::size_t index() const {
    return static_cast<std::size_t>(std::ranges::find(words, chosen) - words.begin());
  }
};

/// Why a value will not do, and what would.
using Cause = std::optional<std::string>;

template <typename Target, typename Value>
Cause set(Target& target, Value value) {
  target = std::move(value);
  return std::nullopt;
}

struct Setting {
  Flag flag;
  /// Takes a flag's value, which for a switch is "true", or a row's. What it refuses changes
  /// nothing.
  Cause (*read)(Options&, const std::string& text) = nullptr;
  /// Set if it lasts for the whole run. Otherwise it is for one match.
  void (*keep)(Options& next, const Options& last) = nullptr;
  std::string_view conflict;  ///< A flag that it contradicts.
  Question question;

  // For a row of text.
  std::string (*text)(const Plan&) = nullptr;
  void (*clear)(Plan&) = nullptr;                      ///< Set if it may be left empty.
  std::string (*step)(const Plan&, int by) = nullptr;  ///< Its text after Left or Right.

  Choices (*choices)(const Plan&) = nullptr;  ///< For any other row.
};

/// In the order of a form's rows, which is also the order in which flags are read.
[[nodiscard]] std::span<const Setting> settings();

/// Null for a row that is no setting, such as a button.
[[nodiscard]] const Setting* setting_for(Field field);

/// "classic, ultimate or gomoku"
[[nodiscard]] std::string game_words();

/// What holds from one match to the next.
[[nodiscard]] Options lasting(const Options& last);

/// A visitor who was let into one room, and has nowhere else to go.
[[nodiscard]] bool is_confined(const Options& options);

}  // namespace ttt
