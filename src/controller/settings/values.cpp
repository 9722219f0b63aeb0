#include "controller/settings/values.hpp"

#include "model/day.hpp"
#include "model/games/games.hpp"

namespace ttt {
namespace {

/// A form's word for a board of one's own. No command line can hold it.
constexpr std::string_view own_board{"\0", 1};

Cause adopt_rules(Plan& plan, const Result<Rules, std::string>& rules) {
  if (!rules) {
    return rules.error();
  }
  if (plan.scheme && !serves(*plan.scheme, *rules)) {
    plan.scheme.reset();
  }
  return set(plan.terms.rules, *rules);
}

Cause refusal_to_reshape(const Plan& plan) {
  const GameRules& game = game_of(plan.terms.rules);
  if (plan.own_board || !game.only_size) {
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

Cause read_name(std::optional<Name>& name, Said text) {
  const auto parsed = Name::parse(text);
  return parsed ? set(name, *parsed) : parsed.error();
}

Cause read_computer(Options& options, Said text) {
  const auto mark = mark_words.find(text);
  const std::optional seats = PerMark<bool>{mark != Mark::O, mark != Mark::X};
  return store(options.plan.computer, mark || text::fold(text) == "both" ? seats : std::nullopt,
               text, "x, o or both");
}

/// By its name, as a form gives it, or by its word, which also brings its way of naming cells.
Cause read_game(Options& options, Said text) {
  Plan& plan = options.plan;
  std::string word = text::fold(text);
  word = word == "misère" || word == "misÈre" || word == "mise\u0300re" ? "misere" : word;
  const auto named = std::ranges::find_if(named_games(), [&](const NamedGame& it) {
    return text::fold(it.name) == word || (it.word == word && !word.empty());
  });
  const Rules& now = plan.terms.rules;
  if (named == named_games().end() && text != own_board) {
    return store(word, std::optional<std::string>{}, text, game_words());
  }
  plan.own_board = text == own_board;
  plan.win_implied = !plan.own_board && named->word == word && is_large(named->rules);
  if (std::exchange(plan.scheme_implied, plan.win_implied) || plan.win_implied) {
    plan.scheme = plan.win_implied ? std::optional{Scheme::Letter} : std::nullopt;
  }
  return adopt_rules(plan,
                     plan.own_board ? Rules::make(now.size(), now.win_length()) : named->rules);
}

Choices game_choices(const Plan& plan) {
  Choices choices{.chosen = plan.own_board ? std::string{own_board} : game_name(plan.terms.rules)};
  for (const NamedGame& game : named_games()) {
    choices.labels.push_back(choices.words.emplace_back(game.name));
  }
  choices.words.emplace_back(own_board);
  choices.labels.emplace_back("Another board");
  return choices;
}

Cause read_size(Options& options, Said text) {
  Plan& plan = options.plan;
  BoardSize size;
  Cause cause = store(size, parse_size(text), text, "N or ROWSxCOLS, such as 5 or 5x7");
  if (cause || (cause = refusal_to_reshape(plan)) || size == plan.terms.rules.size()) {
    return cause;
  }
  const std::optional length = plan.terms.rules.win_length();
  return adopt_rules(plan, Rules::make(size, plan.win_implied ? length : std::nullopt));
}

Cause read_win_length(Options& options, Said text) {
  Plan& plan = options.plan;
  int length = 0;
  Cause cause = refusal_to_reshape(plan);
  if (cause || (cause = read_number(length, text, Rules::min_win_length, Rules::max_side))) {
    return cause;
  }
  if (plan.win_implied && length != plan.terms.rules.win_length()) {
    return "that game is five in a row; leave --game out";
  }
  return adopt_rules(plan, Rules::make(plan.terms.rules.size(), length));
}

Choices win_length_choices(const Plan& plan) {
  std::vector<std::string> lengths;
  for (int it = Rules::min_win_length; Rules::make(plan.terms.rules.size(), it); ++it) {
    lengths.push_back(std::to_string(it));
  }
  return {lengths, std::to_string(plan.terms.rules.win_length())};
}

Choices rank_choices(const Plan& plan) {
  Choices choices{.chosen = std::to_string(rank_of(plan.level))};
  for (const Level level : levels_by_rank) {
    const std::string& rank = choices.words.emplace_back(std::to_string(rank_of(level)));
    choices.labels.push_back(rank + (has_name(level) ? " " + to_string(level) : ""));
  }
  return choices;
}

Cause read_rounds(Plan& plan, const std::optional<std::string>& text, bool best_of) {
  Terms& terms = plan.terms;
  Cause cause = text ? read_number(terms.rounds, *text, 1, Terms::max_rounds)
                     : set(terms.rounds, std::nullopt);
  best_of = best_of && text;
  if (!cause && std::exchange(terms.best_of, best_of) != best_of && !plan.start_chosen) {
    terms.start = best_of ? Start::Alternate : Start::X;
  }
  return cause;
}

Cause read_match_length(Options& options, Said text) {
  const std::string words = text::fold(text);
  const std::size_t number = words.find_first_of("0123456789");
  const bool best_of = words.starts_with('b') && number != std::string::npos;
  return read_rounds(options.plan, best_of ? words.substr(number) : text, best_of);
}

std::string match_length_text(const Plan& plan, int steps) {
  const int now = plan.terms.rounds.value_or(0);
  if (plan.terms.rounds && !plan.terms.best_of) {
    return now + steps < 1 ? "" : std::to_string(now + steps);
  }
  const int next = steps != 0 ? (now | 1) + 2 * steps : now;
  return next < (steps != 0 ? 3 : 1) ? "" : "best of " + std::to_string(next);
}

Cause read_date(Options& options, Said text) {
  for (const char* other : {"--seed", "--game", "--level"}) {
    if (options.given.contains(other)) {
      return std::string{"a day has one puzzle; leave "} + other + " out";
    }
  }
  return store(options.plan.date, parse_day(text::fold(text)), text, "a date as YYYY-MM-DD");
}

Choices opener_choices(const Plan& plan) {
  const auto side = [&](Mark mark) {
    const std::string player = plan.computer[mark] ? "computer" : "you";
    return plan.computer.x == plan.computer.o ? symbol(mark) : player;
  };
  return {{"x", "o", "alternate"},
          start_words[plan.terms.start],
          {side(Mark::X), side(Mark::O), "alternate"}};
}

Cause read_scheme(Options& options, Said text) {
  Plan& plan = options.plan;
  const auto scheme = text::fold(text) == "coords" ? Scheme::Coordinates : scheme_words.find(text);
  const Cause misfit = app::scheme_misfit(scheme, plan.terms.rules);
  plan.scheme_implied = plan.scheme_implied && (misfit || !scheme);
  return misfit ? misfit : store(plan.scheme, scheme, text, scheme_words.choices());
}

/// Whether the address is one is for the system to say.
Cause read_listen_address(Options& options, Said text) {
  const std::string typed = text::fold(text);
  const std::size_t colon = typed.rfind(':');
  std::string address = typed.substr(0, colon);
  const bool has_brackets = address.starts_with('[') && address.ends_with(']');
  const auto port = text::parse_number<std::uint16_t>(typed.substr(colon + 1));
  const bool is_clear = port && colon != std::string::npos &&
                        (has_brackets || address.find(':') == std::string::npos);
  address = has_brackets ? address.substr(1, address.size() - 2) : address;
  const view::ListenAddress place{address == "localhost" ? "127.0.0.1" : address, port.value_or(0)};
  options.plan.by_ssh = options.plan.by_ssh || (is_clear && options.task == Task::Host);
  return store(options.plan.listen, is_clear ? std::optional{place} : std::nullopt, text,
               "ADDRESS:PORT, such as 192.168.1.5:2323, [::1]:2323 or :2323");
}

Choices scheme_choices(const Plan& plan) {
  const Rules& rules = plan.terms.rules;
  std::vector<std::string> words{scheme_words.words.begin(), scheme_words.words.end()};
  std::erase_if(words, [&](Said word) { return !serves(scheme_words.find(word).value(), rules); });
  return {words, scheme_words[view::menu_scheme(rules, plan.scheme)]};
}

}  // namespace ttt
