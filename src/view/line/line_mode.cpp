#include "view/line/line_mode.hpp"

#include <unistd.h>

#include <stdexcept>

#include "os/locale.hpp"
#include "text/scripts.hpp"
#include "ttt/os/file_descriptor.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/line/transcript.hpp"
#include "view/wording/ladder.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {

void LineMode::receive(std::string_view bytes) {
  sent_unprompted_ = !prompt_open_;
  input_ended_ = input_ended_ || bytes.empty();
  bytes.empty() ? lines_.finish() : lines_.feed(bytes);
}

void LineMode::ask(const std::string& prompt) {
  if (!std::exchange(prompt_open_, true)) {
    output_(prompt);
  }
}

/// Ends an open prompt's line first: an answer from a pipe, or typed ahead, does not end it.
void LineMode::say(const std::string& lines) {
  output_(std::exchange(prompt_open_, false) ? "\n" + lines : lines);
}

std::optional<nav::Input> LineMode::next_input(const nav::Navigation& navigation) {
  if (const auto* playing = nav::at<nav::Playing>(navigation)) {
    return playing->lingers ? std::nullopt : read_command(playing->state);
  }
  if (const auto* puzzles = nav::at<nav::Puzzles>(navigation)) {
    return read_try(puzzles->run);
  }
  if (nav::at<Form>(navigation) != nullptr) {
    return read_name("Your name: ", std::nullopt);
  }
  const auto& opening = std::get<nav::Opening>(navigation.stack.back().place);
  if (opening.is_question) {
    return read_yes_or_no(opening.notice);
  }
  const Mark mark = lacks_name(opening.asked.plan, Mark::X) ? Mark::X : Mark::O;
  const std::string prompt = "Name for " + default_name(mark).text() + " (" + symbol(mark) + "): ";
  return nav::lacks_names(opening.asked.plan) ? read_name(prompt, default_name(mark))
                                              : std::nullopt;
}

void LineMode::show(const nav::Navigation& navigation, const nav::Show& shown) {
  const auto* board = std::get_if<nav::NewBoard>(&shown);
  scheme_ = board != nullptr ? board->scheme : scheme_;
  if (const auto* warning = std::get_if<nav::Warning>(&shown)) {
    say("");
    std::ignore =
        os::write_all(STDERR_FILENO, os::to_locale("ttt: warning: " + warning->text + "\n"));
  } else if (const auto* puzzles = nav::at<nav::Puzzles>(navigation)) {
    tell(puzzles->run, navigation.progress, shown);
  } else if (const auto* climbed = std::get_if<nav::Climbed>(&shown)) {
    // A seed repeats the whole transcript, whatever has been won before.
    const bool is_seeded = nav::at<nav::Playing>(navigation)->asked.plan.seed.has_value();
    say(is_seeded ? "" : first_time_line(climbed->step) + "\n");
  } else if (const State& state = nav::at<nav::Playing>(navigation)->state; board != nullptr) {
    say(opening_text(state, scheme_, grid_));
    announce_wait(state);
  } else {
    tell(state, std::get<Effect>(shown));
  }
}

void LineMode::present(const nav::Navigation& navigation) {
  if (const auto* playing = nav::at<nav::Playing>(navigation)) {
    announce_wait(playing->state);
  }
}

/// A line of its own if the text was typed on another layout, else nothing.
std::string LineMode::layout_note(const text::Line& line) {
  const std::string typed = os::from_locale(line.text);
  const bool is_foreign = text::is_utf8(typed) &&
                          std::ranges::any_of(text::decode(typed), text::is_from_another_layout);
  return is_foreign ? std::string{layout_warning} + "\n" : "";
}

/// Empty until the line has come.
std::optional<text::Line> LineMode::line_after(const std::string& prompt) {
  ask(prompt);
  if (wants_input()) {
    return std::nullopt;
  }
  say("");
  if (auto line = lines_.take()) {
    return line;
  }
  throw std::runtime_error{"input ended before the match began; give each prompt a line"};
}

LineMode::Typed LineMode::read_yes_or_no(const std::string& question) {
  while (const auto line = line_after(question + " (y/n) ")) {
    const std::string word = text::fold(line->text);
    if (word == "y" || word == "yes" || word == "n" || word == "no") {
      return word.starts_with('y') ? nav::Intent::Yes : nav::Intent::No;
    }
    say(layout_note(*line));
  }
  return std::nullopt;
}

LineMode::Typed LineMode::read_name(const std::string& prompt, const std::optional<Name>& usual) {
  while (const auto line = line_after(prompt)) {
    const bool blank = !line->too_long && text::trim(line->text).empty();
    const auto name = blank && usual ? *usual : Name::parse(os::from_locale(line->text));
    if (name) {
      return *name;
    }
    say("Not accepted: " + (line->too_long ? std::string{line_too_long} : name.error()) + ".\n");
  }
  return std::nullopt;
}

}  // namespace ttt::view
