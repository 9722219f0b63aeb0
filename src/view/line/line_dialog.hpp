#pragma once

#include "view/dialog.hpp"
#include "view/line/prompter.hpp"

namespace ttt::view {

/// A line of its own if the text was typed on another layout, else nothing.
[[nodiscard]] std::string layout_note(const text::Line& line);

/// Line mode before a match: it asks for missing names, and for a yes or a no.
class LineDialog final : public Dialog {
 public:
  explicit LineDialog(std::function<void(std::string_view)> output)
      : prompter_{std::move(output)} {}

  void choose(const Plan& plan, const Lobby& /*lobby*/) override { plan_ = plan; }
  void ask(const std::string& question) override { question_ = question; }
  std::optional<Request> next_request() override;

  /// The match goes on with the same streams.
  Prompter& prompter() { return prompter_; }

 private:
  std::optional<text::Line> line_after(const std::string& prompt);
  std::optional<Request> read_answer();
  std::optional<Request> read_names();

  Prompter prompter_;
  std::optional<Plan> plan_;
  std::optional<std::string> question_;
};

}  // namespace ttt::view
