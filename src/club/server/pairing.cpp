#include "server/pairing.hpp"

#include <algorithm>
#include <map>

namespace ttt::club {
namespace {

struct Past {
  std::map<MemberId, int> times_met;
  int x_lead = 0;  ///< How many more matches as X than as O.
  bool was_last_x = false;
};

}  // namespace

std::vector<Pair> pair_up(const std::vector<Entrant>& entrants, const std::vector<Pair>& played) {
  std::map<MemberId, Past> pasts;
  for (const Pair& match : played) {
    for (const Mark mark : both_marks) {
      Past& past = pasts[match[mark]];
      ++past.times_met[match[other(mark)]];
      past.x_lead += mark == Mark::X ? 1 : -1;
      past.was_last_x = mark == Mark::X;
    }
  }
  std::vector<Entrant> waiting = entrants;
  std::erase_if(waiting, [](const Entrant& it) { return !it.waited; });
  std::ranges::sort(waiting, {}, [](const Entrant& it) { return std::pair{-*it.waited, it.id}; });

  std::vector<Pair> pairs;
  while (waiting.size() > 1) {
    const Entrant first = waiting.front();
    waiting.erase(waiting.begin());
    const auto times_met = [&](const Entrant& it) { return pasts[first.id].times_met[it.id]; };
    const auto second = std::ranges::min_element(waiting, {}, [&](const Entrant& it) {
      return std::pair{times_met(it), std::abs(it.points - first.points)};
    });
    const bool has_better = std::ranges::any_of(entrants, [&](const Entrant& it) {
      return it.id != first.id && times_met(it) < times_met(*second);
    });
    if (!has_better || first.waited >= time_to_hold_out) {
      const auto had_x = [&](MemberId id) {
        return std::pair{pasts[id].x_lead, pasts[id].was_last_x};
      };
      pairs.push_back(had_x(first.id) <= had_x(second->id) ? Pair{first.id, second->id}
                                                           : Pair{second->id, first.id});
      waiting.erase(second);
    }
  }
  return pairs;
}

}  // namespace ttt::club
