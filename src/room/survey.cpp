#include "room/survey.hpp"

#include <algorithm>

#include "os/deadline.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds listing_time{1};

/// Many, so that stopped hosts cost one wait between them, but within the limit on descriptors.
constexpr std::size_t rooms_asked_at_once = 256;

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

}  // namespace

Survey::Survey() : unasked_{possible_rooms()} { place_calls(); }

void Survey::place_calls() {
  for (; !unasked_.empty() && calls_.size() < rooms_asked_at_once; unasked_.pop_back()) {
    if (auto visit = Visit::call(unasked_.back(), {Errand::List})) {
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
