#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "controller/puzzle/puzzle_run.hpp"
#include "model/past_match.hpp"
#include "ttt/view/view.hpp"

// What passes between the program and a view outside a match. None of it waits: the program's one
// loop asks for the next request after each wake-up.
namespace ttt::view {

/// A visitor to a shared account has given a name.
struct Introduction {
  Name visitor;
};

struct YesOrNo {
  bool yes = false;
};

/// To go on with a saved match.
struct Resumption {
  std::filesystem::path file;
};

using Request = std::variant<Plan, Introduction, YesOrNo, Destination, Command, Resumption>;

struct HistoryWanted {
  std::optional<std::filesystem::path> after_removing;
  bool operator==(const HistoryWanted&) const = default;
};

struct RoundWanted {
  std::filesystem::path file;
  int number = 1;
  bool operator==(const RoundWanted&) const = default;
};

struct ReviewWanted {
  Round round;
  bool operator==(const ReviewWanted&) const = default;
};

/// Work that a screen wants done on another thread. Its result comes back as `News`.
using Job = std::variant<PuzzleOrder, PuzzleTry, HistoryWanted, RoundWanted, ReviewWanted>;

[[nodiscard]] inline std::optional<Job> job_of(const PuzzleRun& run) {
  const auto work = run.work();
  return work ? std::optional{std::visit([](const auto& it) { return Job{it}; }, *work)}
              : std::nullopt;
}

/// What a screen wants looked up. It may take a while, and comes back as `News`.
/// `Invitations` is one look at the rooms, and `Rooms` keeps looking.
enum class Lookup { SavedMatch, Invitations, Rooms };

struct SavedMatch {
  Match match;
  std::optional<std::string> room;
  std::chrono::system_clock::time_point played;
};

/// The last request came to nothing. The cause is empty if the player called it off.
struct Setback {
  std::string cause;
};

struct Warning {
  std::string text;
};

using News = std::variant<std::optional<SavedMatch>, std::vector<RoomChoice>, Setback, Warning,
                          Effect, Puzzle, PuzzleAnswer, std::vector<PastMatch>, PastRound>;

class Dialog {
 public:
  Dialog() = default;
  Dialog(const Dialog&) = delete;
  Dialog(Dialog&&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  Dialog& operator=(Dialog&&) = delete;
  virtual ~Dialog() = default;

  /// Starts asking for what the plan leaves open.
  virtual void choose(const Plan& plan, const Lobby& lobby) = 0;

  /// Puts a question, which gets a `YesOrNo`.
  virtual void ask(const std::string& question) = 0;

  virtual std::optional<Request> next_request() = 0;

  /// Sets puzzles until the player leaves.
  virtual void open_puzzles(const PuzzleCourse& course, std::optional<Scheme> scheme) = 0;
  [[nodiscard]] virtual std::optional<Job> job() const = 0;
  virtual void hear(const News& news) = 0;

  // The rest is for a view with menus.

  virtual void open_replay(const RoundWanted& /*round*/) {}

  /// Says what the program is waiting for. The player may call it off with a `YesOrNo`.
  virtual void announce_wait(const std::string& /*text*/) {}
  [[nodiscard]] virtual std::optional<Lookup> wanted() const { return std::nullopt; }

  /// Empty unless it was this player who left the match.
  [[nodiscard]] virtual std::optional<Destination> destination() const { return std::nullopt; }
};

/// For the calls of `View` that wait.
[[nodiscard]] inline Request await_request(Dialog& dialog, View& view, const Wait& wait) {
  std::optional<Request> request;
  while (!(request = dialog.next_request())) {
    view.present_dialog();
    wait();
  }
  return *std::move(request);
}

}  // namespace ttt::view
