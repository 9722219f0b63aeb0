#pragma once

#include <memory>
#include <string>

#include "ttt/view/screen/key_decoder.hpp"
#include "ttt/view/screen/match_ui.hpp"
#include "ttt/view/screen/terminal.hpp"
#include "ttt/view/view.hpp"

namespace ttt::view {

class Screens;

/// The full-screen game: passes the terminal's input to the screens, and their frames back.
class ScreenView final : public View {
 public:
  explicit ScreenView(std::unique_ptr<Terminal> terminal);
  ScreenView(const ScreenView&) = delete;
  ScreenView(ScreenView&&) = delete;
  ScreenView& operator=(const ScreenView&) = delete;
  ScreenView& operator=(ScreenView&&) = delete;
  ~ScreenView() override;

  Dialog& dialog();

  [[nodiscard]] bool wants_input() const override { return true; }
  void receive(std::string_view bytes) override;
  void suspend() override { terminal_->release(); }
  void refresh() override;
  std::optional<Plan> ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) override;
  bool confirm(const std::string& question, const Wait& wait) override;
  void open(const State& state, Scheme scheme) override;
  std::optional<Command> next_command(const State& state) override;
  void tell(const State& state, const Effect& effect) override;
  void warn(const std::string& warning) override;
  void present(const State& state) override;
  void close(const State& state) override;
  void present_dialog() override { draw(nullptr); }
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after() const override;

 private:
  void draw(const State* state);

  std::unique_ptr<Terminal> terminal_;
  std::unique_ptr<Screens> screens_;
  Scheme scheme_ = Scheme::Number;
  std::chrono::steady_clock::time_point idle_since_;
  std::string parting_;  ///< Why the match ended, when that was not this player's doing.
};

}  // namespace ttt::view
