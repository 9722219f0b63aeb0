#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "ttt/text/line_splitter.hpp"
#include "ttt/view/view.hpp"

namespace ttt {
enum class Prompt;
}

namespace ttt::view {

class LineDialog;
class Prompter;

/// The game as prompts and printed boards, with no escape sequences.
class LineView final : public View {
 public:
  /// At a terminal, a line is dealt with as it is typed. From a pipe, it waits for its prompt.
  explicit LineView(bool at_terminal) : LineView{at_terminal, print} {}

  /// Without `grid` it prints no boards, for speech and braille.
  LineView(bool at_terminal, std::function<void(std::string_view)> output, bool grid = true);
  LineView(const LineView&) = delete;
  LineView(LineView&&) = delete;
  LineView& operator=(const LineView&) = delete;
  LineView& operator=(LineView&&) = delete;
  ~LineView() override;

  Dialog& dialog();

  [[nodiscard]] bool wants_input() const override;
  void receive(std::string_view bytes) override;
  std::optional<Plan> ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) override;
  bool confirm(const std::string& question, const Wait& wait) override;
  void open(const State& state, Scheme scheme) override;
  std::optional<Command> next_command(const State& state) override;
  void tell(const State& state, const Effect& effect) override;
  void warn(const std::string& warning) override;
  void present(const State& state) override;
  void close(const State& state) override;

 private:
  [[nodiscard]] bool may_interrupt(const State& state) const;
  void ask(const State& state, Prompt prompt);
  std::optional<Command> answer(const State& state, Prompt prompt);
  std::optional<Command> read_line(const State& state, Prompt prompt, const text::Line& line);
  std::optional<Command> read_cell(const State& state, const text::Line& line);

  bool at_terminal_;
  bool grid_;
  std::unique_ptr<LineDialog> dialog_;
  Prompter& prompter_;
  Scheme scheme_ = Scheme::Number;
  bool sent_unprompted_ = false;  ///< The queued lines came while no question stood.
  std::optional<Retry> retry_;
  std::string wait_announced_;
  std::string watchers_announced_;
};

}  // namespace ttt::view
