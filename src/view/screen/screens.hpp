#pragma once

#include <functional>
#include <map>
#include <vector>

#include "view/screen/screen.hpp"

namespace ttt::view {

/// The stack of open screens. It hands keys and news to the one on top, and needs no terminal.
class Screens final : public Dialog {
 public:
  Screens(Size window, std::function<Time()> clock, KeyDialect dialect = {})
      : window_{window}, clock_{std::move(clock)}, keyboard_{std::move(dialect)} {}

  void resize(Size window) { window_ = window; }

  /// Returns a key that is for the terminal rather than a screen.
  std::optional<Key> receive(std::string_view bytes);
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after() const;
  void paint(Canvas& canvas, const State* state) const;

  /// Closes all others.
  void show(Screen screen);

  void choose(const Plan& plan, const Lobby& lobby) override;
  void ask(const std::string& question) override;
  std::optional<Request> next_request() override { return next_request(nullptr); }
  void announce_wait(const std::string& text) override;
  [[nodiscard]] std::optional<Lookup> wanted() const override;
  [[nodiscard]] std::optional<Job> job() const override;
  void open_puzzles(const PuzzleCourse& course, std::optional<Scheme> scheme) override;
  void open_replay(const RoundWanted& round) override;
  void hear(const News& news) override { hear(news, nullptr); }
  [[nodiscard]] std::optional<Destination> destination() const override { return destination_; }

  // While a match is on top.
  std::optional<Command> next_command(const State& state);
  void hear(const News& news, const State* state);

 private:
  using Stack = std::vector<Open>;

  [[nodiscard]] Context context(const State* state, Time time) const;
  std::optional<Request> next_request(const State* state);
  std::optional<Request> press(const Key& key, const Context& context);
  [[nodiscard]] bool goes_on_typing(const Key& key) const;
  bool is_repeated_enter(const Key& key, Time time, const State* state);
  void show_notice(Screen notice);
  void close_notice();

  Size window_;
  std::function<Time()> clock_;
  Keyboard keyboard_;
  Plan plan_;
  Lobby lobby_;
  Stack stack_;
  std::map<std::string, Screen> closed_;
  std::optional<Stack> before_escape_;  ///< Until anything else happens.
  std::optional<Time> starting_enter_;  ///< The Enter that started a round, until another key.
  bool warns_of_layout_ = false;
  bool holds_keys_ = false;
  std::optional<Destination> destination_;
};

}  // namespace ttt::view
