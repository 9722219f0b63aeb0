#include "ttt/controller/settings/values.hpp"

#include <iterator>

#include "ttt/model/day.hpp"
#include "ttt/model/games/games.hpp"

namespace ttt {
namespace {

/// A form's word for a board of one's own. No command line can hold it.
constexpr std::string_view own_board{"\0", 1};

Cause adopt_rules(MatchRequest& request, const Result<Rules, std::string>& rules) {
  if (!rules) {
    return rules.error();
  }
  if (request.scheme && !serves(*request.scheme, *rules)) {
    request.scheme.reset();
  }
  return set(request.terms.rules, *rules);
}

/// The rule stays if it can.
Cause reshape(MatchRequest& request, BoardSize size, std::optional<int> win_length) {
  const auto board = Rules::make(size, win_length);
  const auto ruled = board ? board->under(request.terms.rules.rule()) : board;
  return adopt_rules(request, ruled ? ruled : board);
}

Cause refusal_to_reshape(const MatchRequest& request) {
  const GameRules& game = game_of(request.terms.rules);
  if (request.own_board || !game.only_size) {
    return std::nullopt;
  }
  return std::string{game.word} + " has one board and one goal; leave the option out";
}

}  // namespace

Choices either(const char* off, const char* on, bool is_on) {
  return {{"false", "true"}, is_on ? "true" : "false", {off, on}};
}

std::string game_words() {
  std::vector<std::string> words;
  std::ranges::transform(named_games(), std::back_inserter(words), &NamedGame::word);
  std::erase(words, "");
  return text::join(words, ", ", " or ");
}

Cause read_name(std::optional<Name>& name, GivenText text) {
  const auto parsed = Name::parse(text);
  return parsed ? set(name, *parsed) : parsed.error();
}

Cause read_visitor(Settings& settings, GivenText text) {
  const Cause cause = read_name(settings.preferences.visitor, text);
  return cause ? cause : set(settings.request.own_name, settings.preferences.visitor);
}

Cause read_computer(Settings& settings, GivenText text) {
  const auto mark = mark_words.find(text);
  if (MatchRequest& request = settings.request; mark && request.computer[other(*mark)]) {
    std::swap(request.names.x, request.names.o);  // In a form, the person changes sides.
  }
  const std::optional seats = PerMark<bool>{mark != Mark::O, mark != Mark::X};
  return store(settings.request.computer, mark || text::fold(text) == "both" ? seats : std::nullopt,
               text, "x, o or both");
}

/// By its name, as a form gives it, or by its word, which also brings its way of naming cells.
Cause read_game(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  std::string word = text::fold(text);
  word = word == "misère" || word == "mise\u0300re" ? "misere" : word;
  const auto named = std::ranges::find_if(named_games(), [&](const NamedGame& it) {
    return text::fold(it.name) == word || (it.word == word && !word.empty());
  });
  const Rules& now = request.terms.rules;
  if (named == named_games().end() && text != own_board) {
    return store(word, std::optional<std::string>{}, text, game_words());
  }
  request.own_board = text == own_board;
  request.win_implied = !request.own_board && named->word == word && is_large(named->rules);
  request.scheme = request.win_implied ? Scheme::Letter : settings.preferences.scheme;
  return request.own_board ? reshape(request, now.size(), now.win_length())
                           : adopt_rules(request, named->rules);
}

Choices game_choices(const Settings& settings) {
  const MatchRequest& request = settings.request;
  Choices choices{.chosen = request.own_board ? std::string{own_board}
                                              : game_name(request.terms.rules.freestyle())};
  for (const NamedGame& game : named_games()) {
    choices.labels.push_back(choices.words.emplace_back(game.name));
  }
  choices.words.emplace_back(own_board);
  choices.labels.emplace_back("Another board");
  return choices;
}

Cause read_size(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  BoardSize size;
  Cause cause = store(size, parse_size(text), text, "N or ROWSxCOLS, such as 5 or 5x7");
  if (cause || (cause = refusal_to_reshape(request)) || size == request.terms.rules.size()) {
    return cause;
  }
  const std::optional length = request.terms.rules.win_length();
  return reshape(request, size, request.win_implied ? length : std::nullopt);
}

Cause read_win_length(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  int length = 0;
  Cause cause = refusal_to_reshape(request);
  if (cause || (cause = read_number(length, text, Rules::min_win_length, Rules::max_side))) {
    return cause;
  }
  if (request.win_implied && length != request.terms.rules.win_length()) {
    return "that game is five in a row; leave --game out";
  }
  return reshape(request, request.terms.rules.size(), length);
}

Choices win_length_choices(const Settings& settings) {
  const MatchRequest& request = settings.request;
  std::vector<std::string> lengths;
  for (int it = Rules::min_win_length; Rules::make(request.terms.rules.size(), it); ++it) {
    lengths.push_back(std::to_string(it));
  }
  return {lengths, std::to_string(request.terms.rules.win_length())};
}

/// By itself, a rule also chooses five in a row.
Cause read_rule(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  Rule rule{};
  if (Cause cause = store(rule, rule_words.find(text), text, rule_words.choices())) {
    return cause;
  }
  if (const Rules before = request.terms.rules; !before.is_five_in_a_row()) {
    if (request.chosen.has(Field::Game) || request.chosen.has(Field::WinLength)) {
      return "only five in a row has a choice of rules";
    }
    read_game(settings, std::string{gomoku_word});
    if (Cause cause =
            request.chosen.has(Field::Size) ? reshape(request, before.size(), five) : Cause{}) {
      return cause;
    }
  }
  const Cause cause = adopt_rules(request, request.terms.rules.under(rule));
  return cause || rule != Rule::Renju ? cause : set(request.terms.start, Start::X);
}

Choices rule_choices(const Settings& settings) {
  const Rules& rules = settings.request.terms.rules;
  std::vector<std::string> words;
  for (const Rule rule : all_rules) {
    if (rules.under(rule)) {
      words.push_back(rule_words[rule]);
    }
  }
  return {words, rule_words[rules.rule()]};
}

Choices level_choices_of(const Settings& settings) {
  const MatchRequest& request = settings.request;
  Choices choices{.chosen = std::to_string(number_of(request.level))};
  for (int number = 1; number <= level_count; ++number) {
    const Level level{number};
    choices.words.push_back(std::to_string(number));
    choices.labels.push_back(level_name(level));
  }
  return choices;
}

Cause read_rounds(MatchRequest& request, const std::optional<std::string>& text, bool best_of) {
  Terms& terms = request.terms;
  Cause cause = text ? read_number(terms.rounds, *text, 1, Terms::max_rounds)
                     : set(terms.rounds, std::nullopt);
  best_of = best_of && text;
  if (!cause && std::exchange(terms.best_of, best_of) != best_of &&
      !request.chosen.has(Field::Start)) {
    terms.start = best_of && terms.rules.rule() != Rule::Renju ? Start::Alternate : Start::X;
  }
  return cause;
}

Cause read_match_length(Settings& settings, GivenText text) {
  const std::string words = text::fold(text);
  const std::size_t number = words.find_first_of("0123456789");
  const bool best_of = words.starts_with('b') && number != std::string::npos;
  return read_rounds(settings.request, best_of ? words.substr(number) : text, best_of);
}

std::string match_length_text(const Settings& settings, int steps) {
  const MatchRequest& request = settings.request;
  const int now = request.terms.rounds.value_or(0);
  if (request.terms.rounds && !request.terms.best_of) {
    return now + steps < 1 ? "" : std::to_string(now + steps);
  }
  const int next = steps != 0 ? (now | 1) + 2 * steps : now;
  return next < (steps != 0 ? 3 : 1) ? "" : text::format("best of {}", next);
}

Cause read_clock(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  if (text::fold(text) == "none") {
    return set(request.terms.clock, std::nullopt);
  }
  if (request.computer.x || request.computer.o) {
    return "a clock is for two people; leave it or --computer out";
  }
  return store(request.terms.clock, parse_time_control(text), text, time_control_form);
}

std::string clock_text(const Settings& settings, int steps) {
  constexpr std::array usual{"", "1+0", "3+2", "5+3", "10+5", "15+10"};
  const auto& clock = settings.request.terms.clock;
  if (steps == 0) {
    return clock ? to_string(*clock) : "";
  }
  const auto place = std::ranges::count_if(usual, [&](const char* it) {
    const auto other = parse_time_control(it);
    return clock && other && other->time <= clock->time;
  });
  return usual.at(static_cast<std::size_t>(std::clamp(place + steps, {}, std::ssize(usual) - 1)));
}

Cause read_date(Settings& settings, GivenText text) {
  for (const auto& [field, other] : {std::pair{Field::Seed, "--seed"},
                                     {Field::Game, "--game"},
                                     {Field::Rule, "--rule"},
                                     {Field::Level, "--level"}}) {
    if (settings.request.chosen.has(field)) {
      return text::format("a day has one puzzle; leave {} out", other);
    }
  }
  return store(settings.request.date, parse_day(text::fold(text)), text, "a date as YYYY-MM-DD");
}

Cause read_opener(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  const auto start = start_words.find(text);
  if (start > Start::X && request.terms.rules.rule() == Rule::Renju) {
    return "in renju X opens every round; to change sides, change seats";
  }
  request.chosen = start ? request.chosen + Field::Start : request.chosen;
  return store(request.terms.start, start, text, start_words.choices());
}

Choices opener_choices(const Settings& settings) {
  const MatchRequest& request = settings.request;
  const auto side = [&](Mark mark) {
    const std::string player = request.computer[mark] ? "computer" : "you";
    return request.computer.x == request.computer.o ? symbol(mark) : player;
  };
  return {{"x", "o", "alternate"},
          start_words[request.terms.start],
          {side(Mark::X), side(Mark::O), "alternate"}};
}

Cause read_scheme(Settings& settings, GivenText text) {
  MatchRequest& request = settings.request;
  const auto scheme = text::fold(text) == "coords" ? Scheme::Coordinates : scheme_words.find(text);
  const Cause misfit = scheme_misfit(scheme, request.terms.rules);
  const Cause cause = misfit ? misfit : store(request.scheme, scheme, text, scheme_words.choices());
  return cause ? cause : set(settings.preferences.scheme, scheme);
}

/// Whether the address is one is for the system to say.
Cause read_listen_address(Settings& settings, GivenText text) {
  const std::string typed = text::fold(text);
  const std::size_t colon = typed.rfind(':');
  std::string address = typed.substr(0, colon);
  const bool has_brackets = address.starts_with('[') && address.ends_with(']');
  const auto port = text::parse_number<std::uint16_t>(typed.substr(colon + 1));
  const bool is_clear = port && colon != std::string::npos &&
                        (has_brackets || address.find(':') == std::string::npos);
  address = has_brackets ? address.substr(1, address.size() - 2) : address;
  const ListenAddress place{address == "localhost" ? "127.0.0.1" : address, port.value_or(0)};
  return store(settings.preferences.listen, is_clear ? std::optional{place} : std::nullopt, text,
               "ADDRESS:PORT, such as 192.168.1.5:2323, [::1]:2323 or :2323");
}

Choices scheme_choices(const Settings& settings) {
  const MatchRequest& request = settings.request;
  const Rules& rules = request.terms.rules;
  std::vector<std::string> words{scheme_words.words.begin(), scheme_words.words.end()};
  std::erase_if(words,
                [&](GivenText word) { return !serves(scheme_words.find(word).value(), rules); });
  return {words, scheme_words[menu_scheme(rules, request.scheme)]};
}

}  // namespace ttt
