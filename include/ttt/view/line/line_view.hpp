#pragma once

#include <optional>
#include <string>

#include "ttt/text/line_splitter.hpp"
#include "ttt/view/view.hpp"

namespace ttt::view {

/// The game as prompts and printed boards, with no escape sequences.
class LineView final : public View {
 public:
  /// At a terminal, a line is dealt with as it is typed. From a pipe, it waits for its prompt.
  explicit LineView(bool at_terminal) : at_terminal_{at_terminal} {}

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
  enum class Question { None, Move, Rematch, Consent };

  [[nodiscard]] static Question question_for(const State& state);
  [[nodiscard]] bool may_interrupt(const State& state) const;
  void ask(const State& state, Question question);
  std::optional<Command> answer(const State& state, Question question);
  std::optional<Command> read_cell(const State& state, const text::Line& line);
  std::optional<Command> read_yes_or_no(Question question, const text::Line& line);
  Name ask_name(Mark mark, const Wait& wait);
  text::Line await_line(const std::string& prompt, const Wait& wait);
  void show_prompt(const std::string& prompt);
  void say(const std::string& lines);

  bool at_terminal_;
  Scheme scheme_ = Scheme::Number;
  text::LineSplitter lines_;
  bool input_ended_ = false;
  bool prompt_open_ = false;
  bool sent_unprompted_ = false;  ///< The queued lines came while no question stood.
  std::string wait_announced_;
};

}  // namespace ttt::view
