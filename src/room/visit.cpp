#include "ttt/room/visit.hpp"

#include <algorithm>
#include <utility>

#include "ttt/model/visit.hpp"
#include "ttt/room/host.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds listing_time{1};
constexpr std::size_t rooms_asked_at_once = 256;  // Well within the usual limit on descriptors.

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

std::vector<Address> possible_rooms() {
  std::vector<Address> found;
  std::error_code ignored;
  for (const auto& folder : fs::directory_iterator{rooms_root(), ignored}) {
    const std::string name = folder.path().filename().string();
    const UserId owner{
        text::parse_number<std::uint32_t>(name.substr(name.rfind('-') + 1)).value_or(0)};
    if (folder.path() != folder_of(owner)) {
      continue;
    }
    for (const auto& entry : fs::directory_iterator{folder.path(), ignored}) {
      const std::string room = entry.path().filename().string();
      if (record::parse_room_name(room) == room) {
        found.push_back({owner, room});
      }
    }
  }
  return found;
}

/// Asks them all before it waits for any, so that stopped hosts cost one wait between them.
void list(std::span<const Address> addresses, std::vector<OpenRoom>& rooms) {
  std::vector<std::pair<Address, Visit>> visits;
  for (const Address& address : addresses) {
    if (auto socket = knock(address)) {
      visits.emplace_back(address, Visit{*std::move(socket), {Errand::List}});
    }
  }
  const auto deadline = Clock::now() + listing_time;
  for (auto& [address, visit] : visits) {
    if (const Reply reply = visit.await(deadline); std::holds_alternative<Listing>(reply)) {
      rooms.push_back({to_string(address), std::get<Listing>(reply)});
    }
  }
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
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd interest = connection_.interest();
    poll(&interest, 1, std::max(0, static_cast<int>(left.count())));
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

std::vector<OpenRoom> open_rooms() {
  const std::vector<Address> addresses = possible_rooms();
  std::vector<OpenRoom> rooms;
  for (std::span rest{addresses}; !rest.empty();) {
    const std::size_t count = std::min(rest.size(), rooms_asked_at_once);
    list(rest.first(count), rooms);
    rest = rest.subspan(count);
  }
  std::ranges::sort(rooms, {}, &OpenRoom::address);
  return rooms;
}

}  // namespace ttt::room
