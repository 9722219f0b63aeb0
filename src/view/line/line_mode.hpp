#pragma once

#include "controller/match/prompt.hpp"
#include "ttt/text/line_splitter.hpp"
#include "view/frontend.hpp"

namespace ttt::view {

inline constexpr std::string_view line_too_long = "the line is longer than 4 KiB";

/// Line mode's two streams: the lines that have come in, and output that knows whether a prompt's
/// line is still open.
class Prompter {
 public:
  explicit Prompter(std::function<void(std::string_view)> output) : output_{std::move(output)} {}

  /// No bytes means that input has ended.
  void receive(std::string_view bytes) {
    if (bytes.empty()) {
      input_ended_ = true;
      lines_.finish();
    } else {
      lines_.feed(bytes);
    }
  }

  /// When this is false, `take` gives a line or the end of the input.
  [[nodiscard]] bool wants_input() const { return !input_ended_ && lines_.peek() == nullptr; }
  [[nodiscard]] const text::Line* peek() const { return lines_.peek(); }
  std::optional<text::Line> take() { return lines_.take(); }

  [[nodiscard]] bool is_prompting() const { return prompt_open_; }

  void prompt(const std::string& text) {
    if (!std::exchange(prompt_open_, true)) {
      output_(text);
    }
  }

  /// Ends an open prompt's line first: an answer from a pipe, or typed ahead, does not end it.
  void say(const std::string& lines) {
    output_(std::exchange(prompt_open_, false) ? "\n" + lines : lines);
  }

 private:
  std::function<void(std::string_view)> output_;
  text::LineSplitter lines_;
  bool input_ended_ = false;
  bool prompt_open_ = false;
};

/// The game as prompts and printed boards, with no escape sequences.
class LineMode final : public Frontend {
 public:
  /// At a terminal, a line is dealt with as it is typed. From a pipe, it waits for its prompt.
  /// Without `grid` no board is printed, for speech and braille.
  LineMode(bool at_terminal, std::function<void(std::string_view)> output, bool grid)
      : at_terminal_{at_terminal}, grid_{grid}, prompter_{std::move(output)} {}

  [[nodiscard]] bool is_full_screen() const override { return false; }
  [[nodiscard]] bool wants_input() const override { return prompter_.wants_input(); }
  void receive(std::string_view bytes) override;
  std::optional<nav::Input> next_input(const nav::Navigation& navigation) override;
  void show(const nav::Navigation& navigation, const nav::Show& shown) override;
  void present(const nav::Navigation& navigation) override;
  void close(const State& /*state*/) override { prompter_.say(""); }

 private:
  using Typed = std::optional<nav::Input>;

  std::optional<text::Line> line_after(const std::string& prompt);
  Typed read_yes_or_no(const std::string& question);
  Typed read_name(const Plan& plan);
  static std::string layout_note(const text::Line& line);

  // In line_match.cpp.
  Typed read_command(const State& state);
  [[nodiscard]] bool may_interrupt(const State& state) const;
  Typed answer(const State& state, Prompt prompt);
  Typed read_line(const State& state, Prompt prompt, const text::Line& line);
  void tell(const State& state, const Effect& effect);
  void announce_wait(const State& state);

  // In line_puzzles.cpp.
  Typed read_try(const PuzzleRun& run);
  void tell(const PuzzleRun& run, const nav::Show& shown);

  bool at_terminal_;
  bool grid_;
  Prompter prompter_;
  Scheme scheme_ = Scheme::Number;
  bool sent_unprompted_ = false;  ///< The queued lines came while no question stood.
  std::string wait_announced_;
  std::string watchers_announced_;
  std::optional<Rules> game_introduced_;
};

}  // namespace ttt::view
