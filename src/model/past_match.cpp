#include "ttt/model/past_match.hpp"

#include "ttt/model/progress.hpp"

namespace ttt {

Totals totals_of(const std::vector<PastMatch>& matches) {
  const auto add = [](Score& total, const Score& more, Mark first) {
    total.wins.x += more.wins[first];
    total.wins.o += more.wins[other(first)];
    total.draws += more.draws;
  };
  Totals totals;
  for (const PastMatch& past : matches) {
    if (!past.match || !has_both_players(*past.match)) {
      continue;
    }
    const Match& match = *past.match;
    const PerMark<std::string> names{match.seats.x.name.text(), match.seats.o.name.text()};
    if (const auto person = person_against_computer(match)) {
      for (const auto& [level, rounds] : past.by_level) {
        add(totals.levels[{names[*person], level}], rounds, *person);
      }
    } else {
      const Mark first = names.x <= names.o ? Mark::X : Mark::O;
      add(totals.pairs[{names[first], names[other(first)]}], score(match), first);
    }
  }
  return totals;
}

}  // namespace ttt
