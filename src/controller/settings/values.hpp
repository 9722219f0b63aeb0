#pragma once

// How the settings' values are read and offered, where that takes more than the table has room for.

#include <limits>

#include "controller/settings/settings.hpp"

namespace ttt {

/// What a flag or a row says.
using Said = const std::string&;

/// Stores what was made of the text, or says what to give instead.
template <typename Target, typename Value>
Cause store(Target& target, const std::optional<Value>& value, Said text,
            const std::string& expected) {
  return value ? set(target, Target{*value}) : text::quote(text) + " will not do; give " + expected;
}

template <typename Target, typename Number>
Cause read_number(Target& target, Said text, Number least,
                  Number most = std::numeric_limits<Number>::max()) {
  const auto number = text::parse_number<Number>(text::fold(text));
  return store(target, number >= least && number <= most ? number : std::nullopt, text,
               "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

/// A switch as a row, with the labels for off and for on.
[[nodiscard]] Choices either(const char* off, const char* on, bool is_on);

Cause read_name(std::optional<Name>& name, Said text);
Cause read_computer(Options& options, Said text);
Cause read_game(Options& options, Said text);
Cause read_size(Options& options, Said text);
Cause read_win_length(Options& options, Said text);
Cause read_scheme(Options& options, Said text);
Cause read_date(Options& options, Said text);
Cause read_listen_address(Options& options, Said text);

[[nodiscard]] Choices game_choices(const Plan& plan);
[[nodiscard]] Choices win_length_choices(const Plan& plan);
[[nodiscard]] Choices rank_choices(const Plan& plan);
[[nodiscard]] Choices opener_choices(const Plan& plan);
[[nodiscard]] Choices scheme_choices(const Plan& plan);

// A match has a number of rounds or is a best-of. Each has its flag, and they share a row.

/// No text means no limit.
Cause read_rounds(Plan& plan, const std::optional<std::string>& text, bool best_of);

/// "4", or "best of 5".
Cause read_match_length(Options& options, Said text);

/// After so many steps. From no limit they lead through the usual best-of matches, the odd ones.
[[nodiscard]] std::string match_length_text(const Plan& plan, int steps);

}  // namespace ttt
