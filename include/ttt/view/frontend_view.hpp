#pragma once

#include <memory>

#include "ttt/view/view.hpp"

namespace ttt::nav {
struct Navigation;
}

namespace ttt::view {

/// One of the game's own front ends, for a caller that has its own loop.
class FrontendView : public View {
 public:
  explicit FrontendView(std::shared_ptr<Frontend> frontend);

  Dialog& dialog() { return *frontend_; }

  [[nodiscard]] bool wants_input() const override;
  void receive(std::string_view bytes) override;
  void suspend() override;
  void refresh() override;
  std::optional<Plan> ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) override;
  bool confirm(const std::string& question, const Wait& wait) override;
  void open(const State& state, Scheme scheme) override;
  std::optional<Command> next_command(const State& state) override;
  void tell(const State& state, const Effect& effect) override;
  void warn(const std::string& warning) override;
  void present(const State& state) override;
  void close(const State& state) override;
  [[nodiscard]] std::optional<std::chrono::milliseconds> wake_after() const override;

 private:
  std::shared_ptr<Frontend> frontend_;
  std::shared_ptr<nav::Navigation> navigation_;
};

}  // namespace ttt::view
