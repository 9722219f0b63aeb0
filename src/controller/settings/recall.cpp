// Fills a form in from the player's latest matches, and from their progress.

#include "controller/settings/form.hpp"
#include "ttt/controller/state.hpp"

namespace ttt {
namespace {

/// Who played last, in each kind of match.
struct Players {
  PerMark<std::optional<Name>> pair;
  std::optional<Name> alone;  ///< Against the computer.
  std::optional<Name> host;
};

Players players_of(const std::vector<Match>& matches) {
  Players last;
  for (const Match& match : matches) {
    const Name& x = match.seats.x.name;
    const Name& o = match.seats.o.name;
    if (match.seats[host_mark].occupant == Occupant::Login) {
      last.host = match.seats[host_mark].name;
    } else if (has_computer(match)) {
      last.alone = is_computer(match, Mark::X) ? o : x;
      last.pair.x = last.pair.o == last.alone ? last.pair.x : last.alone;
    } else {
      last = {{x, o}, last.alone == o ? o : x, last.host};
    }
  }
  return last;
}

void recall_names(Plan& plan, const Players& last, bool shared_account) {
  if (plan.venue == Venue::Host) {
    plan.own_name = plan.own_name ? plan.own_name : last.host;
    return;
  }
  const bool alone = plan.computer.x || plan.computer.o;
  for (const Mark mark : both_marks) {
    const auto name = alone ? last.alone : last.pair[mark];
    const bool is_visitors = shared_account && (alone || mark == Mark::X);
    const auto& opponent = shared_account ? plan.own_name : plan.names[other(mark)];
    if (lacks_name(plan, mark) && !is_visitors && (alone || name != opponent)) {
      plan.names[mark] = name;
    }
  }
}

/// The rules are the latest match's. The opener comes from the latest of this kind.
void recall_settings(Plan& plan, const std::vector<Match>& matches) {
  if (matches.empty() || (plan.scheme && !serves(*plan.scheme, matches.back().terms.rules))) {
    return;  // An option for the scheme wins, if it could not label that board.
  }
  const bool alone = plan.venue == Venue::Here && (plan.computer.x || plan.computer.o);
  plan.terms = matches.back().terms;
  plan.terms.start = plan.terms.best_of ? Start::Alternate : Start::X;
  for (const Match& match : matches) {
    if (has_computer(match) == alone) {
      // In a form the person is X.
      const Start start = match.terms.start;
      const Start swapped = start == Start::X ? Start::O : Start::X;
      plan.terms.start = is_computer(match, Mark::X) && start != Start::Alternate ? swapped : start;
    }
  }
}

bool is_shaped_by(const Options& options) {
  return std::ranges::any_of(settings(), [&](const Setting& it) {
    return (it.flag.group == "Players" || it.flag.group == "Rules") && it.keep == nullptr &&
           options.given.contains(std::string{it.flag.name});
  });
}

}  // namespace

Plan recalled(const Options& options, std::vector<Match> matches) {
  std::erase_if(matches, [](const Match& it) {
    return is_computer(it, Mark::X) && is_computer(it, Mark::O);
  });
  Plan plan = options.plan;
  recall_names(plan, players_of(matches), options.shared_account);
  if (!is_shaped_by(options)) {
    recall_settings(plan, matches);
  }
  return plan;
}

void follow_progress(Form& form, const std::vector<Match>& matches) {
  // A guest's game is not known until the room has answered.
  form.suggests_scheme = !is_shaped_by(form.options) && form.topic != Topic::Guest;
  form.suggests_level = form.suggests_scheme && form.topic == Topic::Computer;
  for (const Match& match : matches) {
    if (const auto person = person_against_computer(match)) {
      form.last_tried = {match.seats[*person].name, match.terms.rules,
                         rank_of(match.computer.level)};
    }
  }
}

Name person_in(const Plan& plan) { return seat_name(plan, plan.computer.x ? Mark::O : Mark::X); }

void suggest(Form& form, const Progress& progress) {
  Plan& plan = form.options.plan;
  const Rules& rules = plan.terms.rules;
  if (form.suggests_level) {
    // Someone with no step yet may have skipped the lowest on purpose.
    const auto& tried = form.last_tried;
    const bool tries_again = tried && tried->name == person_in(plan) && tried->rules == rules;
    const auto first = static_cast<std::size_t>(tries_again ? tried->rank - 1 : 0);
    plan.level = level_to_try(progress, person_in(plan), rules).value_or(levels_by_rank.at(first));
  }
  if (form.suggests_scheme && (!plan.scheme || plan.scheme_implied)) {
    const auto scheme = scheme_last_used(progress, rules);
    plan.scheme = scheme != view::menu_scheme(rules, std::nullopt) ? scheme : std::nullopt;
    plan.scheme_implied = plan.scheme.has_value();
  }
}

}  // namespace ttt
