#pragma once

#include "controller/match/prompt.hpp"
#include "ttt/text/line_splitter.hpp"
#include "view/frontend.hpp"

namespace ttt::view {

inline constexpr std::string_view line_too_long = "the line is longer than 4 KiB";

/// The game as prompts and printed boards, with no escape sequences.
class LineMode final : public Frontend {
 public:
  /// At a terminal, a line is dealt with as it is typed. From a pipe, it waits for its prompt.
  /// Without `grid` no board is printed, for speech and braille.
  LineMode(bool at_terminal, std::function<void(std::string_view)> output, bool grid)
      : at_terminal_{at_terminal}, grid_{grid}, output_{std::move(output)} {}

  [[nodiscard]] bool is_full_screen() const override { return false; }
  /// When this is false, a line or the end of the input is there to be taken.
  [[nodiscard]] bool wants_input() const override {
    return !input_ended_ && lines_.peek() == nullptr;
  }
  void receive(std::string_view bytes) override;
  std::optional<nav::Input> next_input(const nav::Navigation& navigation) override;
  void show(const nav::Navigation& navigation, const nav::Show& shown) override;
  void present(const nav::Navigation& navigation) override;
  void close(const State& /*state*/) override { say(""); }

 private:
  using Typed = std::optional<nav::Input>;

  void ask(const std::string& prompt);
  void say(const std::string& lines);
  std::optional<text::Line> line_after(const std::string& prompt);
  Typed read_yes_or_no(const std::string& question);
  Typed read_name(const std::string& prompt, const std::optional<Name>& usual);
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
  void tell(const PuzzleRun& run, const Progress& progress, const nav::Show& shown);

  bool at_terminal_;
  bool grid_;
  std::function<void(std::string_view)> output_;
  text::LineSplitter lines_;
  bool input_ended_ = false;
  bool prompt_open_ = false;
  Scheme scheme_ = Scheme::Number;
  bool sent_unprompted_ = false;  ///< The queued lines came while no question stood.
  std::string wait_announced_;
  std::string watchers_announced_;
  std::optional<Rules> game_introduced_;
};

}  // namespace ttt::view
