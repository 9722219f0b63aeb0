#pragma once

#include <deque>
#include <memory>
#include <string>

#include "ttt/view/screen/key_decoder.hpp"
#include "ttt/view/screen/match_ui.hpp"
#include "ttt/view/screen/terminal.hpp"
#include "ttt/view/view.hpp"

namespace ttt::view {

/// The full-screen game: passes keys to the screen that is up, and its frames to the terminal.
class ScreenView final : public View {
 public:
  explicit ScreenView(std::unique_ptr<Terminal> terminal) : terminal_{std::move(terminal)} {}

  [[nodiscard]] bool wants_input() const override { return true; }
  void receive(std::string_view bytes) override;
  void suspend() override { terminal_->release(); }
  void refresh() override { terminal_->acquire(); }
  std::optional<Plan> ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) override;
  bool confirm(const std::string& question, const Wait& wait) override;
  void open(const State& state, Scheme scheme) override;
  std::optional<Command> next_command(const State& state) override;
  void tell(const State& state, const Effect& effect) override;
  void warn(const std::string& warning) override { ui_.warning = "Warning: " + warning + "."; }
  void present(const State& state) override;
  void close(const State& state) override;

 private:
  using Paint = std::function<void(Canvas&)>;

  void draw(const Paint& paint);
  Key await_key(const Paint& paint, const Wait& wait);
  Key take_key();

  std::unique_ptr<Terminal> terminal_;
  KeyDecoder decoder_;
  std::deque<Key> keys_;
  MatchUi ui_;
  std::string parting_;  ///< Why the match ended, when that was not this player's doing.
};

}  // namespace ttt::view
