#pragma once

#include "loop/console.hpp"
#include "loop/jobs.hpp"
#include "ttt/club/client.hpp"
#include "ttt/view/frontend.hpp"

namespace ttt::app {

/// The one event loop. It feeds `navigate` from the front end, the job, the room and the club, and
/// carries out the effects. Its calls throw if the program cannot go on.
class Loop {
 public:
  Loop(Console& console, std::optional<club::Client> club)
      : console_{console}, club_{std::move(club)} {}

  void begin(nav::Transition first);
  void send(const Event& event);
  /// Deals with one event, and returns false if there was none.
  bool step();
  /// Shows where the player is, and sleeps until there may be an event.
  void sleep();

  [[nodiscard]] const nav::Navigation& navigation() const { return navigation_; }
  [[nodiscard]] const std::optional<EndProgram>& exit() const { return exit_; }

 private:
  using Reply = std::optional<Event>;

  void carry_out(nav::Transition next);
  Reply perform(const Effect& effect);
  void tell(const Effect& news);
  Reply from_club();
  Reply from_outside();
  void pass_time(std::optional<Millis> timeout);
  /// Takes over a match's record and room.
  Started hold(Setup setup);
  /// The event that closing the match would give just now.
  [[nodiscard]] Closed standing() const;
  [[nodiscard]] Reply date_report() const;
  [[nodiscard]] Reply room_report() const;
  [[nodiscard]] room::Link* link() const { return match_ ? match_->link.get() : nullptr; }
  template <typename Work>
  Reply guarded(Work work) const;

  Console& console_;
  std::optional<club::Client> club_;
  nav::Navigation navigation_;
  std::optional<Setup> match_;
  std::chrono::steady_clock::time_point
      time_told_;  ///< The match has been told of the time up to this.
  Jobs jobs_;
  std::optional<EndProgram> exit_;
};

}  // namespace ttt::app
