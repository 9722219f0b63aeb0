#include "ttt/room/visit.hpp"

#include <utility>

#include "os/deadline.hpp"
#include "ttt/model/visit.hpp"

namespace ttt::room {
namespace {

using Clock = std::chrono::steady_clock;

std::string explain(Denial denial, const std::string& room) {
  switch (denial) {
    case Denial::Version:
      return room + " runs another version of ttt; use the same one as its host";
    case Denial::Uninvited:
      return room + " is not open to you; ask its host for --invite";
    case Denial::Taken:
    case Denial::Occupied:
      return "that seat in " + room + " is taken by another user or name; return with the " +
             "same --name, or watch the match, or use another room";
    case Denial::Full:
      return room + " is full of watchers; try later";
    case Denial::TooLong:
      return "the match in " + room + " has passed 16 MiB, the most that a record holds; " +
             "start a new one in another room";
    case Denial::Junk:
      break;
  }
  return room + " and this ttt do not understand each other; use the same version as its host";
}

}  // namespace

bool is_occupied(const Reply& reply) {
  const auto* denial = std::get_if<Denial>(&reply);
  return denial != nullptr && *denial == Denial::Occupied;
}

Visit::Visit(os::FileDescriptor socket, const Hello& hello)
    : connection_{std::move(socket)}, hello_{hello} {
  connection_.send(to_line(hello));
}

Result<Visit, Unreachable> Visit::call(const Address& address, const Hello& hello) {
  auto socket = knock(address);
  if (!socket) {
    return socket.error();
  }
  Visit visit{*std::move(socket), hello};
  visit.address_ = address;
  return visit;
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

std::optional<Reply> Visit::hear(const Notice& notice) {
  using Outcome = std::optional<Reply>;
  return visit_cases(
      notice, [&](Denial denial) { return hear_denial(denial); },
      [&](const Listing& it) {
        return Outcome{Listing{it.host, it.seat_free, own_seat_}};
      },
      [&](Presence presence) {
        guest_connected_ = presence.connected;
        return Outcome{};
      },
      [&](Offer offer) {
        offer_ = offer;
        return Outcome{};
      },
      [&](Ready) {
        auto record = std::move(reader_).finish();
        return record && record->heading.room
                   ? Outcome{Welcome{*std::move(record), guest_connected_, offer_}}
                   : Outcome{Denial::Junk};
      },
      [](const auto&) { return Outcome{Denial::Junk}; });
}

std::optional<Reply> Visit::hear_denial(Denial denial) {
  const int version = hello_.version % record::newest_format_version + 1;
  if (denial != Denial::Version || !address_ || version == first_version_) {
    return denial;
  }
  auto socket = knock(*address_);
  if (!socket) {
    return Silence{};
  }
  Visit again{*std::move(socket), {hello_.errand, hello_.name, version}};
  again.address_ = address_;
  again.first_version_ = first_version_;
  *this = std::move(again);
  return std::nullopt;
}

Reply Visit::await(Clock::time_point deadline) {
  while (true) {
    const auto left = os::time_until(deadline);
    pollfd interest = connection_.interest();
    poll(&interest, 1, static_cast<int>(left.count()));
    connection_.transfer();
    if (auto reply = advance()) {
      return *std::move(reply);
    }
    if (left.count() <= 0) {
      return Silence{};
    }
  }
}

std::string explain(Unreachable cause, const Address& address) {
  if (cause == Unreachable::Unsafe) {
    return unsafe_folder_message(address.owner);
  }
  return cause == Unreachable::Closed
             ? "there is no room " + to_string(address) + "; `ttt join` lists those open to you"
             : "the host of " + to_string(address) + " is not connected; try again when they are";
}

std::string explain(const Reply& reply, const Address& address) {
  const std::string room = "the room " + to_string(address);
  if (std::holds_alternative<Silence>(reply)) {
    return room + " does not answer; its host may be suspended, so try again later";
  }
  const auto* denial = std::get_if<Denial>(&reply);
  return explain(denial != nullptr ? *denial : Denial::Junk, room);
}

}  // namespace ttt::room
