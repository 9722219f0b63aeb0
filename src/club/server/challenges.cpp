// One member asks another for a match. Each has at most one challenge open.

#include <algorithm>

#include "server/club.hpp"
#include "ttt/record/store.hpp"

namespace ttt::club {
namespace {

/// Whether the member is at a match as a player, or on the way to one.
bool is_engaged(const Club& club, MemberId member) {
  const RosterEntry& entry = club.roster.at(member);
  return entry.shown.activity == Activity::Playing || tournament_match_of(club, member) ||
         (entry.session->call && seat_of(club.matches.at(*entry.session->call), member));
}

void check_can_start(const Club& club, MemberId member) {
  check_room_for_match(club, member);
  if (tournament_match_of(club, member)) {
    throw Denied{"Finish your match in the tournament first."};
  }
}

}  // namespace

void check_room_for_match(const Club& club, MemberId member) {
  const std::string& name = name_of(club, member).text();
  if (waiting_matches(club, member).size() >= club.limits.waiting_matches) {
    throw Denied{text::format("{} has {} unfinished matches, and must finish or delete one first.",
                              name, club.limits.waiting_matches)};
  }
  std::error_code no_folder;
  const auto saved = std::ranges::count_if(
      std::filesystem::directory_iterator{folder_of(club, member), no_folder},
      [](const std::filesystem::path& it) { return it.extension() == record::record_suffix; });
  if (static_cast<std::size_t>(saved) >= club.limits.saved_matches) {
    throw Denied{text::format("{} has {} saved matches, and must delete one first.", name, saved)};
  }
}

std::string challenge(Club& club, MemberId member, const AskClub& request) {
  const MemberId other = member_called(club, request.text);
  const Member& shown = club.roster.at(other).shown;
  const std::string& name = shown.name.text();
  if (other == member) {
    throw Denied{"You cannot challenge yourself."};
  }
  if (!shown.is_here() || is_engaged(club, other)) {
    throw Denied{name + (shown.is_here() ? " is playing just now." : " is not here.")};
  }
  check_can_start(club, member);
  if (std::ranges::any_of(club.challenges, [&](const OpenChallenge& it) {
        return it.members == Pair{other, member} && it.terms == request.terms;
      })) {
    return answer_challenge(club, member, {AskClub::For::Accept, name});
  }
  constexpr Millis minute = std::chrono::minutes{1};
  Time& paid_until = club.roster.at(member).challenges_paid_until;
  const Time then = std::max(paid_until, club.now) + minute / club.limits.challenges_in_a_minute;
  if (then > club.now + minute) {
    throw Denied{text::format("You may make {} challenges in a minute. Wait a few seconds.",
                              club.limits.challenges_in_a_minute)};
  }
  paid_until = then;
  drop_challenges(club, member, false);
  club.challenges.push_back({{member, other}, request.terms});
  touch(club, other);
  return shown.activity == Activity::InLobby
             ? text::format("You have challenged {}.", name)
             : text::format("You have challenged {}, who sees it on returning to the lobby.", name);
}

/// Without a name, it answers the challenge that came last.
std::string answer_challenge(Club& club, MemberId member, const AskClub& request) {
  const auto from =
      request.text.empty() ? std::nullopt : std::optional{member_called(club, request.text)};
  std::optional<OpenChallenge> found;
  for (const OpenChallenge& it : club.challenges) {
    found = it.members.o == member && from.value_or(it.members.x) == it.members.x ? it : found;
  }
  if (!found) {
    throw Denied{"There is no such challenge to answer."};
  }
  const MemberId challenger = found->members.x;
  const bool accepts = request.what == AskClub::For::Accept;
  if (accepts) {
    check_can_start(club, member);
  }
  std::erase_if(club.challenges,
                [&](const OpenChallenge& it) { return it.members.x == challenger; });
  if (accepts) {
    start_match(club, found->members, found->terms);
    return "";
  }
  touch(club, challenger, name_of(club, member).text() + " declines your challenge.");
  return text::format("You have declined the challenge from {}.", name_of(club, challenger).text());
}

void drop_challenges(Club& club, MemberId member, bool both_ways) {
  std::erase_if(club.challenges, [&](const OpenChallenge& it) {
    const bool is_to_member = both_ways && it.members.o == member;
    if (is_to_member) {
      touch(club, it.members.x, name_of(club, member).text() + " cannot take your challenge now.");
    } else if (it.members.x == member) {
      touch(club, it.members.o);
    }
    return is_to_member || it.members.x == member;
  });
}

}  // namespace ttt::club
