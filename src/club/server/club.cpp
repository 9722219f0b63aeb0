// What the club does with each line that a game sends.

#include "server/club.hpp"

#include <algorithm>
#include <utility>

namespace ttt::club {
namespace {

/// A club that only `ttt club` has started, for the length of one command, is not open.
void check_open(const Club& club) {
  if (std::ranges::none_of(club.sessions, [](const Session& it) {
        return it.hello && it.hello->role != Role::Command;
      })) {
    throw Denied{"The club is not open; start it with `ttt serve`."};
  }
}

void watch(Club& club, Session& session, MemberId member) {
  const RosterEntry& player = club.roster.at(member);
  if (player.shown.activity != Activity::Playing) {
    throw Denied{player.shown.name.text() + " is not playing a match against a member just now."};
  }
  session.call = session.call ? session.call : player.session->at.match;
}

std::string grant_organiser(Club& club, const AskClub& request) {
  using enum AskClub::For;
  switch (request.what) {
    case Who:
      check_open(club);
      return "";
    case StartTournament:
      check_open(club);
      return start_tournament(club, request);
    case EndTournament:
      return end_tournament(club);
    case Remove:
    case Allow:
      return set_removed(club, member_called(club, request.text), request.what == Remove);
    case ResetPin:
      return reset_pin(club, member_called(club, request.text));
    default:
      throw Denied{"That is only for a member."};
  }
}

std::string grant_member(Club& club, MemberId member, const AskClub& request) {
  using enum AskClub::For;
  switch (request.what) {
    case Challenge:
      return challenge(club, member, request);
    case Accept:
    case Decline:
      return answer_challenge(club, member, request);
    case CancelChallenge:
      drop_challenges(club, member, false);
      return "You have no challenge open now.";
    case Enter:
    case Withdraw:
      return set_entered(club, member, request.what == Enter);
    default:
      throw Denied{"That is only for the organiser."};
  }
}

void take_request(Club& club, Session& session, const AskClub& request) {
  using enum AskClub::For;
  if (!session.member && !session.is_organiser()) {
    request.what == Pin ? give_pin(club, session, request.text)
                        : give_name(club, session, request.text);
    return;
  }
  std::string reply;
  if (request.what == Watch) {
    watch(club, session, member_called(club, request.text));
  } else if (request.what != News) {
    reply = session.member ? grant_member(club, *session.member, request)
                           : grant_organiser(club, request);
  }
  answer(club, session, {.text = reply});
}

void greet(Club& club, Session& session, Fields fields) {
  if (fields.number() != club_version) {
    dismiss(club, session, "the club runs another release of ttt; stop it, and start it again");
    return;
  }
  const Hello& hello = session.hello.emplace(Hello{fields.number<Role>(), fields.rest()});
  const auto visitors = std::ranges::count_if(
      club.sessions, [](const Session& it) { return it.hello && !it.is_organiser(); });
  if (!session.is_organiser() && static_cast<std::size_t>(visitors) > club.limits.connections) {
    dismiss(club, session,
            text::format("the club is full, with {} connections; try again later", visitors - 1));
    return;
  }
  session.connection.send(club_line("hello", club_version));
  if (hello.role == Role::Organiser) {
    ++club.version;  // It may bring the line to join with.
  } else if (hello.role == Role::Returning) {
    const MemberId member = member_called(club, hello.detail);
    const RosterEntry& entry = club.roster.at(member);
    entry.is_removed || entry.session != nullptr
        ? dismiss(club, session, "your connection to the club has ended; connect again")
        : admit(club, session, member);
  }
}

void move_to(Club& club, Session& session, const Whereabouts& here) {
  const std::optional<MatchId> before = std::exchange(session.at, here).match;
  session.is_touched = true;
  if (before != here.match && here.match) {
    seat(club, session);
  }
  // Someone who goes elsewhere finds the match in the lobby later. Only a tournament keeps calling.
  const std::optional<MatchId> call = session.call;
  const bool has_gone_elsewhere = !here.is_in_lobby && !here.match;
  if (call == here.match ||
      (has_gone_elsewhere && call && club.matches.at(*call).tournament == 0)) {
    session.call.reset();
  }
  if (session.member && has_gone_elsewhere) {
    drop_challenges(club, *session.member, false);
  }
  for (const std::optional<MatchId>& id : {before, session.at.match, call}) {
    if (id && club.matches.contains(*id)) {
      note_company(club, *id);
    }
  }
  if (session.member) {
    show(club, *session.member);
  }
}

void hear(Club& club, Session& session, const std::string& line) {
  Fields fields{line};
  const std::string word = fields.text();
  if (!session.hello) {
    greet(club, session, fields);
  } else if (word == "ask") {
    const auto what = fields.number<AskClub::For>();
    const Terms terms = fields.terms();
    try {
      take_request(club, session, {what, fields.rest(), terms});
    } catch (const Denied& denial) {
      answer(club, session, {ClubAnswer::Kind::Refused, denial.what()});
    } catch (const std::runtime_error&) {
      answer(club, session,
             {ClubAnswer::Kind::Refused, "The club cannot write its files; its disk may be full."});
    }
  } else if (word == "play") {
    take_command(club, session, room::parse_request(fields.rest()).value());
  } else if (session.member || session.is_organiser()) {
    const bool is_in_lobby = fields.number<bool>();
    const auto match = fields.number<MatchId>();
    session.is_silent = fields.number<bool>();
    move_to(club, session, {is_in_lobby, match != MatchId{} ? std::optional{match} : std::nullopt});
  }
}

void serve(Club& club, Session& session) {
  try {
    for (auto line = session.connection.take_line(); line && !session.is_gone;
         line = session.connection.take_line()) {
      hear(club, session, line->text);
    }
  } catch (const std::exception&) {  // Whatever one game sends, the others play on.
    dismiss(club, session, "the club did not understand this game; connect again");
  }
  if (session.connection.has_ended()) {
    dismiss(club, session, "");
  }
}

}  // namespace

void open_club(Club& club) {
  for (const Row& row : club.database.run("SELECT id, name, is_removed FROM members")) {
    club.roster.insert(
        {row.number<MemberId>(0),
         {.shown = {*Name::parse(row.columns[1])}, .is_removed = row.number<bool>(2)}});
  }
  take_over_visitors(club, club.folder / "ttt");                // From `ttt serve`.
  take_over_visitors(club, club.folder.parent_path() / "ttt");  // From `ttt --shared`.
  reopen_matches(club);
  load_tournament(club);
}

std::optional<Time> work(Club& club) {
  run_clocks(club);  // A move that comes too late finds the round over.
  for (Session& session : club.sessions) {
    serve(club, session);
  }
  std::optional<Time> next = sooner(check_pins(club), run_tournament(club));
  next = sooner(next, run_clocks(club));
  club.sessions.remove_if([](const Session& it) { return it.is_gone; });
  return sooner(next, spread_news(club));
}

/// The lobby goes first, so that the game knows all that its request has brought about.
void answer(Club& club, Session& session, const ClubAnswer& reply) {
  if (session.member || session.is_organiser()) {
    bring_up_to_date(club, session);
  }
  session.connection.send(club_line("answer", reply.kind, reply.text, reply.folder));
}

void dismiss(Club& club, Session& session, const std::string& cause) {
  if (std::exchange(session.is_gone, true)) {
    return;
  }
  session.connection.send(cause.empty() ? "" : club_line("bye", cause));
  std::erase(club.pins_to_check, &session);
  if (club.pin_check && club.pin_check->session == &session) {
    club.pin_check->session = nullptr;
  }
  if (session.member) {
    club.roster.at(*session.member).session = nullptr;
    drop_challenges(club, *session.member, true);
  }
  club.version += session.is_organiser() ? 1U : 0U;  // It may take the line to join with along.
  move_to(club, session, {});
}

}  // namespace ttt::club
