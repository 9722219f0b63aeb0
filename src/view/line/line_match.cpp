// A match in line mode.

#include <utility>

#include "controls.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/line/line_mode.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/wording/rooms.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

std::optional<Control> command_in(const State& state, const text::Line& line) {
  const std::string words = text::fold(line.text);
  const text::Split split = text::split_word(words);
  for (const Control& it : words.empty() ? Controls{} : match_commands(state)) {
    if ((split.word == it.word || split.word == alias_of(it)) &&
        (split.rest.empty() || !it.operand.empty())) {
      return it;
    }
  }
  return std::nullopt;
}

/// A script's first line arrives before the match has begun, and must not be spent on a refusal.
bool needs_no_prompt(const State& state, const std::optional<Control>& command) {
  const bool can_be_refused = command && command->event &&
                              (command->operand.empty() || command->word == "say") &&
                              command->word != "quit" && command->word != "leave";
  return command && !command->is_answer && (!can_be_refused || has_both_players(state.match));
}

/// The reply to a command that only asks something, or that lacks a proper operand.
std::string reply_to(std::string_view word, std::string_view operand, const State& state,
                     Scheme scheme, bool grid) {
  if (word == "level") {
    return text::format("Type level and then {}.\n", level_choices);
  }
  if (word == "retry") {
    return "Type retry and then the number of one of this round's moves.\n";
  }
  if (word == "say") {
    return how_to_talk;
  }
  if (word == "game") {
    return text::format(
        "Type game and then {}. A size or a clock may follow, or stand alone: game gomoku 19 5+3, "
        "or game clock none.\n",
        game_words());
  }
  if (word == "who" || word == "remove") {
    return people_lines(state) +
           (word == "who" ? "" : "Type remove and then a watcher's name or number.\n");
  }
  if (word == "help") {
    return help_text(state, scheme, grid);
  }
  return word == "board" ? position_text(state, scheme)
                         : look_text(word, operand, state.match, scheme).value();
}

std::string prompt_text(const State& state, Prompt prompt) {
  if (prompt == Prompt::Move) {
    return player(state.match, state.match.round.board().turn()) + " to move: ";
  }
  return prompt == Prompt::Consent ? consent_question(state) + " " : "Play again? (y/n) ";
}

std::string wait_line(const State& state) {
  if (const auto absence = absence_line(state)) {
    return *absence + "\n" +
           (may_claim(state) ? "That is two minutes. Type claim to win the round or draw to call "
                               "it drawn, or go on waiting.\n"
                             : "");
  }
  const Mark turn = state.match.round.board().turn();
  if (state.search && state.search->purpose == Search::Purpose::Move) {
    return player(state.match, turn) + " is thinking...\n";
  }
  if (const auto offer = own_offer(state)) {
    return text::format("Waiting for {} to answer.\n", player(state.match, other(offer->by)));
  }
  const bool waits = state.room && !state.match.round.is_over() && !plays_here(state, turn);
  return waits ? text::format("Waiting for {} to move.\n", player(state.match, turn)) : "";
}

}  // namespace

/// Whether the next line may be dealt with although no question stands.
bool LineMode::may_interrupt(const State& state) const {
  const text::Line* line = lines_.peek();
  // In a club, an opponent who is away may not move for days, and no script should wait for that.
  const bool is_alone = is_in_club(state) && state.room->connected != PerMark<bool>{true, true};
  if (line == nullptr) {
    return is_alone && input_ended_ && !is_answer_due(state);
  }
  // `ssh host ttt join` gives a pipe with a person behind it, who must be able to quit or to ask
  // for an undo while the other side thinks.
  const auto command = command_in(state, *line);
  const bool is_quit = command && command->word == "quit";
  if (state.room) {
    const bool urgent =
        (sent_unprompted_ && (text::trim(line->text).empty() || needs_no_prompt(state, command))) ||
        (is_host_away(state) && state.room->connected[host_mark] && is_quit) ||
        (is_alone && (is_quit || (command && command->word == "leave"))) ||
        (command && command->word == "say" && has_both_players(state.match));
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
  if (prompt == Prompt::Consent && next != nullptr && !command_in(state, *next) &&
      parse_move(next->text, scheme_, state.match.round.board())) {
    say("");
    return Entered{Verb::Decline};  // A script that goes on with its moves keeps them all.
  }
  const auto line = lines_.take();
  if (!line) {
    say("");
    return Intent::EndOfInput;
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
  const auto command = command_in(state, line);
  if (!command && (prompt == Prompt::Consent || match.round.is_over())) {
    say(line.too_long
            ? text::format("Not accepted: {}.\n", line_too_long)
            : layout_note(line) + (prompt == Prompt::Consent ? "" : "The round is over. ") +
                  "Type y or n, or help.\n");
    return std::nullopt;
  }
  if (!command) {
    const auto cell = parse_move(line.text, scheme_, match.round.board());
    if (cell) {
      return Entered{*cell};
    }
    say((line.too_long ? not_played(std::string{line_too_long})
                       : cell_error_line(line.text, cell.error(), scheme_, match.terms.rules)) +
        "\n" + layout_note(line) +
        (own_seat(state) && !state.room->talk.is_off && line.text.size() > 5 ? how_to_talk : ""));
    return std::nullopt;
  }
  if (command->event && command->operand.empty()) {
    // A person who closes a room has a choice to make first.
    const auto* leave = std::get_if<Leave>(&*command->event);
    const bool is_asked = at_terminal_ && state.room && !is_in_club(state);
    return leave != nullptr ? Leave{.destination = leave->destination, .is_certain = !is_asked}
                            : *command->event;
  }
  if (line.too_long) {
    say(text::format("Not accepted: {}.\n", line_too_long));
    return std::nullopt;
  }
  return read_operand(state, *command, text::split_word(line.text).rest);
}

LineMode::Typed LineMode::read_operand(const State& state, const Control& command,
                                       std::string_view operand) {
  const Match& match = state.match;
  if (command.word == "say" && !say_text(operand).text.empty()) {
    return Entered{say_text(operand)};
  }
  if (command.word == "game" && !operand.empty()) {
    const auto terms = read_proposal(match.terms, operand);
    say(terms ? "" : text::format("Not accepted: {}.\n", terms.error()));
    return terms ? Typed{Entered{*terms}} : std::nullopt;
  }
  for (const Watcher& watcher :
       command.word == "remove" ? state.room.value().watcher_names : std::vector<Watcher>{}) {
    if (text::fold(operand) == text::fold(watcher.name) ||
        text::fold(operand) == std::to_string(watcher.id)) {
      return Entered{SendAway{watcher}};
    }
  }
  if (const auto move = text::parse_number<std::size_t>(text::fold(operand));
      command.word == "retry" && move >= 1U && move <= match.round.moves().size()) {
    return Retry::of(match, move.value() - 1);
  }
  if (const auto level = parse_level(operand); level && command.word == "level") {
    return Entered{*level};
  }
  say(reply_to(command.word, operand, state, scheme_, grid_));
  return std::nullopt;
}

LineMode::Typed LineMode::read_way_out(const State& state) {
  const std::string ways = is_available(state, Verb::Resign)
                               ? "Type resign, or continue to finish the round another day"
                               : "Type continue to finish the round another day";
  return read_answer(ways + ". Anything else keeps playing: ", [](const text::Line& line) {
    const std::string word = text::fold(line.text);
    if (word == "resign" || word == "r") {
      return Typed{Intent::Resign};
    }
    return Typed{std::ranges::count(std::array{"continue", "c", "quit", "q", "yes", "y"}, word) > 0
                     ? Intent::Yes
                     : Intent::No};
  });
}

void LineMode::tell(const State& state, const Effect& effect) {
  scheme_ = scheme_for(state.match.terms.rules, scheme_);
  if (const std::string text = effect_text(state, effect, scheme_, grid_); !text.empty()) {
    // Only with other news: said by itself, it would repeat a prompt that a script has answered.
    // A guest hears of a watcher at no fixed point, so a script is not told.
    const bool is_told = at_terminal_ || is_host(state);
    const std::string watchers = is_told ? watchers_note(state) : "";
    const bool changed = std::exchange(watchers_announced_, watchers) != watchers;
    say(text + (changed ? (watchers.empty() ? "Nobody is watching" : watchers) + ".\n" : ""));
  }
  if (std::holds_alternative<Happened>(effect) && !absence_line(state)) {
    wait_announced_.clear();
  }
  if (!state.ended && !std::holds_alternative<ClockReading>(effect) &&
      !std::holds_alternative<NextMatch>(effect)) {
    // At once, so that the transcript does not depend on the other side's speed.
    announce_wait(state);
  }
}

void LineMode::announce_invitation(const State& state) {
  const auto& invitation = state.room ? state.room->invitation : std::nullopt;
  if (invitation && std::exchange(invitation_announced_, invitation) != invitation) {
    say(invitation_lines(*invitation));
  }
}

void LineMode::announce_wait(const State& state) {
  const std::string line = wait_line(state);
  if (std::exchange(wait_announced_, line) != line && !line.empty()) {
    say(line);
  }
}

}  // namespace ttt::view
