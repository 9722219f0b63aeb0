// Fills a form in from the player's latest matches.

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

/// The rules are the latest match's. The opener and the computer come from the latest of this kind.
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
      plan.level = alone ? match.computer.level : plan.level;
      plan.think = alone ? match.computer.think : plan.think;
    }
  }
}

}  // namespace

Plan recalled(const Options& options, std::vector<Match> matches) {
  std::erase_if(matches, [](const Match& it) {
    return is_computer(it, Mark::X) && is_computer(it, Mark::O);
  });
  Plan plan = options.plan;
  recall_names(plan, players_of(matches), options.shared_account);
  const auto shapes_the_match = [&](const Setting& it) {
    return (it.flag.group == "Players" || it.flag.group == "Rules") && it.keep == nullptr &&
           options.given.contains(std::string{it.flag.name});
  };
  if (std::ranges::none_of(settings(), shapes_the_match)) {
    recall_settings(plan, matches);
  }
  return plan;
}

}  // namespace ttt
