// A match in line mode.

#include <utility>

#include "ttt/text/strings.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording.hpp"
#include "view/commands.hpp"
#include "view/line/line_mode.hpp"
#include "view/line/speech.hpp"
#include "view/wording/rooms.hpp"

namespace ttt::view {
namespace {

const CommandRow* command_in(const State& state, const text::Line& line) {
  const std::string words = text::fold(line.text);
  const text::Split split = text::split_word(words);
  const CommandRow* row = command_for_word(state, split.word);
  return row != nullptr && (split.rest.empty() || !row->operand.empty()) ? row : nullptr;
}

/// A script's first line arrives before the match has begun, and must not be spent on a refusal.
bool needs_no_prompt(const State& state, const CommandRow* row) {
  if (row == nullptr || row->when != When::Always) {
    return false;
  }
  const auto* verb = std::get_if<Verb>(&row->meaning);
  return verb == nullptr || *verb == Verb::Quit || has_both_players(state.match);
}

std::string reply_to(const CommandRow& row, std::string_view operand, const State& state,
                     Scheme scheme, bool grid) {
  switch (std::get<ViewVerb>(row.meaning)) {
    case ViewVerb::Level:
      return std::string{"Type level and then "} + level_choices + ".\n";
    case ViewVerb::Retry:
      return "Type retry and then the number of one of this round's moves.\n";
    case ViewVerb::Board:
      return position_text(state, scheme);
    case ViewVerb::Look:
      return look_text(row.word, operand, state.match, scheme).value();
    default:
      return help_text(state, scheme, grid);
  }
}

std::string prompt_text(const State& state, Prompt prompt) {
  if (prompt == Prompt::Move) {
    return player(state.match, state.match.round.board().turn()) + " to move: ";
  }
  return prompt == Prompt::Rematch ? "Play again? (y/n) " : "Allow it? (y/n) ";
}

std::string wait_line(const State& state) {
  if (const auto absence = absence_line(state)) {
    return *absence + "\n";
  }
  const Mark turn = state.match.round.board().turn();
  if (state.search && state.search->purpose == Search::Purpose::Move) {
    return player(state.match, turn) + " is thinking...\n";
  }
  if (const auto offer = own_offer(state)) {
    return "Waiting for " + player(state.match, other(offer->by)) + " to answer.\n";
  }
  const bool waits = state.room && !state.match.round.is_over() && !plays_here(state, turn);
  return waits ? "Waiting for " + player(state.match, turn) + " to move.\n" : "";
}

}  // namespace

/// Whether the next line may be dealt with although no question stands.
bool LineMode::may_interrupt(const State& state) const {
  const text::Line* line = lines_.peek();
  if (line == nullptr) {
    return false;
  }
  // `ssh host ttt join` gives a pipe with a person behind it, who must be able to quit or to ask
  // for an undo while the other side thinks.
  const CommandRow* row = command_in(state, *line);
  const bool is_quit = needs_no_prompt(state, row) && row->meaning == Meaning{Verb::Quit};
  if (state.room) {
    const bool urgent =
        (sent_unprompted_ && (text::trim(line->text).empty() || needs_no_prompt(state, row))) ||
        (state.room->host_is_silent && is_quit);
    return !is_answer_due(state) && (at_terminal_ || is_watching(state) || urgent);
  }
  return at_terminal_ && is_quit;
}

LineMode::Typed LineMode::read_command(const State& state) {
  const Prompt prompt = prompt_for(state);
  while (prompt != Prompt::Nothing || may_interrupt(state)) {
    if (prompt != Prompt::Nothing) {
      announce_wait(state);  // An absence is news even to the player whose turn it is.
      ask(prompt_text(state, prompt));
    }
    if (wants_input()) {
      break;
    }
    if (auto input = answer(state, prompt)) {
      return input;
    }
  }
  return std::nullopt;
}

LineMode::Typed LineMode::answer(const State& state, Prompt prompt) {
  const text::Line* next = lines_.peek();
  if (prompt == Prompt::Consent &&
      (next == nullptr || (command_in(state, *next) == nullptr &&
                           parse_move(next->text, scheme_, state.match.round.board())))) {
    say("");
    return Entered{Verb::Decline};  // A script that goes on with its moves keeps them all.
  }
  const auto line = lines_.take();
  if (!line) {
    say("");
    if (prompt == Prompt::Rematch) {
      return Entered{Verb::Quit};
    }
    throw std::runtime_error{"input ended in mid-round; give a move a line, or end with quit"};
  }
  sent_unprompted_ = sent_unprompted_ && prompt == Prompt::Nothing;
  const bool empty = text::trim(line->text).empty() && !line->too_long;
  if (!empty || at_terminal_ || prompt != Prompt::Move) {
    say("");
  }
  return empty ? std::nullopt : read_line(state, prompt, *line);
}

LineMode::Typed LineMode::read_line(const State& state, Prompt prompt, const text::Line& line) {
  const Match& match = state.match;
  const CommandRow* row = command_in(state, line);
  if (row == nullptr && (prompt == Prompt::Consent || match.round.is_over())) {
    say(line.too_long ? "Not accepted: " + std::string{line_too_long} + ".\n"
                      : layout_note(line) + "Type y or n, or help.\n");
    return std::nullopt;
  }
  if (row == nullptr) {
    const auto cell = parse_move(line.text, scheme_, match.round.board());
    if (cell) {
      return Entered{*cell};
    }
    say((line.too_long ? not_played(std::string{line_too_long})
                       : cell_error_line(line.text, cell.error(), scheme_, match.terms.rules)) +
        "\n" + layout_note(line));
    return std::nullopt;
  }
  if (const auto* verb = std::get_if<Verb>(&row->meaning)) {
    return Entered{*verb};
  }
  const std::string_view operand = text::split_word(line.text).rest;
  if (const auto move = text::parse_number<std::size_t>(text::fold(operand));
      row->meaning == Meaning{ViewVerb::Retry} && move >= 1U &&
      move <= match.round.moves().size()) {
    return Retry::of(match, move.value() - 1);
  }
  if (const auto level = parse_level(operand); level && row->meaning == Meaning{ViewVerb::Level}) {
    return Entered{*level};
  }
  say(reply_to(*row, operand, state, scheme_, grid_));
  return std::nullopt;
}

void LineMode::tell(const State& state, const Effect& effect) {
  scheme_ = scheme_for(state.match.terms.rules, scheme_);
  if (const std::string text = effect_text(state, effect, scheme_, grid_); !text.empty()) {
    // Only with other news: said by itself, it would repeat a prompt that a script has answered.
    const std::string watchers = watchers_note(state);
    const bool changed = std::exchange(watchers_announced_, watchers) != watchers;
    say(text + (changed ? (watchers.empty() ? "Nobody is watching" : watchers) + ".\n" : ""));
  }
  if (std::holds_alternative<Happened>(effect) && !absence_line(state)) {
    wait_announced_.clear();
  }
  if (!state.ended) {
    // At once, so that the transcript does not depend on the other side's speed.
    announce_wait(state);
  }
}

void LineMode::announce_wait(const State& state) {
  const std::string line = wait_line(state);
  if (std::exchange(wait_announced_, line) != line && !line.empty()) {
    say(line);
  }
}

}  // namespace ttt::view
