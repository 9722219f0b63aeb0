#include "room/survey.hpp"

#include <fcntl.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "os/deadline.hpp"
#include "os/files.hpp"
#include "record/versions.hpp"
#include "room/folders.hpp"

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

}  // namespace

Survey::Survey(const std::string& name)
    : at_once_{rooms_asked_at_once()}, unasked_{possible_rooms(name)} {
  place_calls();
}

void Survey::place_calls() {
  for (; !unasked_.empty() && calls_.size() < at_once_; unasked_.pop_back()) {
    if (auto visit = Visit::call(
            unasked_.back(), {Errand::List, std::nullopt, record::since::own_seat_in_listing})) {
      calls_.push_back({unasked_.back(), *std::move(visit), Clock::now() + listing_time});
    }
  }
}

std::optional<std::vector<OpenRoom>> Survey::advance() {
  calls_.remove_if([&](Call& call) {
    call.visit.connection().transfer();
    const auto reply = call.visit.advance();
    if (const auto* listing = reply ? std::get_if<Listing>(&*reply) : nullptr) {
      rooms_.push_back({to_string(call.address), *listing});
    }
    return reply || Clock::now() >= call.deadline;
  });
  place_calls();
  if (!calls_.empty()) {
    return std::nullopt;
  }
  std::ranges::sort(rooms_, {}, &OpenRoom::address);
  return rooms_;
}

std::vector<pollfd> Survey::interests() const {
  std::vector<pollfd> all;
  for (const Call& call : calls_) {
    all.push_back(call.visit.connection().interest());
  }
  return all;
}

Clock::time_point Survey::deadline() const {
  return calls_.empty() ? Clock::now() : calls_.front().deadline;
}

std::vector<OpenRoom> open_rooms() {
  Survey survey;
  std::optional<std::vector<OpenRoom>> rooms;
  while (!(rooms = survey.advance())) {
    std::vector<pollfd> interests = survey.interests();
    poll(interests.data(), interests.size(),
         static_cast<int>(os::time_until(survey.deadline()).count()));
  }
  return *std::move(rooms);
}

}  // namespace ttt::room
