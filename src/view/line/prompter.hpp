#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "ttt/text/line_splitter.hpp"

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

}  // namespace ttt::view
