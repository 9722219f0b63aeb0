#pragma once

// The saved matches and the progress, for navigation's effects. Each function throws, with the
// cause, if it fails.

#include <stdexcept>

#include "match/setup.hpp"
#include "ttt/controller/navigation/navigation.hpp"
#include "ttt/os/public_error.hpp"

namespace ttt::app {

template <typename Error = std::runtime_error, typename Value>
Value or_throw(Result<Value, std::string> result) {
  return result ? *std::move(result) : throw Error{result.error()};
}

template <typename Value>
Value or_throw(Result<Value, record::LoadError> result) {
  if (!result && result.error().in_play) {
    throw os::PublicError{"that match is being played; leave that game first"};
  }
  return result ? *std::move(result) : throw std::runtime_error{result.error().message};
}

/// The player's latest record whose match can be continued.
FoundSaved latest_saved(const Preferences& preferences, const std::stop_token& stop);

[[nodiscard]] Setup set_up(const StartMatch& order);

Recorded write(record::Recorder& recorder, const Save& lines);

Deleted delete_match(const Delete& order);

/// This never throws, since no trouble with progress may stop play.
FoundProgress update_progress(const UpdateProgress& order, const std::stop_token& stop);

}  // namespace ttt::app
