#pragma once

#include <variant>

#include "app/setup_room.hpp"

namespace ttt::app {

/// The way into a room, as its host, a guest or a watcher, a step at a time.
class Entrance {
 public:
  /// The same player is still connected from another login.
  struct Takeover {
    std::string question;
  };

  explicit Entrance(Options options);

  /// Goes as far as it can without waiting. Throws, with the cause, if the room cannot be had.
  std::variant<std::monostate, Takeover, Setup> advance();

  /// Goes on after a yes to the question.
  void take_over();

  /// Sleeps until it is worth advancing, or the console has something.
  void sleep(Console& console) const;

  [[nodiscard]] std::string address() const { return to_string(approach_.address); }

 private:
  [[nodiscard]] bool is_hosting() const { return options_.plan.venue == view::Venue::Host; }
  std::optional<room::Reply> call();

  Options options_;
  Approach approach_;
  bool is_asking_ = false;
  bool takes_over_ = false;
  std::optional<room::Visit> visit_;
  std::optional<record::Record> handed_over_;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace ttt::app
