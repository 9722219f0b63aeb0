// A club's standings, and what its organiser does from there.

#include <algorithm>
#include <utility>

#include "navigation/handlers.hpp"

namespace ttt::nav {
namespace {

void carry_out_order(Transition& next, const Standings& standings, Intent order) {
  if (order == Intent::Quit) {
    next.effects.emplace_back(EndProgram{});
  } else if (order == Intent::Tournament) {
    ask_club(next, {AskClub::For::EndTournament});
  } else {
    ask_club(next, {order == Intent::Remove ? AskClub::For::Remove : AskClub::For::ResetPin,
                    standings.selected});
  }
}

}  // namespace

const Member* selected_member(const ClubView& club, const Standings& standings) {
  const std::vector<Standing> rows = standings_of(club, club.is_organiser);
  const auto row = std::ranges::find_if(
      rows, [&](const Standing& it) { return it.member->name.text() == standings.selected; });
  if (rows.empty()) {
    return nullptr;
  }
  return row != rows.end() ? row->member : rows.front().member;
}

void select(Transition& next, Standings& standings, Select row) {
  const ClubView& club = next.navigation.club.value();
  const Member& member = *standings_of(club, club.is_organiser).at(row.index).member;
  standings = {member.name.text()};
  if (row.opens && member.activity == Activity::Playing) {
    ask_club(next, {AskClub::For::Watch, member.name.text()});
  }
}

/// Whatever would upset a lesson needs a yes. The selection is fixed when the question is asked,
/// since the rows go on moving.
void obey(Transition& next, Standings& standings, Intent intent) {
  const ClubView& club = next.navigation.club.value();
  const Member* member = selected_member(club, standings);
  const auto question = std::exchange(standings.question, std::nullopt);
  if (question && intent == Intent::Yes) {
    carry_out_order(next, standings, *question);
  } else if (intent == Intent::Tournament && !club.agenda.has_running_tournament()) {
    const auto& last = club.agenda.tournament;
    open(next, form_for_terms(FormKind::Tournament,
                              last ? last->terms : Terms{.clock = tournament_clock}));
  } else if (intent == Intent::Tournament || intent == Intent::Quit) {
    standings.question = intent;
  } else if (member != nullptr && intent == Intent::Remove &&
             member->activity == Activity::Removed) {
    ask_club(next, {AskClub::For::Allow, member->name.text()});
  } else if (member != nullptr && (intent == Intent::Remove || intent == Intent::ResetPin)) {
    standings = {member->name.text(), intent};
  }
}

}  // namespace ttt::nav
