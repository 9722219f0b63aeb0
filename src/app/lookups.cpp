#include "app/lookups.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "os/deadline.hpp"

namespace ttt::app {
namespace {

using Clock = std::chrono::steady_clock;

/// Nothing announces a new room, so the list is the one screen that wakes by itself.
constexpr std::chrono::seconds survey_interval{1};

}  // namespace

void Lookups::follow(std::optional<view::Lookup> wanted, const Options& options) {
  if (std::exchange(wanted_, wanted) == wanted) {
    return;
  }
  search_.cancel();
  survey_.reset();
  next_survey_ = Clock::now();
  if (wanted == view::Lookup::SavedMatch && !just_left_) {
    search_.start([options](const std::stop_token& stop) {
      auto found = find_resumable(options, stop);
      return found ? std::optional{*std::move(found)} : std::nullopt;
    });
  }
}

std::optional<view::News> Lookups::take() {
  if (wanted_ != view::Lookup::SavedMatch) {
    return wanted_ ? take_rooms() : std::nullopt;
  }
  auto found =
      just_left_ ? std::optional<std::optional<Resumable>>{std::exchange(just_left_, std::nullopt)}
                 : search_.take();
  if (!found) {
    return std::nullopt;
  }
  resumable_ = *std::move(found);
  wanted_.reset();
  return view::News{resumable_ ? std::optional{resumable_->saved} : std::nullopt};
}

std::optional<view::News> Lookups::take_rooms() {
  if (!survey_ && Clock::now() >= next_survey_) {
    survey_.emplace();
  }
  const auto rooms = survey_ ? survey_->advance() : std::nullopt;
  if (!rooms) {
    return std::nullopt;
  }
  survey_.reset();
  next_survey_ = Clock::now() + survey_interval;
  if (wanted_ == view::Lookup::Invitations) {
    wanted_.reset();
  }
  std::vector<view::RoomChoice> choices;
  std::ranges::transform(*rooms, std::back_inserter(choices), choice_of);
  return choices;
}

void Lookups::sleep(Console& console, int other) const {
  if (wanted_ && wanted_ != view::Lookup::SavedMatch) {
    std::vector<pollfd> interests = survey_ ? survey_->interests() : std::vector<pollfd>{};
    console.wait(interests, os::time_until(survey_ ? survey_->deadline() : next_survey_));
  } else {
    std::array<pollfd, 2> working{{{search_.descriptor(), POLLIN, 0}, {other, POLLIN, 0}}};
    console.wait(working);
  }
}

view::RoomChoice choice_of(const room::OpenRoom& room) {
  const bool free = room.listing.seat_free;
  return {room.address,
          room.listing.host.text() + (free ? " is waiting for a player." : " has an opponent."),
          free, room.listing.host.text(), room.listing.own_seat};
}

}  // namespace ttt::app
