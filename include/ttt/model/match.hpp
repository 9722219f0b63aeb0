#pragma once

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
  std::optional<int> rounds;  ///< Without a number, the players are asked after each round.
  bool best_of = false;       ///< The rounds end early, once one side cannot be caught.
  std::optional<TimeControl> clock;

  bool operator==(const Terms&) const = default;
};

/// The computer's strength: any number from 1 to 8. Three of them also have a name.
enum class Level { Easy = 1, Medium = 3, Hard = 8 };

[[nodiscard]] constexpr int number_of(Level level) { return static_cast<int>(level); }

inline constexpr int level_count = number_of(Level::Hard);

[[nodiscard]] constexpr bool has_name(Level level) {
  return level == Level::Easy || level == Level::Medium || level == Level::Hard;
}

/// The next level up. The hardest is followed by the easiest.
[[nodiscard]] constexpr Level next_level(Level level) {
  return Level{number_of(level) % level_count + 1};
}

/// What players are shown everywhere: "3 (medium)", or "4".
[[nodiscard]] std::string level_name(Level level);

/// The word for a level in a record: its name, or else its number.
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
  UserId user{};  ///< The Unix user who holds the seat.

  bool operator==(const Seat&) const = default;
};

struct Score {
  PerMark<int> wins{};
  int draws = 0;

  bool operator==(const Score&) const = default;
};

/// What a player had in a round besides their own wits. Such a round climbs no ladder.
enum class Help { GivenMoves, Hint, Warning, Undo };

struct Match {
  Terms terms;
  PerMark<Seat> seats;
  ComputerSettings computer;
  Score earlier_rounds;
  Round round;

  /// The level that played the round, or the weakest if several did. It differs from the computer's
  /// present level once that has been changed for the next round.
  Level round_level = computer.level;
  std::optional<Help> help;  ///< The first help that a player had in this round.
  TimeLeft time_left{};

  /// How many rounds in a row a person had won against the present level before this round.
  int earlier_wins_running = 0;

  bool operator==(const Match&) const = default;
};

[[nodiscard]] Match start_match(const Terms& terms, PerMark<Seat> seats,
                                const ComputerSettings& computer = {});

/// A match whose first round starts from this board, which may be a position that was set up.
[[nodiscard]] Match starting_from(Match match, const Board& opening);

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

/// The side whose time is passing. Empty until both have moved, and once the round is over.
[[nodiscard]] std::optional<Mark> side_on_clock(const Match& match);

/// What a side's clock shows. The match must have a clock.
[[nodiscard]] Millis time_of(const Match& match, Mark mark);

/// Whether any move has been played.
[[nodiscard]] bool has_begun(const Match& match);

/// Whether the agreed number of rounds has been played, or in a best-of match the rest cannot
/// matter.
[[nodiscard]] bool is_complete(const Match& match);

/// Whether a round is in play, or agreed rounds are left.
[[nodiscard]] bool is_unfinished(const Match& match);

}  // namespace ttt
