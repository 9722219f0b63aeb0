#pragma once

#include <variant>

#include "app/setup_room.hpp"
#include "room/survey.hpp"

namespace ttt::app {

/// The way into a room, as its host, a guest or a watcher, a step at a time.
class Entrance {
 public:
  /// The same player is still connected from another login.
  struct Takeover {
    std::string question;
  };

  /// The host is slow to answer.
  struct Delay {
    std::string text;
  };

  using Progress = std::variant<std::monostate, Takeover, Delay, Setup>;

  explicit Entrance(Options options);

  /// Goes as far as it can without waiting. Throws, with the cause, if the room cannot be had.
  Progress advance();

  /// Goes on after a yes to the question.
  void take_over();

  /// Sleeps until it is worth advancing, or the console has something.
  void sleep(Console& console) const;

  [[nodiscard]] std::string address() const { return to_string(approach_.address); }

 private:
  [[nodiscard]] bool is_hosting() const { return options_.plan.venue == view::Venue::Host; }
  bool find_room();
  Progress bear_silence();
  std::optional<room::Reply> call();

  Options options_;
  Approach approach_;
  bool is_asking_ = false;
  bool takes_over_ = false;
  std::optional<room::Visit> visit_;
  std::optional<record::Record> handed_over_;
  std::optional<room::Survey> survey_;  ///< For a room that was named without its owner.
  std::chrono::steady_clock::time_point last_heard_ = std::chrono::steady_clock::now();
  bool delay_told_ = false;
};

}  // namespace ttt::app
