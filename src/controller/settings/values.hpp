#pragma once

// How the settings' values are read and offered, where that takes more than a line of the table.

#include <limits>

#include "controller/settings/settings.hpp"

namespace ttt {

using Text = const std::string&;

template <typename Target, typename Value>
Cause set(Target& target, Value value) {
  target = std::move(value);
  return std::nullopt;
}

inline Cause refusal_of(Text text, const std::string& expected) {
  return text::quote(text) + " will not do; give " + expected;
}

template <typename Number>
Cause read_number(std::optional<Number>& target, Text text, Number least,
                  Number most = std::numeric_limits<Number>::max()) {
  const auto number = text::parse_number<Number>(text::fold(text));
  if (number >= least && number <= most) {
    return set(target, number);
  }
  return refusal_of(text,
                    "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

inline Choices either(std::vector<std::string> labels, bool second) {
  return {std::move(labels), second ? 1U : 0U};
}

/// "classic, ultimate or gomoku"
[[nodiscard]] std::string game_words();

Cause read_name(std::optional<Name>& name, Text text);
Cause read_computer(Options& options, Text text);
Cause read_game(Options& options, Text text);
Cause read_size(Options& options, Text text);
Cause read_win_length(Options& options, Text text);
Cause read_level(Options& options, Text text);
Cause read_opener(Options& options, Text text);
Cause read_scheme(Options& options, Text text);
Cause read_think(Options& options, Text text);

Choices computer_choices(const Plan& plan);
Choices game_choices(const Plan& plan);
Choices win_length_choices(const Plan& plan);
Choices levels_by_name(const Plan& plan);
Choices opener_choices(const Plan& plan);
Choices scheme_choices(const Plan& plan);
Choices think_choices(const Plan& plan);

void choose_computer(Plan& plan, Choice choice);
void choose_game(Plan& plan, Choice choice);
void choose_win_length(Plan& plan, Choice choice);
void choose_opener(Plan& plan, Choice choice);
void choose_scheme(Plan& plan, Choice choice);
void choose_think(Plan& plan, Choice choice);

std::string stepped_size(const Plan& plan, int by);

// A match has a number of rounds or is a best-of, and each has its row.

void set_rounds(Plan& plan, std::optional<int> rounds, bool best_of);

template <bool BestOf>
Cause read_rounds(Options& options, Text text) {
  std::optional<int> rounds;
  Cause cause = read_number(rounds, text, 1, Terms::max_rounds);
  if (!cause) {
    set_rounds(options.plan, rounds, BestOf);
  }
  return cause;
}

template <bool BestOf>
void clear_rounds(Plan& plan) {
  if (plan.terms.best_of == BestOf) {
    set_rounds(plan, std::nullopt, false);
  }
}

template <bool BestOf>
std::string rounds_text(const Plan& plan) {
  return plan.terms.rounds && plan.terms.best_of == BestOf ? std::to_string(*plan.terms.rounds)
                                                           : "";
}

/// Best-of matches step through the odd numbers, which are the usual ones.
template <bool BestOf>
std::string stepped_rounds(const Plan& plan, int by) {
  const int now = plan.terms.best_of == BestOf ? plan.terms.rounds.value_or(0) : 0;
  const int next = BestOf ? (now | 1) + 2 * by : now + by;
  return next < (BestOf ? 3 : 1) ? "" : std::to_string(next);
}

}  // namespace ttt
