#pragma once

#include <algorithm>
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

/// Not in order of strength, for which there is `rank_of`.
enum class Level { Easy, Medium, Hard, Two, Four, Five, Six, Seven };

/// For the three levels that have names.
inline constexpr text::Keywords<Level, 3> level_words{{"easy", "medium", "hard"}};

inline constexpr int highest_rank = 8;
inline constexpr std::array<Level, highest_rank> levels_by_rank{
    Level::Easy, Level::Two, Level::Medium, Level::Four,
    Level::Five, Level::Six, Level::Seven,  Level::Hard};

/// From 1 for easy to 8 for hard.
[[nodiscard]] constexpr int rank_of(Level level) {
  return static_cast<int>(std::ranges::find(levels_by_rank, level) - levels_by_rank.begin()) + 1;
}

[[nodiscard]] constexpr bool has_name(Level level) { return level <= Level::Hard; }

/// The one above, and after the hardest the easiest.
[[nodiscard]] constexpr Level next_level(Level level) {
  return levels_by_rank.at(static_cast<std::size_t>(rank_of(level) % highest_rank));
}

/// Its name, or else its rank.
[[nodiscard]] std::string to_string(Level level);
[[nodiscard]] std::optional<Level> parse_level(std::string_view typed);
inline constexpr const char* level_choices = "easy, medium or hard, or 1 to 8";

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

  /// A person's latest wins in a row against this level, before this round. It is -1 if this round
  /// was played at another level, which keeps it from counting.
  int earlier_wins_running = 0;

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

/// How many rounds in a row, up to this one, a person has won against the computer's level.
[[nodiscard]] int wins_running(const Match& match);

/// The next level, after every third win in a row.
[[nodiscard]] std::optional<Level> suggested_level(const Match& match);

/// Something has been played.
[[nodiscard]] bool has_begun(const Match& match);

/// The agreed number of rounds has been played, or in a best-of match the rest cannot matter.
[[nodiscard]] bool is_complete(const Match& match);

/// A round is in play, or agreed rounds are left.
[[nodiscard]] bool is_unfinished(const Match& match);

}  // namespace ttt
