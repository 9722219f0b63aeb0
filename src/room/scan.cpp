#include "ttt/room/folders.hpp"

#include <fcntl.h>

#include <algorithm>
#include <iterator>
#include <list>

#include "ttt/os/deadline.hpp"
#include "ttt/os/files.hpp"

namespace ttt::room {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds listing_time{1};

/// A host that was killed leaves its socket as it was.
constexpr std::chrono::seconds settled_for{30};

/// Many, so that stopped hosts cost one wait between them, but within the limit on descriptors.
std::size_t rooms_asked_at_once() {
  constexpr int for_other_work = 16;
  const int spare = os::descriptors_left(os::FileDescriptor{open("/", O_RDONLY | O_CLOEXEC)});
  return static_cast<std::size_t>(std::clamp(spare - for_other_work, 1, 256));
}

struct Socket {
  Address address;
  fs::file_time_type opened;
};

/// By address.
std::map<std::string, Socket> possible_rooms(const std::string& name) {
  std::map<std::string, Socket> found;
  std::error_code ignored;
  for (const auto& folder : fs::directory_iterator{rooms_root(), ignored}) {
    const auto owner = claimed_owner(folder.path());
    const std::string start = owner ? to_string(Address{*owner, ""}) : "";
    for (const auto& entry :
         owner ? fs::directory_iterator{folder.path(), ignored} : fs::directory_iterator{}) {
      const std::string room = entry.path().filename().string();
      if (record::parse_room_name(room) == room && (name.empty() || room == name)) {
        found.insert({start + room, {{owner.value(), room}, entry.last_write_time(ignored)}});
      }
    }
  }
  return found;
}

struct ListingCall {
  std::string address;
  Visit visit;
  Clock::time_point deadline;
};

/// The replies that came in time, by address.
std::map<std::string, Reply> ask_all(const std::map<std::string, Socket>& sockets,
                                     const std::stop_token& stop) {
  const std::size_t at_once = rooms_asked_at_once();
  std::list<ListingCall> calls;  // Oldest first.
  std::map<std::string, Reply> replies;
  for (auto next = sockets.begin();
       (next != sockets.end() || !calls.empty()) && !stop.stop_requested();) {
    for (; next != sockets.end() && calls.size() < at_once; ++next) {
      if (auto visit = Visit::call(next->second.address, {Purpose::List})) {
        calls.push_back({next->first, *std::move(visit), Clock::now() + listing_time});
      }
    }
    std::vector<pollfd> interests;
    std::ranges::transform(calls, std::back_inserter(interests), [](const ListingCall& call) {
      return call.visit.connection().interest();
    });
    os::wait_until(calls.empty() ? Clock::now() : calls.front().deadline, stop, interests);
    calls.remove_if([&](ListingCall& call) {
      call.visit.connection().transfer();
      auto reply = call.visit.advance();
      return reply ? replies.emplace(call.address, *std::move(reply)).second
                   : Clock::now() >= call.deadline;
    });
  }
  return replies;
}

}  // namespace

std::vector<OpenRoom> scan_rooms(const std::string& name, const std::stop_token& stop,
                                 SettledRooms& settled) {
  std::map<std::string, Socket> sockets = possible_rooms(name);
  std::erase_if(settled, [&](const auto& it) {
    const auto socket = sockets.find(it.first);
    return socket == sockets.end() || socket->second.opened != it.second.opened ||
           Clock::now() - it.second.asked > settled_for;
  });
  std::vector<OpenRoom> rooms;
  for (const auto& [address, known] : settled) {
    sockets.erase(address);
    if (known.listing) {
      rooms.push_back({address, *known.listing});
    }
  }
  for (const auto& [address, reply] : ask_all(sockets, stop)) {
    const auto* listing = std::get_if<Listing>(&reply);
    const auto* denial = std::get_if<Denial>(&reply);
    if (listing != nullptr) {
      rooms.push_back({address, *listing});
    }
    if (listing != nullptr ? !listing->seat_free
                           : denial != nullptr && *denial == Denial::Uninvited) {
      settled[address] = {sockets.at(address).opened, Clock::now(),
                          listing != nullptr ? std::optional{*listing} : std::nullopt};
    }
  }
  std::ranges::sort(rooms, {}, &OpenRoom::address);
  return rooms;
}

std::vector<OpenRoom> open_rooms() {
  SettledRooms none;
  return scan_rooms("", {}, none);
}

}  // namespace ttt::room
