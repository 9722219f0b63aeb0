#pragma once

#include "app/loop/jobs.hpp"
#include "ttt/app/console.hpp"
#include "view/frontend.hpp"

namespace ttt::app {

/// The one event loop. It feeds `navigate` from the front end, the job and the room, and carries
/// out the effects. Its calls throw if the program cannot go on.
class Loop {
 public:
  explicit Loop(Console& console) : console_{console} {}

  void begin(nav::Transition first);
  void send(const nav::Input& input);
  /// Deals with one input, and returns false if there was none.
  bool step();
  /// Shows where the player is, and sleeps until there may be an input.
  void sleep();

  /// Keeps a match's record and room.
  nav::Started hold(Setup setup);
  /// What closing that match would come to just now.
  [[nodiscard]] nav::Closed standing() const;

  [[nodiscard]] const nav::Navigation& navigation() const { return navigation_; }
  [[nodiscard]] const std::optional<nav::Exit>& exit() const { return exit_; }

 private:
  using Reply = std::optional<nav::Input>;

  void carry_out(nav::Transition next);
  Reply perform(const nav::Effect& effect);
  Reply from_outside();
  [[nodiscard]] Reply date_report() const;
  [[nodiscard]] Reply room_report() const;
  [[nodiscard]] room::Link* link() const { return match_ ? match_->link.get() : nullptr; }
  template <typename Work>
  Reply guarded(Work work) const;

  Console& console_;
  nav::Navigation navigation_;
  std::optional<Setup> match_;
  Jobs jobs_;
  std::optional<nav::Exit> exit_;
};

}  // namespace ttt::app
