#include "controller/settings/values.hpp"

#include "model/games/games.hpp"

namespace ttt {
namespace {

using std::chrono::milliseconds;

template <typename Items, typename Label>
Choices choices_among(const Items& items, const typename Items::value_type& chosen, Label label) {
  Choices choices{.chosen = static_cast<Choice>(std::ranges::find(items, chosen) - items.begin())};
  std::ranges::transform(items, std::back_inserter(choices.labels), label);
  return choices;
}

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

std::vector<Scheme> schemes_for(const Rules& rules) {
  std::vector<Scheme> schemes{Scheme::Number, Scheme::Coordinates, Scheme::Letter};
  std::erase_if(schemes, [&](Scheme scheme) { return !serves(scheme, rules); });
  return schemes;
}

std::vector<milliseconds> think_times(const Plan& plan) {
  const std::set times{milliseconds{200}, milliseconds{1000}, milliseconds{5000}, plan.think};
  return {times.begin(), times.end()};
}

}  // namespace

std::string game_words() {
  std::vector<std::string> words;
  std::ranges::transform(named_games(), std::back_inserter(words), &NamedGame::word);
  std::erase(words, "");
  return text::join(words, ", ", " or ");
}

Cause read_name(std::optional<Name>& name, Text text) {
  const auto parsed = Name::parse(text);
  return parsed ? set(name, *parsed) : parsed.error();
}

Cause read_computer(Options& options, Text text) {
  const auto mark = mark_words.find(text);
  if (!mark && text::fold(text) != "both") {
    return refusal_of(text, "x, o or both");
  }
  return set(options.plan.computer, PerMark<bool>{mark != Mark::O, mark != Mark::X});
}

Choices computer_choices(const Plan& plan) {
  return {{"none", "O", "X", "both"}, (plan.computer.x ? 2U : 0U) + (plan.computer.o ? 1U : 0U)};
}

void choose_computer(Plan& plan, Choice choice) {
  plan.computer = {.x = choice >= 2, .o = choice % 2 == 1};
}

Cause read_game(Options& options, Text text) {
  std::string word = text::fold(text);
  word = word == "misère" || word == "misÈre" || word == "mise\u0300re" ? "misere" : word;
  const auto named = std::ranges::find(named_games(), word, &NamedGame::word);
  if (named == named_games().end() || word.empty()) {
    return refusal_of(text, game_words());
  }
  Plan& plan = options.plan;
  plan.win_implied = plan.scheme_implied = is_large(named->rules);
  plan.scheme = plan.scheme_implied ? std::optional{Scheme::Letter} : std::nullopt;
  return adopt_rules(plan, named->rules);
}

Choices game_choices(const Plan& plan) {
  std::vector<Rules> games;
  std::ranges::transform(named_games(), std::back_inserter(games), &NamedGame::rules);
  Choices choices = choices_among(games, plan.terms.rules, game_name);
  choices.labels.emplace_back("Another board");
  choices.chosen = plan.own_board ? games.size() : choices.chosen;
  return choices;
}

void choose_game(Plan& plan, Choice choice) {
  const Rules rules = plan.terms.rules;
  plan.own_board = choice == named_games().size();
  plan.scheme = std::exchange(plan.scheme_implied, false) ? std::nullopt : plan.scheme;
  adopt_rules(plan, plan.own_board ? Rules::make(rules.size(), rules.win_length())
                                   : named_games().at(choice).rules);
}

Cause read_size(Options& options, Text text) {
  Plan& plan = options.plan;
  const auto size = parse_size(text);
  if (!size) {
    return refusal_of(text, "N or ROWSxCOLS, such as 5 or 5x7");
  }
  if (Cause cause = refusal_to_reshape(plan); cause || size == plan.terms.rules.size()) {
    return cause;
  }
  const bool keeps_length = plan.win_implied && !plan.own_board;
  return adopt_rules(
      plan, keeps_length ? Rules::make(*size, plan.terms.rules.win_length()) : Rules::make(*size));
}

std::string stepped_size(const Plan& plan, int by) {
  const int side = std::clamp(plan.terms.rules.rows() + by, Rules::min_side, Rules::max_side);
  return to_string(BoardSize{side, side});
}

Cause read_win_length(Options& options, Text text) {
  Plan& plan = options.plan;
  std::optional<int> length;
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
  std::vector<int> lengths;
  for (int it = Rules::min_win_length; Rules::make(plan.terms.rules.size(), it); ++it) {
    lengths.push_back(it);
  }
  return choices_among(lengths, plan.terms.rules.win_length(),
                       [](int it) { return std::to_string(it); });
}

void choose_win_length(Plan& plan, Choice choice) {
  adopt_rules(
      plan, Rules::make(plan.terms.rules.size(), Rules::min_win_length + static_cast<int>(choice)));
}

Cause read_level(Options& options, Text text) {
  const auto level = parse_level(text);
  return level ? set(options.plan.level, *level) : refusal_of(text, level_choices);
}

Choices levels_by_name(const Plan& plan) {
  return choices_among(levels_by_rank, plan.level, [](Level level) {
    return std::to_string(rank_of(level)) + (has_name(level) ? " " + to_string(level) : "");
  });
}

void set_rounds(Plan& plan, std::optional<int> rounds, bool best_of) {
  plan.terms.rounds = rounds;
  if (std::exchange(plan.terms.best_of, best_of) != best_of && !plan.start_chosen) {
    plan.terms.start = best_of ? Start::Alternate : Start::X;
  }
}

Cause read_opener(Options& options, Text text) {
  const auto start = start_words.find(text);
  options.plan.start_chosen = start.has_value();
  return start ? set(options.plan.terms.start, *start) : refusal_of(text, start_words.choices());
}

Choices opener_choices(const Plan& plan) {
  const auto side = [&](Mark mark) -> std::string {
    const std::string player = plan.computer[mark] ? "computer" : "you";
    return plan.computer.x == plan.computer.o ? symbol(mark) : player;
  };
  return {{side(Mark::X), side(Mark::O), "alternate"}, static_cast<Choice>(plan.terms.start)};
}

void choose_opener(Plan& plan, Choice choice) {
  plan.terms.start = static_cast<Start>(choice);
  plan.start_chosen = true;
}

Cause read_scheme(Options& options, Text text) {
  const auto scheme = text::fold(text) == "coords" ? Scheme::Coordinates : scheme_words.find(text);
  if (Cause misfit = app::scheme_misfit(scheme, options.plan.terms.rules); misfit || !scheme) {
    return scheme ? misfit : refusal_of(text, scheme_words.choices());
  }
  options.plan.scheme_implied = false;
  return set(options.plan.scheme, scheme);
}

Choices scheme_choices(const Plan& plan) {
  return choices_among(schemes_for(plan.terms.rules),
                       view::menu_scheme(plan.terms.rules, plan.scheme),
                       [](Scheme scheme) { return scheme_words[scheme]; });
}

void choose_scheme(Plan& plan, Choice choice) {
  plan.scheme = schemes_for(plan.terms.rules).at(choice);
  plan.scheme_implied = false;
}

Cause read_think(Options& options, Text text) {
  std::optional<int> time;
  Cause cause = read_number(time, text, 1, ComputerSettings::max_think_ms);
  return time ? set(options.plan.think, milliseconds{*time}) : cause;
}

Choices think_choices(const Plan& plan) {
  return choices_among(think_times(plan), plan.think,
                       [](milliseconds time) { return std::to_string(time.count()) + " ms"; });
}

void choose_think(Plan& plan, Choice choice) { plan.think = think_times(plan).at(choice); }

}  // namespace ttt
