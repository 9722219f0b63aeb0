#include "ttt/room/visit.hpp"

#include <utility>

#include "os/deadline.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/room/host.hpp"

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
             "same --name, or use `ttt watch` or another room";
    case Denial::Full:
      return room + " is full, with " + std::to_string(max_watchers) + " watchers; try later";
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
    } else if (line->too_long || reader_.read(line->text)) {
      return Denial::Junk;
    }
  }
  return connection_.has_ended() ? std::optional<Reply>{Silence{}} : std::nullopt;
}

std::optional<Reply> Visit::hear(const Notice& notice) {
  using Outcome = std::optional<Reply>;
  return visit_cases(
      notice, [&](Denial denial) { return hear_denial(denial); },
      [](const Listing& listing) { return Outcome{listing}; },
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
  if (denial != Denial::Version || !address_ || hello_.version == record::newest_format_version) {
    return denial;
  }
  auto again = call(*address_, {hello_.errand, hello_.name, hello_.version + 1});
  if (!again) {
    return Silence{};
  }
  *this = *std::move(again);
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
