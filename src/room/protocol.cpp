#include "ttt/room/protocol.hpp"

#include <algorithm>
#include <stdexcept>

#include "ttt/model/games/games.hpp"
#include "ttt/record/codec.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

using namespace std::string_literals;

constexpr text::Keywords<Purpose, 6> purpose_words{
    {"list", "watch", "join", "rejoin", "host", "rehost"}};

constexpr text::Keywords<Denial, 7> denial_words{
    {"version", "uninvited", "taken", "occupied", "full", "sent-away", "junk"}};

constexpr text::Keywords<Refusal, 29> refusal_words{
    {"taken",       "off-board",       "out-of-turn",     "round-over",    "round-in-play",
     "match-over",  "nothing-to-undo", "nothing-to-redo", "seat-taken",    "no-opponent",
     "no-computer", "no-seat",         "no-offer",        "already-asked", "hints-off",
     "host-away",   "wrong-board",     "board-closed",    "no-clock",      "no-room",
     "not-host",    "not-away",        "no-listener",     "too-long",      "too-fast",
     "talk-off",    "undo-off",        "no-claims",       "forbidden"}};

static_assert(refusal_words.words.size() == static_cast<std::size_t>(Refusal::Forbidden) + 1);

constexpr text::Keywords<Verb, 15> verb_words{{"undo", "redo", "resign", "rematch", "agree",
                                               "decline", "hint", "review", "quit", "draw", "claim",
                                               "claim-draw", "mute", "unmute", "free"}};

static_assert(verb_words.words.size() == static_cast<std::size_t>(Verb::FreeSeat) + 1);

bool is_talk(std::string_view text) { return !text.empty() && say_text(text).text == text; }

std::optional<HostMessage> parse_offer(Mark by, std::string_view line) {
  const auto [word, rest] = text::split_word(line);
  const auto proposal = proposal_words.find(word);
  const auto terms = proposal == Proposal::NewMatch ? parse_terms(rest) : Terms{};
  return proposal && terms ? std::optional<HostMessage>{Offer{by, *proposal, *terms}}
                           : std::nullopt;
}

std::optional<HostMessage> parse_marked_notice(std::string_view word, Mark mark,
                                               std::string_view rest) {
  if (word == "offer") {
    return parse_offer(mark, rest);
  }
  if (word == "said" && is_talk(rest)) {
    return Said{mark, std::string{rest}};
  }
  if (!rest.empty()) {
    return std::nullopt;
  }
  if (word == "here" || word == "away") {
    return Presence{mark, word == "here"};
  }
  if (word == "declined") {
    return Declined{mark};
  }
  return word == "left" ? std::optional<HostMessage>{Left{mark}} : std::nullopt;
}

}  // namespace

std::string terms_text(const Terms& terms) {
  const Rule rule = terms.rules.rule();
  return text::format(
      "{} {} {} {} {} {} {}",
      rule == Rule::Freestyle ? std::string{game_of(terms.rules).word} : rule_words[rule],
      to_string(terms.rules.size()), terms.rules.win_length(), start_words[terms.start],
      terms.best_of ? "best-of" : "rounds", terms.rounds ? std::to_string(*terms.rounds) : "-",
      terms.clock ? to_string(*terms.clock) : "-");
}

/// Reads each word as best it can, and then takes the terms only if they are written just so.
std::optional<Terms> parse_terms(std::string_view line) {
  std::vector<std::string> words = text::split_list(std::string{line});
  words.resize(7);
  const auto game = std::ranges::find(all_games(), words[0], &GameRules::word);
  const auto board =
      Rules::make(parse_size(words[1]).value_or(BoardSize{}), text::parse_number<int>(words[2]));
  const auto shape =
      board ? board->under(rule_words.find(words[0]).value_or(Rule::Freestyle)) : board;
  const bool is_fixed = game != all_games().end() && game->only_size;
  const auto rounds = text::parse_number<int>(words[5]);
  const Terms terms{is_fixed ? Rules::of(game->game) : (shape ? *shape : Rules{}),
                    start_words.find(words[3]).value_or(Start::X),
                    rounds >= 1 && rounds <= Terms::max_rounds ? rounds : std::nullopt,
                    rounds && words[4] == "best-of", parse_time_control(words[6])};
  return terms_text(terms) == line ? std::optional{terms} : std::nullopt;
}

std::string to_line(const Hello& hello) {
  return text::format("hello {} {}{}{}\n", protocol_version, hello.is_visitor ? "visitor " : "",
                      purpose_words[hello.purpose], hello.name ? " " + hello.name->text() : "");
}

std::string to_line(const HostMessage& notice) {
  return visit_cases(
             notice,
             [](Denial denial) { return "denied " + denial_words[std::min(denial, Denial::Junk)]; },
             [](const Listing& it) {
               return (it.own_seat ? text::format("yours {}\n", it.own_seat->text()) : "") +
                      (it.seat_free ? "free " : "playing ") + it.host.text();
             },
             [](Ready) { return "ready"s; },
             [](WatcherCount it) { return text::format("watchers {}", it.count); },
             [](Answer it) {
               return it.refusal ? "refused " + refusal_words[*it.refusal] : "done";
             },
             [](const Offer& it) {
               return text::format(
                   "offer {} {}{}", mark_words[it.by], proposal_words[it.proposal],
                   it.proposal == Proposal::NewMatch ? " " + terms_text(it.terms) : "");
             },
             [](const Said& it) { return text::format("said {} {}", mark_words[it.by], it.text); },
             [](const NextMatch& it) {
               return (it.frees_seat ? "freed " : "next ") + terms_text(it.terms);
             },
             [](SilentSeats it) {
               return "silent"s + (it.silent.x ? " x" : "") + (it.silent.o ? " o" : "");
             },
             [](Declined it) { return "declined " + mark_words[it.by]; },
             [](Presence it) { return (it.connected ? "here " : "away ") + mark_words[it.mark]; },
             [](Left it) { return "left " + mark_words[it.by.value()]; },
             [](Displaced) { return "displaced"s; }) +
         "\n";
}

std::string request_line(const Command& command) {
  return visit_cases(
             command, [](Cell cell) { return "move " + record::cell_text(cell); },
             [](Level level) { return "level " + to_string(level); },
             [](const Terms& terms) { return "match " + terms_text(terms); },
             [](const Say& it) { return "say " + it.text; },
             [](const SendAway&) -> std::string {
               throw std::logic_error{"only a host sends anyone away"};
             },
             [](Verb verb) { return verb_words[verb]; }) +
         "\n";
}

std::optional<Name> parse_own_seat(std::string_view line) {
  constexpr std::string_view word = "yours ";
  if (!line.starts_with(word)) {
    return std::nullopt;
  }
  const auto name = Name::parse(line.substr(word.size()));
  return name ? std::optional{*name} : std::nullopt;
}

Result<Hello, Denial> parse_hello(std::string_view line) {
  const text::Split greeting = text::split_word(line);
  const text::Split version = text::split_word(greeting.rest);
  if (greeting.word != "hello" || !text::is_digits(version.word)) {
    return Denial::Junk;
  }
  if (text::parse_number<int>(version.word) != protocol_version) {
    return Denial::Version;
  }
  const text::Split first = text::split_word(version.rest);
  const bool is_visitor = first.word == "visitor";
  const text::Split rest = is_visitor ? text::split_word(first.rest) : first;
  const auto purpose = purpose_words.find(rest.word);
  const auto name = Name::parse(rest.rest);
  const bool may_be_nameless = purpose == Purpose::List || purpose == Purpose::Watch;
  if (!purpose || !(name || (may_be_nameless && rest.rest.empty()))) {
    return Denial::Junk;
  }
  return Hello{*purpose, name ? std::optional{*name} : std::nullopt, is_visitor};
}

std::optional<HostMessage> parse_notice(std::string_view line) {
  const auto [word, rest] = text::split_word(line);
  if (word == "move" || word == "time") {
    return std::nullopt;  // Nearly every line of a long match.
  }
  if (word == silent_word) {
    return SilentSeats{{rest.starts_with('x'), rest.ends_with('o')}};
  }
  if (const auto terms = word == "next" || word == "freed" ? parse_terms(rest) : std::nullopt) {
    return NextMatch{*terms, word == "freed"};
  }
  if (line == "ready") {
    return Ready{};
  }
  if (line == "done") {
    return Answer{};
  }
  if (line == "displaced") {
    return Displaced{};
  }
  if (const auto count = text::parse_number<int>(rest); count && word == "watchers") {
    return WatcherCount{*count};
  }
  if (const auto denial = denial_words.find(rest); denial && word == "denied") {
    return *denial;
  }
  if (const auto refusal = refusal_words.find(rest); refusal && word == "refused") {
    return Answer{refusal};
  }
  if (const auto name = Name::parse(rest); name && (word == "free" || word == "playing")) {
    return Listing{*name, word == "free"};
  }
  const text::Split marked = text::split_word(rest);
  const auto mark = mark_words.find(marked.word);
  return mark ? parse_marked_notice(word, *mark, marked.rest) : std::nullopt;
}

std::optional<Command> parse_request(std::string_view line) {
  const auto [word, rest] = text::split_word(line);
  if (const auto cell = record::parse_cell_text(rest); cell && word == "move") {
    return *cell;
  }
  if (const auto terms = word == "match" ? parse_terms(rest) : std::nullopt) {
    return *terms;
  }
  if (word == "say" && is_talk(rest)) {
    return Say{std::string{rest}};
  }
  const auto verb = verb_words.find(line);
  return verb ? std::optional<Command>{*verb} : std::nullopt;
}

}  // namespace ttt::room
