#pragma once

#include "view/dialog.hpp"
#include "view/line/line_puzzles.hpp"
#include "view/line/prompter.hpp"

namespace ttt::view {

/// A line of its own if the text was typed on another layout, else nothing.
[[nodiscard]] std::string layout_note(const text::Line& line);

/// Line mode before a match: it asks for missing names, and for a yes or a no.
class LineDialog final : public Dialog {
 public:
  LineDialog(std::function<void(std::string_view)> output, bool grid)
      : prompter_{std::move(output)}, grid_{grid} {}

  void choose(const Plan& plan, const Lobby& /*lobby*/) override { plan_ = plan; }
  void ask(const std::string& question) override { question_ = question; }
  std::optional<Request> next_request() override;

  /// The match goes on with the same streams.
  Prompter& prompter() { return prompter_; }

  void open_puzzles(const PuzzleCourse& course, std::optional<Scheme> scheme) override {
    puzzles_.emplace(course, scheme, grid_);
  }
  [[nodiscard]] std::optional<Job> job() const override {
    return puzzles_ ? puzzles_->job() : std::nullopt;
  }
  void hear(const News& news) override {
    if (puzzles_) {
      puzzles_->hear(news, prompter_);
    }
  }

 private:
  std::optional<text::Line> line_after(const std::string& prompt);
  std::optional<Request> read_answer();
  std::optional<Request> read_names();

  Prompter prompter_;
  bool grid_;
  std::optional<LinePuzzles> puzzles_;
  std::optional<Plan> plan_;
  std::optional<std::string> question_;
};

}  // namespace ttt::view
