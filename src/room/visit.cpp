#include "ttt/room/visit.hpp"

#include <utility>

#include "ttt/room/users.hpp"

namespace ttt::room {
namespace {

std::string explain(Denial denial, const std::string& room) {
  switch (denial) {
    case Denial::Version:
      return room + " runs another release of ttt; both sides need the same version";
    case Denial::Uninvited:
      return room + " is not open to you; ask its host to invite you";
    case Denial::Taken:
    case Denial::Occupied:
      return text::format("that seat in {} is taken; watch the match, or use another room", room);
    case Denial::SentAway:
      return text::format("the host has taken you out of {}", room);
    case Denial::Full:
      return room + " is full of watchers; try later";
    case Denial::TooLong:
      return text::format(
          "the match in {} has passed 16 MiB, the most that a record holds; start a new one in "
          "another room",
          room);
    case Denial::Junk:
      break;
  }
  return room + " and this ttt do not understand each other; use the same version as its host";
}

/// A host who gave no name plays under their login, which is no business of a guest by SSH.
void hide_login(record::Record& record) {
  const Seat& host = record.match.seats[host_mark];
  if (host.user == own_user() && host.name == login_name(host.user)) {
    record.heading.opening.seats[host_mark].name = record.match.seats[host_mark].name =
        *Name::parse("Host");
  }
}

}  // namespace

bool is_occupied(const Reply& reply) {
  const auto* denial = std::get_if<Denial>(&reply);
  return denial != nullptr && *denial == Denial::Occupied;
}

Visit::Visit(os::FileDescriptor socket, const Hello& hello)
    : connection_{std::move(socket)}, is_visitor_{hello.is_visitor} {
  connection_.send(to_line(hello));
}

Result<Visit, Unreachable> Visit::call(const Address& address, const Hello& hello) {
  auto socket = knock(address);
  if (!socket) {
    return socket.error();
  }
  return Visit{*std::move(socket), hello};
}

std::optional<Reply> Visit::advance() {
  while (const auto line = connection_.take_line()) {
    if (const auto notice = parse_notice(line->text)) {
      if (auto reply = hear(*notice)) {
        return reply;
      }
    } else if (auto name = parse_own_seat(line->text)) {
      own_seat_ = std::move(name);
    } else if (line->too_long || reader_.read(line->text)) {
      return reader_.is_over_limit() ? Denial::TooLong : Denial::Junk;
    }
  }
  return connection_.has_ended() ? std::optional<Reply>{Silence{}} : std::nullopt;
}

std::optional<Reply> Visit::hear(const HostMessage& notice) {
  using Outcome = std::optional<Reply>;
  return visit_cases(
      notice, [&](Denial denial) { return Outcome{denial}; },
      [&](const Listing& it) {
        return Outcome{Listing{it.host, it.seat_free, own_seat_}};
      },
      [&](Presence presence) {
        guest_connected_ = presence.connected;
        return Outcome{};
      },
      [&](const Offer& offer) {
        offer_ = offer;
        return Outcome{};
      },
      [&](Ready) {
        auto read = std::move(reader_).finish();
        if (!read || !read->heading.room) {
          return Outcome{Denial::Junk};
        }
        record::Record record = *std::move(read);
        if (is_visitor_) {
          hide_login(record);
        }
        return Outcome{Welcome{std::move(record), guest_connected_, offer_}};
      },
      [](const auto&) { return Outcome{Denial::Junk}; });
}

std::string explain(Unreachable cause, const Address& address) {
  if (cause == Unreachable::Unsafe) {
    return unsafe_folder_message(address.owner);
  }
  if (cause == Unreachable::HostAway) {
    return text::format("the host of {} is not connected; try again when they are",
                        room_phrase(address));
  }
  return address.is_hidden ? "the room has closed"
                           : text::format("there is no room {}; `ttt join` lists those open to you",
                                          to_string(address));
}

std::string explain(const Reply& reply, const Address& address) {
  const std::string room = room_phrase(address);
  if (std::holds_alternative<Silence>(reply)) {
    return room + " does not answer; its host may be suspended, so try again later";
  }
  const auto* denial = std::get_if<Denial>(&reply);
  return explain(denial != nullptr ? *denial : Denial::Junk, room);
}

}  // namespace ttt::room
