#include "view/line/line_dialog.hpp"

#include <algorithm>
#include <stdexcept>

#include "os/locale.hpp"
#include "text/scripts.hpp"
#include "ttt/text/strings.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

std::string layout_note(const text::Line& line) {
  const std::string typed = os::from_locale(line.text);
  const bool is_foreign = text::is_utf8(typed) &&
                          std::ranges::any_of(text::decode(typed), text::is_from_another_layout);
  return is_foreign ? std::string{layout_warning} + "\n" : "";
}

std::optional<Request> LineDialog::next_request() {
  if (puzzles_) {
    return puzzles_->read_lines(prompter_) ? std::optional<Request>{Destination::Shell}
                                           : std::nullopt;
  }
  if (question_) {
    return read_answer();
  }
  return plan_ ? read_names() : std::nullopt;
}

/// Empty until the line has come.
std::optional<text::Line> LineDialog::line_after(const std::string& prompt) {
  prompter_.prompt(prompt);
  if (prompter_.wants_input()) {
    return std::nullopt;
  }
  prompter_.say("");
  if (auto line = prompter_.take()) {
    return line;
  }
  throw std::runtime_error{"input ended before the match began; give each prompt a line"};
}

std::optional<Request> LineDialog::read_answer() {
  while (const auto line = line_after(*question_ + " (y/n) ")) {
    const std::string word = text::fold(line->text);
    if (word == "y" || word == "yes" || word == "n" || word == "no") {
      question_.reset();
      return YesOrNo{word.starts_with('y')};
    }
    prompter_.say(layout_note(*line));
  }
  return std::nullopt;
}

std::optional<Request> LineDialog::read_names() {
  for (const Mark mark : both_marks) {
    while (lacks_name(*plan_, mark)) {
      const auto line =
          line_after("Name for " + default_name(mark).text() + " (" + symbol(mark) + "): ");
      if (!line) {
        return std::nullopt;
      }
      const bool blank = !line->too_long && text::trim(line->text).empty();
      if (const auto name = blank ? default_name(mark) : Name::parse(os::from_locale(line->text))) {
        plan_->names[mark] = *name;
      } else {
        prompter_.say("Not accepted: " +
                      (line->too_long ? std::string{line_too_long} : name.error()) + ".\n");
      }
    }
  }
  return *std::exchange(plan_, std::nullopt);
}

}  // namespace ttt::view
