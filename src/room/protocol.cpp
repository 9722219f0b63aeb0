#include "ttt/room/protocol.hpp"

#include <algorithm>

#include "ttt/model/visit.hpp"
#include "ttt/record/codec.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

using namespace std::string_literals;

constexpr text::Keywords<Errand, 7> errand_words{
    {"list", "watch", "join", "rejoin", "host", "rehost", "count"}};

constexpr text::Keywords<Denial, 6> denial_words{
    {"version", "uninvited", "taken", "occupied", "full", "junk"}};

constexpr text::Keywords<Refusal, 19> refusal_words{
    {"taken", "off-board", "out-of-turn", "round-over", "round-in-play", "match-over",
     "nothing-to-undo", "nothing-to-redo", "seat-taken", "no-opponent", "no-computer", "no-seat",
     "no-offer", "already-asked", "hints-off", "host-away", "wrong-board", "board-closed",
     "risky"}};

static_assert(refusal_words.words.size() == static_cast<std::size_t>(Refusal::Risky) + 1);

std::optional<Notice> parse_marked_notice(std::string_view word, Mark mark, std::string_view rest) {
  if (const auto proposal = proposal_words.find(rest); proposal && word == "offer") {
    return Offer{mark, *proposal};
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
  return word == "left" ? std::optional<Notice>{Left{mark}} : std::nullopt;
}

}  // namespace

std::string to_line(const Hello& hello) {
  return "hello " + std::to_string(hello.version) + " " + errand_words[hello.errand] +
         (hello.name ? " " + hello.name->text() : "") + "\n";
}

std::string to_line(const Notice& notice) {
  return visit_cases(
             notice,
             [](Denial denial) { return "denied " + denial_words[std::min(denial, Denial::Junk)]; },
             [](const Listing& it) {
               return (it.own_seat ? "yours " + it.own_seat->text() + "\n" : "") +
                      (it.seat_free ? "free " : "playing ") + it.host.text();
             },
             [](Ready) { return "ready"s; },
             [](Answer it) {
               return it.refusal ? "refused " + refusal_words[*it.refusal] : "done";
             },
             [](Offer it) {
               return "offer " + mark_words[it.by] + " " + proposal_words[it.proposal];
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
             [](Verb verb) { return verb_words[verb]; }) +
         "\n";
}

std::string watchers_line(std::size_t count) { return "watchers " + std::to_string(count) + "\n"; }

std::optional<int> parse_watchers(std::string_view line) {
  const auto [word, rest] = text::split_word(line);
  return word == "watchers" ? text::parse_number<int>(rest) : std::nullopt;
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
  const int number = text::parse_number<int>(version.word).value_or(0);
  if (number < protocol_version || number > record::newest_format_version) {
    return Denial::Version;
  }
  const text::Split purpose = text::split_word(version.rest);
  const auto errand = errand_words.find(purpose.word);
  const auto name = Name::parse(purpose.rest);
  const bool nameless =
      errand == Errand::List || errand == Errand::Watch || errand == Errand::Count;
  if (!errand || (errand == Errand::Count && number == 1) ||
      (nameless ? !purpose.rest.empty() : !name)) {
    return Denial::Junk;
  }
  return Hello{*errand, name ? std::optional{*name} : std::nullopt, number};
}

std::optional<Notice> parse_notice(std::string_view line) {
  const auto [word, rest] = text::split_word(line);
  if (word == "move") {
    return std::nullopt;  // Nearly every line of a long match.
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
  const auto verb = verb_words.find(line);
  return verb ? std::optional<Command>{*verb} : std::nullopt;
}

}  // namespace ttt::room
