#include "protocol.hpp"

#include <algorithm>

namespace ttt::club {

std::string Fields::text() {
  const std::string_view field = rest_.substr(0, rest_.find('\t'));
  rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
  return std::string{field};
}

Name Fields::name() { return *Name::parse(text()); }

Terms Fields::terms() { return room::parse_terms(text()).value(); }

std::string member_line(const Member& member) {
  const Tally& tally = member.tally;
  return club_line("member", member.name, member.activity, member.opponent, member.has_entered,
                   tally.won, tally.drawn, tally.lost);
}

std::string agenda_lines(const Agenda& agenda) {
  std::string lines;
  for (const Challenge& it : agenda.challenges) {
    lines += club_line("challenge", it.other, it.terms);
  }
  if (const auto& it = agenda.own_challenge) {
    lines += club_line("own-challenge", it->other, it->terms);
  }
  for (const WaitingMatch& it : agenda.matches) {
    lines += club_line("waiting", it.id, it.opponent, it.terms, it.is_own_turn);
  }
  if (const auto& it = agenda.tournament) {
    lines += club_line("tournament", it->number, it->terms, it->minutes_left);
  }
  lines += agenda.call ? club_line("call", *agenda.call) : "";
  return lines + club_line("end", agenda.join_line);
}

// The fields of a braced list are read from left to right.
void read_into(ClubUpdate& update, const std::string& word, Fields fields) {
  Agenda& agenda = update.agenda;
  if (word == "member") {
    update.members.push_back({fields.name(),
                              fields.number<Activity>(),
                              fields.text(),
                              fields.number<bool>(),
                              {fields.number(), fields.number(), fields.number()}});
  } else if (word == "challenge") {
    agenda.challenges.push_back({fields.name(), fields.terms()});
  } else if (word == "own-challenge") {
    agenda.own_challenge = {fields.name(), fields.terms()};
  } else if (word == "waiting") {
    agenda.matches.push_back(
        {fields.number<MatchId>(), fields.name(), fields.terms(), fields.number<bool>()});
  } else if (word == "tournament") {
    agenda.tournament = {fields.number(), fields.terms(), fields.number()};
  } else if (word == "call") {
    agenda.call = fields.number<MatchId>();
  } else {
    agenda.join_line = fields.text();
  }
}

}  // namespace ttt::club
