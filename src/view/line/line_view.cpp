#include "ttt/view/line/line_view.hpp"

#include <unistd.h>

#include <tuple>
#include <utility>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

constexpr std::string_view too_long = "the line is longer than 4 KiB";

std::optional<bool> yes_or_no(const std::string& word) {
  if (word == "y" || word == "yes") {
    return true;
  }
  return word == "n" || word == "no" ? std::optional{false} : std::nullopt;
}

std::optional<Command> read_command(const std::string& words) {
  const text::Split split = text::split_word(words);
  if (const auto level = level_words.find(split.rest); level && split.word == "level") {
    return *level;
  }
  const auto verb = words == "q" ? Verb::Quit : verb_words.find(words);
  // These three are typed as y and n, and only at their questions.
  if (!verb || verb == Verb::Rematch || verb == Verb::Agree || verb == Verb::Decline) {
    return std::nullopt;
  }
  return *verb;
}

/// A script's first line arrives before the match has begun, and must not be spent on a refusal.
bool works_now(const State& state, const std::string& words) {
  const auto command = read_command(words);
  return words == "board" || words == "help" || command == Command{Verb::Quit} ||
         (command && has_both_players(state.match));
}

/// With an agreed number of rounds, nobody is asked whether to go on.
std::optional<Command> command_between_rounds(const State& state) {
  const Match& match = state.match;
  if (!match.terms.rounds || !match.round.is_over() || is_watching(state)) {
    return std::nullopt;
  }
  if (is_complete(match)) {
    return Verb::Quit;
  }
  return host_can_answer(state) && !own_offer(state) ? std::optional<Command>{Verb::Rematch}
                                                     : std::nullopt;
}

std::string wait_line(const State& state) {
  if (const auto absence = absence_line(state)) {
    return *absence + "\n";
  }
  const Round& round = state.match.round;
  if (state.search && state.search->purpose == Search::Purpose::Move) {
    return player(state.match, round.board().turn()) + " is thinking...\n";
  }
  if (const auto offer = own_offer(state)) {
    return "Waiting for " + player(state.match, other(offer->by)) + " to answer.\n";
  }
  if (state.room && !round.is_over() && !plays_here(state, round.board().turn())) {
    return "Waiting for " + player(state.match, round.board().turn()) + " to move.\n";
  }
  return "";
}

}  // namespace

bool LineView::wants_input() const { return !input_ended_ && lines_.peek() == nullptr; }

void LineView::receive(std::string_view bytes) {
  sent_unprompted_ = !prompt_open_;
  if (bytes.empty()) {
    input_ended_ = true;
    lines_.finish();
  } else {
    lines_.feed(bytes);
  }
}

std::optional<Plan> LineView::ask_plan(Plan plan, const Lobby& /*lobby*/, const Wait& wait) {
  for (const Mark mark : both_marks) {
    if (lacks_name(plan, mark)) {
      plan.names[mark] = ask_name(mark, wait);
    }
  }
  return plan;
}

Name LineView::ask_name(Mark mark, const Wait& wait) {
  const std::string prompt = "Name for " + default_name(mark).text() + " (" + symbol(mark) + "): ";
  while (true) {
    const text::Line line = await_line(prompt, wait);
    if (!line.too_long && text::trim(line.text).empty()) {
      return default_name(mark);
    }
    const auto name = Name::parse(line.text);
    if (name) {
      return *name;
    }
    say("Not accepted: " + (line.too_long ? std::string{too_long} : name.error()) + ".\n");
  }
}

bool LineView::confirm(const std::string& question, const Wait& wait) {
  while (true) {
    if (const auto yes = yes_or_no(text::fold(await_line(question + " (y/n) ", wait).text))) {
      return *yes;
    }
  }
}

text::Line LineView::await_line(const std::string& prompt, const Wait& wait) {
  show_prompt(prompt);
  while (wants_input()) {
    wait();
  }
  say("");
  if (auto line = lines_.take()) {
    return *std::move(line);
  }
  throw std::runtime_error{"input ended before the match began; give each prompt a line"};
}

void LineView::open(const State& state, Scheme scheme) {
  scheme_ = scheme;
  say(opening_text(state, scheme_));
}

LineView::Question LineView::question_for(const State& state) {
  if (state.search || is_watching(state) || !host_can_answer(state) || own_offer(state)) {
    return Question::None;
  }
  if (is_asked_to_allow(state)) {
    return Question::Consent;
  }
  if (state.match.round.is_over()) {
    return Question::Rematch;
  }
  return awaits_move_here(state) ? Question::Move : Question::None;
}

/// Whether the next line may be dealt with although no question stands.
bool LineView::may_interrupt(const State& state) const {
  const text::Line* line = lines_.peek();
  if (line == nullptr) {
    return false;
  }
  // `ssh host ttt join` gives a pipe with a person behind it, who must be able to quit or to ask
  // for an undo while the other side thinks.
  const std::string words = text::fold(line->text);
  if (state.room) {
    const bool urgent = sent_unprompted_ && (words.empty() || works_now(state, words));
    return !is_answer_due(state) && (at_terminal_ || is_watching(state) || urgent);
  }
  return at_terminal_ && read_command(words) == Command{Verb::Quit};
}

std::optional<Command> LineView::next_command(const State& state) {
  if (const auto command = command_between_rounds(state)) {
    return command;
  }
  const Question question = question_for(state);
  while (question != Question::None || may_interrupt(state)) {
    ask(state, question);
    if (wants_input()) {
      break;
    }
    if (const auto command = answer(state, question)) {
      return command;
    }
  }
  return std::nullopt;
}

void LineView::ask(const State& state, Question question) {
  if (question == Question::None) {
    return;
  }
  // An absence is news even to the player whose turn it is.
  present(state);
  if (question == Question::Move) {
    show_prompt(player(state.match, state.match.round.board().turn()) + " to move: ");
  } else {
    show_prompt(question == Question::Rematch ? "Play again? (y/n) " : "Allow it? (y/n) ");
  }
}

std::optional<Command> LineView::answer(const State& state, Question question) {
  const text::Line* next = lines_.peek();
  const std::string words = next != nullptr ? text::fold(next->text) : "";
  if (question == Question::Consent &&
      (next == nullptr || parse_cell(words, scheme_, state.match.terms.rules))) {
    say("");
    return Verb::Decline;  // A script that goes on with its moves keeps them all.
  }
  const auto line = lines_.take();
  if (!line) {
    say("");
    if (question == Question::Rematch) {
      return Verb::Quit;
    }
    throw std::runtime_error{"input ended in mid-round; give a move a line, or end with quit"};
  }
  sent_unprompted_ = sent_unprompted_ && question == Question::None;
  const bool empty = words.empty() && !line->too_long;
  if (empty && !at_terminal_ && question == Question::Move) {
    return std::nullopt;
  }
  say("");
  if (const auto command = read_command(words)) {
    return command;
  }
  if (words == "board" || words == "help") {
    say(words == "board" ? position_text(state, scheme_) : help_text(state, scheme_));
  } else if (text::split_word(words).word == "level") {
    say("Type level and then " + level_words.choices() + ".\n");
  } else if (!empty) {
    const bool wants_cell = question != Question::Consent && !state.match.round.is_over();
    return wants_cell ? read_cell(state, *line) : read_yes_or_no(question, *line);
  }
  return std::nullopt;
}

std::optional<Command> LineView::read_yes_or_no(Question question, const text::Line& line) {
  const auto yes = yes_or_no(text::fold(line.text));
  if (!yes) {
    say(line.too_long ? "Not accepted: " + std::string{too_long} + ".\n"
                      : "Type y or n, or help.\n");
    return std::nullopt;
  }
  if (question == Question::Consent) {
    return *yes ? Verb::Agree : Verb::Decline;
  }
  return *yes ? Verb::Rematch : Verb::Quit;
}

std::optional<Command> LineView::read_cell(const State& state, const text::Line& line) {
  const Rules& rules = state.match.terms.rules;
  const auto cell = parse_cell(line.text, scheme_, rules);
  if (cell) {
    return *cell;
  }
  say((line.too_long ? not_played(std::string{too_long})
                     : cell_error_line(line.text, cell.error(), scheme_, rules)) +
      "\n");
  return std::nullopt;
}

void LineView::tell(const State& state, const Effect& effect) {
  scheme_ = scheme_for(state.match.terms.rules, scheme_);
  if (const std::string text = effect_text(state, effect, scheme_); !text.empty()) {
    say(text);
  }
  if (std::holds_alternative<Happened>(effect) && !absence_line(state)) {
    wait_announced_.clear();
  }
  if (!state.ended) {
    present(state);  // At once, so that the transcript does not depend on the other side's speed.
  }
}

void LineView::warn(const std::string& warning) {
  say("");
  std::ignore = os::write_all(STDERR_FILENO, "ttt: warning: " + warning + "\n");
}

void LineView::present(const State& state) {
  const std::string line = wait_line(state);
  if (std::exchange(wait_announced_, line) != line && !line.empty()) {
    say(line);
  }
}

void LineView::close(const State& /*state*/) { say(""); }

void LineView::show_prompt(const std::string& prompt) {
  if (!std::exchange(prompt_open_, true)) {
    print(prompt);
  }
}

/// Ends an open prompt's line first: an answer from a pipe, or typed ahead, does not end it.
void LineView::say(const std::string& lines) {
  print(std::exchange(prompt_open_, false) ? "\n" + lines : lines);
}

}  // namespace ttt::view
