// Who is a member, and how someone proves it.

#include <algorithm>
#include <utility>

#include "server/club.hpp"
#include "server/identity.hpp"
#include "ttt/record/store.hpp"

namespace ttt::club {
namespace {

using Reply = ClubAnswer::Kind;

constexpr std::int64_t seconds_in_an_hour = 3600;

struct Account {
  std::string pin;
  bool is_pin_temporary = false;
  std::int64_t wrong_pins = 0;
  std::int64_t last_wrong_pin = 0;
};

/// A name that nobody has taken is like one that has no PIN yet.
Account account_of(Club& club, const Name& name) {
  const auto rows = club.database.run(
      "SELECT pin, is_pin_temporary, wrong_pins, last_wrong_pin FROM members WHERE key = ?",
      key_of(name));
  return rows.empty() ? Account{}
                      : Account{rows[0].columns[0], rows[0].number<bool>(1), rows[0].number(2),
                                rows[0].number(3)};
}

/// Three slips cost nothing. After them the wait doubles with each, up to a minute. It belongs to
/// the name, so more connections give no more tries.
std::int64_t seconds_until_next_try(const Club& club, const Account& account) {
  const std::int64_t doublings = std::min<std::int64_t>(account.wrong_pins - 2, 6);
  const std::int64_t wait = doublings < 1 ? 0 : std::min<std::int64_t>(1 << doublings, 60);
  const std::int64_t passed = club.date - account.last_wrong_pin;
  return passed < 0 ? 0 : std::max<std::int64_t>(wait - passed, 0);  // The date may be put back.
}

/// Throws `Denied` if the name may not come in, or may not be added.
void check_name(Club& club, const Session& session, const Name& name) {
  const std::string& origin = session.hello.value().detail;
  if (const auto member = find_member(club, name)) {
    if (club.roster.at(*member).is_removed) {
      throw Denied{"The organiser has removed that name from the club."};
    }
    return;
  }
  if (club.roster.size() >= club.limits.names) {
    throw Denied{
        text::format("The club has {} names, and can take no new one.", club.limits.names)};
  }
  club.database.run("UPDATE members SET origin = '' WHERE origin != '' AND joined < ?",
                    club.date - seconds_in_an_hour);
  const auto taken = club.database.run("SELECT count(*) FROM members WHERE origin = ?", origin);
  if (!origin.empty() && taken.at(0).number(0) >= club.limits.new_names_in_an_hour) {
    throw Denied{text::format(
        "{} new names have come from your address within an hour. Try again later, or give a name "
        "that you have already.",
        club.limits.new_names_in_an_hour)};
  }
}

void let_in(Club& club, Session& session, MemberId member) {
  if (Session* earlier = club.roster.at(member).session) {
    dismiss(club, *earlier, "you have come in from somewhere else, so this connection has ended");
  }
  admit(club, session, member);
  answer(club, session, {Reply::Welcome, name_of(club, member).text(), folder_of(club, member)});
}

void take_new_pin(Club& club, Session& session, const PinCheck& check, const std::string& hash) {
  check_name(club, session, check.name);
  if (account_of(club, check.name).pin != check.replaces) {
    throw Denied{"Someone else has just taken that name."};
  }
  const bool is_new = !find_member(club, check.name);
  const MemberId member = enrol(club, check.name);
  club.database.run("UPDATE members SET pin = ?, is_pin_temporary = 0, origin = ? WHERE id = ?",
                    hash, is_new ? session.hello.value().detail : "", member);
  let_in(club, session, member);
}

/// A wrong PIN counts even if whoever gave it has not waited for the answer.
void take_old_pin(Club& club, Session* session, const Name& name, const std::string& matched) {
  const Account account = account_of(club, name);
  const bool is_right = matched == account.pin;  // It is not if the PIN has been reset meanwhile.
  if (!is_right || account.wrong_pins > 0) {
    club.database.run("UPDATE members SET wrong_pins = ?, last_wrong_pin = ? WHERE key = ?",
                      is_right ? 0 : account.wrong_pins + 1, club.date, key_of(name));
  }
  if (session == nullptr) {
    return;
  }
  check_name(club, *session, name);
  if (!is_right) {
    answer(club, *session, {Reply::WantsPin, "Wrong PIN."});
  } else if (account.is_pin_temporary) {
    session->may_replace = account.pin;
    answer(club, *session, {Reply::WantsNewPin});
  } else {
    let_in(club, *session, find_member(club, name).value());
  }
}

void finish_check(Club& club, PinCheck check) {
  std::string cause;
  try {
    if (const std::string hash = check.hash.get(); !check.replaces) {
      take_old_pin(club, check.session, check.name, hash);
    } else if (check.session != nullptr) {
      take_new_pin(club, *check.session, check, hash);
    }
  } catch (const Denied& denial) {
    cause = denial.what();
  } catch (const std::runtime_error& error) {
    cause = text::format("The club cannot take your PIN; {}.", error.what());
  }
  if (!cause.empty() && check.session != nullptr) {
    answer(club, *check.session, {Reply::Refused, cause});
  }
}

void start_check(Club& club, Session& session, const Account& account) {
  const auto work = [pin = std::exchange(session.pin, {}), is_new = session.may_replace.has_value(),
                     hash = account.pin] {
    return is_new ? hash_pin(pin) : (is_right_pin(hash, pin) ? hash : "");
  };
  club.pin_check = {&session, session.name.value(), session.may_replace, club.hasher.post(work)};
  std::erase(club.pins_to_check, &session);
}

}  // namespace

std::optional<MemberId> find_member(Club& club, const Name& name) {
  const auto rows = club.database.run("SELECT id FROM members WHERE key = ?", key_of(name));
  return rows.empty() ? std::nullopt : std::optional{rows[0].number<MemberId>(0)};
}

MemberId member_called(Club& club, const std::string& typed) {
  const auto name = Name::parse(typed);
  const auto member = name ? find_member(club, *name) : std::nullopt;
  return member ? *member
                : throw Denied{text::format("No member is called {}.", text::quote(typed))};
}

MemberId enrol(Club& club, const Name& name) {
  club.database.run("INSERT OR IGNORE INTO members (name, key, joined) VALUES (?, ?, ?)", name,
                    key_of(name), club.date);
  const MemberId member = find_member(club, name).value();
  club.roster.insert({member, {.shown = {name}, .version = ++club.version}});
  return member;
}

const Name& name_of(const Club& club, MemberId member) { return club.roster.at(member).shown.name; }

std::filesystem::path folder_of(const Club& club, MemberId member) {
  return club.folder / record::club_members_folder / folder_name_of(name_of(club, member));
}

void give_name(Club& club, Session& session, const std::string& typed) {
  const auto name = Name::parse(typed);
  if (!name || key_of(*name).empty()) {
    throw Denied{text::format("Not accepted: {}.", name ? "a name must be visible" : name.error())};
  }
  check_name(club, session, *name);
  const bool has_pin = !account_of(club, *name).pin.empty();
  session.name = *name;
  session.may_replace = has_pin ? std::nullopt : std::optional{std::string{}};
  answer(club, session, {has_pin ? Reply::WantsPin : Reply::WantsNewPin});
}

void give_pin(Club& club, Session& session, const std::string& pin) {
  if (!session.name) {
    throw Denied{"The club has restarted. Try again."};
  }
  session.pin = pin;
  club.pins_to_check.push_back(&session);
  if (const auto wait = seconds_until_next_try(club, account_of(club, *session.name)); wait > 0) {
    session.connection.send(club_line(
        "news",
        text::format("That name has had several wrong PINs, so this try waits {} s.", wait)));
  }
}

std::optional<Time> check_pins(Club& club) {
  using namespace std::chrono_literals;
  if (club.pin_check && club.pin_check->hash.wait_for(0s) == std::future_status::ready) {
    finish_check(club, std::exchange(club.pin_check, std::nullopt).value());
  }
  for (std::size_t at = 0; !club.pin_check && at < club.pins_to_check.size(); ++at) {
    Session& session = *club.pins_to_check[at];
    const Account account = account_of(club, session.name.value());
    if (seconds_until_next_try(club, account) == 0) {
      start_check(club, session, account);
    }
  }
  return club.pins_to_check.empty() ? std::nullopt : std::optional{club.now + 250ms};
}

void admit(Club& club, Session& session, MemberId member) {
  session.member = member;
  session.call = tournament_match_of(club, member);
  club.roster.at(member).session = &session;
  show(club, member);
}

std::string set_removed(Club& club, MemberId member, bool is_removed) {
  club.database.run("UPDATE members SET is_removed = ? WHERE id = ?", is_removed, member);
  RosterEntry& entry = club.roster.at(member);
  entry.is_removed = is_removed;
  if (is_removed && entry.session != nullptr) {
    dismiss(club, *entry.session, "the organiser has removed you from the club");
  }
  show(club, member);
  return entry.shown.name.text() +
         (is_removed ? " is removed from the club." : " may come in again.");
}

/// Whoever is in under the name may be the reason for the reset, and so has to go.
std::string reset_pin(Club& club, MemberId member) {
  const std::string pin = temporary_pin();
  club.database.run("UPDATE members SET pin = ?, is_pin_temporary = 1, wrong_pins = 0 WHERE id = ?",
                    hash_pin(pin), member);
  if (Session* session = club.roster.at(member).session) {
    dismiss(club, *session, "the organiser has reset your PIN; ask them for the new one");
  }
  return text::format("The new PIN for {} is {}", name_of(club, member).text(), pin);
}

}  // namespace ttt::club
