#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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

using Request = std::variant<Plan, Introduction, YesOrNo, Destination, Command>;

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

using News =
    std::variant<std::optional<SavedMatch>, std::vector<RoomChoice>, Setback, Warning, Effect>;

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

  // The rest is for a view with menus.

  /// Says what the program is waiting for. The player may call it off with a `YesOrNo`.
  virtual void announce_wait(const std::string& /*text*/) {}
  [[nodiscard]] virtual std::optional<Lookup> wanted() const { return std::nullopt; }
  virtual void hear(const News& /*news*/) {}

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
