#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

#include "ttt/model/name.hpp"
#include "ttt/model/round.hpp"
#include "ttt/text/keywords.hpp"

namespace ttt {

/// Who opens each round.
enum class Start { X, O, Alternate };

inline constexpr text::Keywords<Start, 3> start_words{{"x", "o", "alternate"}};

/// What the players agreed to play.
struct Terms {
  static constexpr int max_rounds = 1'000'000;

  Rules rules;
  Start start = Start::X;
  std::optional<int> rounds;  ///< Without a number, they are asked after each round.
  bool best_of = false;       ///< The rounds end early, once one side cannot be caught.

  bool operator==(const Terms&) const = default;
};

enum class Level { Easy, Medium, Hard };

inline constexpr text::Keywords<Level, 3> level_words{{"easy", "medium", "hard"}};

inline constexpr int highest_rank = 8;

/// From 1 for easy to 8 for hard.
[[nodiscard]] constexpr int rank_of(Level level) {
  constexpr std::array ranks{1, 3, highest_rank};
  return ranks.at(static_cast<std::size_t>(level));
}

struct ComputerSettings {
  static constexpr int max_think_ms = 3'600'000;

  Level level = Level::Medium;
  std::chrono::milliseconds think{1000};
  std::uint64_t seed = 0;

  bool operator==(const ComputerSettings&) const = default;
};

/// A Unix user.
enum class UserId : std::uint32_t {};

enum class Occupant { Person, Computer, Login, Nobody };

struct Seat {
  Name name;
  Occupant occupant = Occupant::Person;
  UserId user{};  ///< Whose login it is.

  bool operator==(const Seat&) const = default;
};

struct Score {
  PerMark<int> wins{};
  int draws = 0;

  bool operator==(const Score&) const = default;
};

struct Match {
  Terms terms;
  PerMark<Seat> seats;
  ComputerSettings computer;
  Score earlier_rounds;
  Round round;

  bool operator==(const Match&) const = default;
};

[[nodiscard]] Match start_match(const Terms& terms, PerMark<Seat> seats,
                                const ComputerSettings& computer = {});

/// The empty board of the round with this number, counted from one.
[[nodiscard]] Board opening_board(const Terms& terms, int round_number);

/// The current round's point is derived here and never stored, so undo takes it back.
[[nodiscard]] Score score(const Match& match);

[[nodiscard]] int round_number(const Match& match);
[[nodiscard]] bool is_computer(const Match& match, Mark mark);
[[nodiscard]] bool has_computer(const Match& match);
[[nodiscard]] bool has_both_players(const Match& match);

/// Something has been played.
[[nodiscard]] bool has_begun(const Match& match);

/// The agreed number of rounds has been played, or in a best-of match the rest cannot matter.
[[nodiscard]] bool is_complete(const Match& match);

/// A round is in play, or agreed rounds are left.
[[nodiscard]] bool is_unfinished(const Match& match);

}  // namespace ttt
