#pragma once

// How the settings' values are read and offered, where that takes more than the table has room for.

#include <limits>

#include "ttt/controller/settings/table.hpp"

namespace ttt {

/// The value of a flag, or the text of a row.
using GivenText = const std::string&;

/// Stores the value that was read from the text. If there is none, says what to give instead.
template <typename Target, typename Value>
Cause store(Target& target, const std::optional<Value>& value, GivenText text,
            const std::string& expected) {
  return value ? set(target, Target{*value})
               : text::format("{} will not do; give {}", text::quote(text), expected);
}

template <typename Target, typename Number>
Cause read_number(Target& target, GivenText text, Number least,
                  Number most = std::numeric_limits<Number>::max()) {
  const auto number = text::parse_number<Number>(text::fold(text));
  return store(target, number >= least && number <= most ? number : std::nullopt, text,
               text::format("a whole number from {} to {}", least, most));
}

/// A switch as a row, with the labels for off and for on.
[[nodiscard]] Choices either(const char* off, const char* on, bool is_on);

Cause read_name(std::optional<Name>& name, GivenText text);
Cause read_visitor(Settings& settings, GivenText text);
Cause read_computer(Settings& settings, GivenText text);
Cause read_game(Settings& settings, GivenText text);
Cause read_size(Settings& settings, GivenText text);
Cause read_win_length(Settings& settings, GivenText text);
Cause read_rule(Settings& settings, GivenText text);
Cause read_opener(Settings& settings, GivenText text);
Cause read_scheme(Settings& settings, GivenText text);
Cause read_clock(Settings& settings, GivenText text);
Cause read_date(Settings& settings, GivenText text);
Cause read_listen_address(Settings& settings, GivenText text);

[[nodiscard]] Choices game_choices(const Settings& settings);
[[nodiscard]] Choices win_length_choices(const Settings& settings);
[[nodiscard]] Choices rule_choices(const Settings& settings);
[[nodiscard]] Choices level_choices_of(const Settings& settings);
[[nodiscard]] Choices opener_choices(const Settings& settings);
[[nodiscard]] Choices scheme_choices(const Settings& settings);

// A match has a number of rounds or is a best-of. Each has its flag, and they share a row.

/// Reads the number of rounds. No text means that there is no limit.
Cause read_rounds(MatchRequest& request, const std::optional<std::string>& text, bool best_of);

/// Reads "4" or "best of 5".
Cause read_match_length(Settings& settings, GivenText text);

/// The row's text after this many presses of Left or Right. From "no limit" they lead through the
/// usual best-of matches, which have an odd number of rounds.
[[nodiscard]] std::string match_length_text(const Settings& settings, int steps);

/// The clock's row after this many presses of Left or Right, which lead through the usual clocks.
[[nodiscard]] std::string clock_text(const Settings& settings, int steps);

}  // namespace ttt
