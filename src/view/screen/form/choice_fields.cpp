#include <algorithm>
#include <iterator>

#include "ttt/view/wording.hpp"
#include "view/games/games.hpp"
#include "view/screen/form/fields.hpp"

namespace ttt::view {
namespace {

std::vector<Scheme> schemes_for(const Rules& rules) {
  std::vector<Scheme> schemes{Scheme::Number, Scheme::Coordinates, Scheme::Letter};
  std::erase_if(schemes, [&](Scheme scheme) { return !serves(scheme, rules); });
  return schemes;
}

std::vector<int> win_lengths_for(const Rules& rules) {
  std::vector<int> lengths;
  for (int length = Rules::min_win_length; Rules::make(rules.size(), length); ++length) {
    lengths.push_back(length);
  }
  return lengths;
}

template <typename Item, typename Describe>
void offer(FormRow& row, const std::vector<Item>& items, const Item& chosen, Describe describe) {
  std::ranges::transform(items, std::back_inserter(row.options), describe);
  row.chosen = static_cast<std::size_t>(std::ranges::find(items, chosen) - items.begin());
}

template <typename Choice>
void offer(FormRow& row, std::vector<std::string> options, Choice chosen) {
  row.options = std::move(options);
  row.chosen = static_cast<std::size_t>(chosen);
}

void offer_games(FormRow& row, const FormAnswers& answers) {
  const std::vector<NamedGame>& games = named_games();
  const auto chosen = answers.own_board
                          ? games.end()
                          : std::ranges::find(games, answers.plan.terms.rules, &NamedGame::rules);
  std::ranges::transform(games, std::back_inserter(row.options), &NamedGame::name);
  row.options.emplace_back("Another board");
  row.chosen = static_cast<std::size_t>(chosen - games.begin());
  row.help = chosen != games.end() ? description_of(chosen->rules) : row.help;
}

std::vector<std::string> openers(const FormAnswers& answers) {
  const PerMark<bool> computer = answers.plan.computer;
  if (answers.topic != Topic::Computer || computer.x == computer.o) {
    return {"X", "O", "alternate"};
  }
  return {computer.x ? "computer" : "you", computer.o ? "computer" : "you", "alternate"};
}

/// Nothing that differs from the usual may hide behind the row.
std::string more_summary(const FormAnswers& answers) {
  const Plan& plan = answers.plan;
  std::string summary;
  const auto add = [&](bool unusual, const std::string& setting) {
    summary += unusual ? (summary.empty() ? "" : ", ") + setting : "";
  };
  if (answers.topic != Topic::Guest) {
    const std::string rounds = std::to_string(plan.terms.rounds.value_or(0));
    add(plan.terms.rounds.has_value(),
        plan.terms.best_of ? "best of " + rounds : "rounds: " + rounds);
    add(answers.topic != Topic::Computer && plan.terms.start != Start::X,
        plan.terms.start == Start::O ? "O starts" : "alternate");
    add(plan.think != Plan{}.think, std::to_string(plan.think.count()) + " ms");
    add(plan.seed.has_value(), "seeded");
    add(answers.topic == Topic::Computer && plan.warns, "warnings");
    add(!plan.save, "not saved");
  }
  add(plan.scheme.has_value(), scheme_words[plan.scheme.value_or(Scheme::Number)]);
  return summary.empty() ? "..." : summary;
}

}  // namespace

void offer_options(const FormAnswers& answers, FormRow& row) {
  const Plan& plan = answers.plan;
  const Rules& rules = plan.terms.rules;
  switch (row.field) {
    case Field::Resume: {
      const Match& match = answers.saved.value();
      row.options = {match.seats.x.name.text() + " v " + match.seats.o.name.text()};
      row.help = round_title(match) + ". " + score_line(match) + " " + row.help;
      return;
    }
    case Field::Venue:
      return offer(row, {"here", "host a room", "join", "watch"}, plan.venue);
    case Field::Role:
      return offer(row, {"play", "watch"}, plan.venue == Venue::Watch);
    case Field::OpenRoom:
      if (answers.rooms.empty()) {
        return offer(row, {"none is open"}, 0);
      }
      std::ranges::transform(answers.rooms, std::back_inserter(row.options), &RoomChoice::address);
      row.chosen = answers.room;
      row.help = answers.rooms.at(answers.room).description;
      return;
    case Field::Access:
      return offer(row, {"the invited", "anyone here"}, plan.open);
    case Field::Game:
      return offer_games(row, answers);
    case Field::Start:
      return offer(row, openers(answers), plan.terms.start);
    case Field::Scheme:
      return offer(row, schemes_for(rules), menu_scheme(rules, plan.scheme),
                   [](Scheme scheme) { return scheme_words[scheme]; });
    case Field::Computer:
      return offer(row, {"none", "O", "X", "both"},
                   (plan.computer.x ? 2 : 0) + (plan.computer.o ? 1 : 0));
    case Field::Level:
      return offer(
          row, {levels_by_rank.begin(), levels_by_rank.end()}, plan.level, [](Level level) {
            return std::to_string(rank_of(level)) + (has_name(level) ? " " + to_string(level) : "");
          });
    case Field::Think:
      return offer(row, answers.think_times, plan.think,
                   [](auto time) { return std::to_string(time.count()) + " ms"; });
    case Field::WinLength:
      return offer(row, win_lengths_for(rules), rules.win_length(),
                   [](int length) { return std::to_string(length); });
    case Field::Save:
      return offer(row, {"yes", "no"}, !plan.save);
    case Field::Warn:
      return offer(row, {"no", "yes"}, plan.warns);
    case Field::More:
      return offer(row, {more_summary(answers)}, 0);
    case Field::Begin:
      return offer(row, {"[ Start ]"}, 0);
    default:
      return;
  }
}

void take_option(FormAnswers& answers, Field field, std::size_t option) {
  Plan& plan = answers.plan;
  const Rules rules = plan.terms.rules;
  switch (field) {
    case Field::Venue:
      plan.venue = static_cast<Venue>(option);
      break;
    case Field::Role:
      plan.venue = option == 0 ? Venue::Join : Venue::Watch;
      break;
    case Field::OpenRoom:
      answers.room = option;
      break;
    case Field::Access:
      plan.open = option == 1;
      break;
    case Field::Game:
      answers.own_board = option == named_games().size();
      answers.typed.erase(Field::Size);
      adopt_rules(plan, answers.own_board ? *Rules::make(rules.size(), rules.win_length())
                                          : named_games().at(option).rules);
      break;
    case Field::Start:
      plan.terms.start = static_cast<Start>(option);
      plan.start_chosen = true;
      break;
    case Field::Scheme:
      plan.scheme = schemes_for(rules).at(option);
      break;
    case Field::Computer:
      plan.computer = {.x = option >= 2, .o = option % 2 == 1};
      break;
    case Field::Level:
      plan.level = levels_by_rank.at(option);
      break;
    case Field::Think:
      plan.think = answers.think_times.at(option);
      break;
    case Field::WinLength:
      adopt_rules(plan, *Rules::make(rules.size(), win_lengths_for(rules).at(option)));
      break;
    case Field::Save:
      plan.save = option == 0;
      break;
    case Field::Warn:
      plan.warns = option == 1;
      break;
    case Field::More:
      answers.shows_more = true;
      break;
    default:
      break;
  }
}

}  // namespace ttt::view
