#pragma once

#include "app/entrance.hpp"
#include "app/jobs.hpp"
#include "app/lookups.hpp"
#include "ttt/app/session.hpp"

namespace ttt::app {

/// The one event loop. At any time the player is in a match, at a room's entrance, or in the
/// menus, and goes from one to the next until they leave for the shell.
class Program {
 public:
  explicit Program(Options options) : options_{std::move(options)}, console_{options_} {}

  void run();

 private:
  void open_first();
  bool step();
  bool step_outside_match();
  void sleep();

  void grant(const view::Request& request);
  void show_home(const std::string& message);
  void start(Options options);
  void resume(const Resumable& match);
  void play(Setup setup);
  void leave_match();
  void put_match_aside();
  void turn_back(const std::string& cause);
  void say_goodbye();

  Options options_;  ///< After the first match, only those that hold for the next.
  Console console_;
  Lookups lookups_;
  Jobs jobs_;
  std::optional<Options> attempt_;  ///< For the match that is being set up or played.
  std::optional<Entrance> entrance_;
  std::optional<Session> session_;
  std::vector<Match> played_;  ///< They may be in no record, and still fill in the forms.
  std::string parting_;
  bool has_menus_ = false;  ///< The player has seen the home screen, and is returned to it.
  bool is_done_ = false;
};

}  // namespace ttt::app
