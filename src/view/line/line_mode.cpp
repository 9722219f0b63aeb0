#include "ttt/view/line/line_mode.hpp"

#include <unistd.h>

#include <tuple>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/os/locale.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/ladder.hpp"
#include "ttt/view/wording/places.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {

void LineMode::read_input() {
  if (const auto bytes = os::read_some(STDIN_FILENO, os::Waits::No)) {
    receive(*bytes);
  }
}

void LineMode::receive(std::string_view bytes) {
  if (!converter_) {
    converter_.emplace(text::declared_charset(bytes, os::user_locale().charset), text::utf8);
  }
  sent_unprompted_ = !prompt_open_;
  input_ended_ = input_ended_ || bytes.empty();
  lines_.feed(converter_->feed(bytes));
  if (bytes.empty()) {
    lines_.finish();
  }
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

std::optional<Event> LineMode::next_event(const nav::Navigation& navigation) {
  greet_member(navigation.settings.preferences);
  if (const auto* playing = nav::at<nav::Playing>(navigation)) {
    if (playing->confirmation) {
      return read_way_out(playing->state);
    }
    return playing->is_paused ? std::nullopt : read_command(playing->state);
  }
  if (const auto* puzzles = nav::at<nav::Puzzles>(navigation)) {
    return read_try(puzzles->run, navigation.club.has_value());
  }
  if (const auto* games = nav::at<nav::PastGames>(navigation)) {
    return read_in_past_games(navigation, *games);
  }
  if (const auto* studying = nav::at<nav::Studying>(navigation)) {
    return replay(*studying);
  }
  if (navigation.club && navigation.stack.size() == 1) {
    const auto* entrance = nav::at<nav::Entrance>(navigation);
    return entrance != nullptr ? read_at_entrance(navigation, *entrance)
                               : read_in_lobby(navigation);
  }
  if (nav::at<Form>(navigation) != nullptr) {
    return read_name("Your name: ", std::nullopt);
  }
  const auto& opening = std::get<nav::Opening>(navigation.stack.back().place);
  if (opening.to_give_up) {
    return read_yes_or_no(quota_question(*opening.to_give_up));
  }
  if (opening.question != Notice::Question::None) {
    return read_yes_or_no(opening.notice);
  }
  const Mark mark = lacks_name(opening.asked.request, Mark::X) ? Mark::X : Mark::O;
  const std::string prompt =
      text::format("Name for {} ({}): ", default_name(mark).text(), symbol(mark));
  return nav::lacks_names(opening.asked.request) ? read_name(prompt, default_name(mark))
                                                 : std::nullopt;
}

void LineMode::show(const nav::Navigation& navigation, const Effect& effect) {
  const auto* board = std::get_if<NewBoard>(&effect);
  scheme_ = board != nullptr ? board->scheme : scheme_;
  greet_member(navigation.settings.preferences);
  pending_.reset();
  if (const auto* warning = std::get_if<Warning>(&effect)) {
    say("");
    std::ignore = os::write_all(STDERR_FILENO,
                                os::to_locale(text::format("ttt: warning: {}\n", warning->text)));
  } else if (const auto* puzzles = nav::at<nav::Puzzles>(navigation)) {
    tell(puzzles->run, navigation.progress, effect);
  } else if (const auto* climbed = std::get_if<Climbed>(&effect)) {
    // A seed repeats the whole transcript, whatever has been won before.
    const bool is_seeded = nav::at<nav::Playing>(navigation)->asked.seed.has_value();
    say(is_seeded ? "" : first_time_line(climbed->step) + "\n");
  } else if (const State& state = nav::at<nav::Playing>(navigation)->state; board != nullptr) {
    announce_invitation(state);
    wait_announced_.clear();
    watchers_announced_ = state.has_lobby ? "" : watchers_announced_;
    say(opening_text(state, scheme_, grid_));
    announce_wait(state);
  } else {
    tell(state, effect);
  }
}

void LineMode::present(const nav::Navigation& navigation) {
  if (const auto* playing = nav::at<nav::Playing>(navigation)) {
    announce_invitation(playing->state);
    announce_wait(playing->state);
  }
}

/// A line of its own if the text was typed on another layout, else nothing.
std::string LineMode::layout_note(const text::Line& line) {
  const bool is_foreign =
      std::ranges::any_of(text::decode(line.text), text::is_from_another_layout);
  return is_foreign ? std::string{layout_warning} + "\n" : "";
}

/// Asks until `read` makes an event of a line.
LineMode::Typed LineMode::read_answer(const std::string& prompt,
                                      const std::function<Typed(const text::Line&)>& read) {
  for (ask(prompt); !wants_input(); ask(prompt)) {
    say("");
    const auto line = lines_.take();
    if (Typed event = line ? read(*line) : Intent::EndOfInput) {
      return event;
    }
  }
  return std::nullopt;
}

LineMode::Typed LineMode::read_yes_or_no(const std::string& question) {
  return read_answer(question + " (y/n) ", [&](const text::Line& line) -> Typed {
    const std::string word = text::fold(line.text);
    if (word == "y" || word == "yes" || word == "n" || word == "no") {
      return word.starts_with('y') ? Intent::Yes : Intent::No;
    }
    say(layout_note(line));
    return std::nullopt;
  });
}

LineMode::Typed LineMode::read_name(const std::string& prompt, const std::optional<Name>& usual) {
  return read_answer(prompt, [&](const text::Line& line) -> Typed {
    const bool blank = !line.too_long && text::trim(line.text).empty();
    const auto name = blank && usual ? *usual : Name::parse(line.text);
    if (name) {
      return Named{*name};
    }
    say(text::format("Not accepted: {}.\n",
                     line.too_long ? std::string{line_too_long} : name.error()));
    return std::nullopt;
  });
}

}  // namespace ttt::view
