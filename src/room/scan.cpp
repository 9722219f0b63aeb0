#include "room/folders.hpp"

#include <fcntl.h>

#include <algorithm>
#include <iterator>
#include <list>
#include <set>

#include "os/deadline.hpp"
#include "os/files.hpp"
#include "record/versions.hpp"

namespace ttt::room {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds listing_time{1};

/// Many, so that stopped hosts cost one wait between them, but within the limit on descriptors.
std::size_t rooms_asked_at_once() {
  constexpr int for_other_work = 16;
  const int spare = os::descriptors_left(os::FileDescriptor{open("/", O_RDONLY | O_CLOEXEC)});
  return static_cast<std::size_t>(std::clamp(spare - for_other_work, 1, 256));
}

std::vector<Address> possible_rooms(const std::string& name) {
  std::set<std::pair<UserId, std::string>> found;
  std::error_code ignored;
  for (const auto& folder : fs::directory_iterator{rooms_root(), ignored}) {
    const auto owner = claimed_owner(folder.path());
    for (const auto& entry :
         owner ? fs::directory_iterator{folder.path(), ignored} : fs::directory_iterator{}) {
      const std::string room = entry.path().filename().string();
      if (record::parse_room_name(room) == room && (name.empty() || room == name)) {
        found.emplace(owner.value(), room);
      }
    }
  }
  std::vector<Address> addresses;
  std::ranges::transform(found, std::back_inserter(addresses), [](const auto& it) {
    return Address{it.first, it.second};
  });
  return addresses;
}

struct ListingCall {
  Address address;
  Visit visit;
  Clock::time_point deadline;
};

}  // namespace

std::vector<OpenRoom> scan_rooms(const std::string& name, const std::stop_token& stop) {
  const std::size_t at_once = rooms_asked_at_once();
  std::vector<Address> unasked = possible_rooms(name);
  std::list<ListingCall> calls;  // Oldest first.
  std::vector<OpenRoom> rooms;
  while (!(unasked.empty() && calls.empty()) && !stop.stop_requested()) {
    for (; !unasked.empty() && calls.size() < at_once; unasked.pop_back()) {
      const Hello hello{Errand::List, std::nullopt, record::since::own_seat_in_listing};
      if (auto visit = Visit::call(unasked.back(), hello)) {
        calls.push_back({unasked.back(), *std::move(visit), Clock::now() + listing_time});
      }
    }
    std::vector<pollfd> interests;
    std::ranges::transform(calls, std::back_inserter(interests), [](const ListingCall& call) {
      return call.visit.connection().interest();
    });
    os::wait_until(calls.empty() ? Clock::now() : calls.front().deadline, stop, interests);
    calls.remove_if([&](ListingCall& call) {
      call.visit.connection().transfer();
      const auto reply = call.visit.advance();
      if (const auto* listing = reply ? std::get_if<Listing>(&*reply) : nullptr) {
        rooms.push_back({to_string(call.address), *listing});
      }
      return reply || Clock::now() >= call.deadline;
    });
  }
  std::ranges::sort(rooms, {}, &OpenRoom::address);
  return rooms;
}

std::vector<OpenRoom> open_rooms() { return scan_rooms("", {}); }

}  // namespace ttt::room
