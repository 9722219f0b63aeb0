#pragma once

// The saved matches and the progress, for navigation's effects. Each function throws, with the
// cause, if it fails.

#include <stdexcept>

#include "controller/navigation/navigation.hpp"
#include "ttt/app/setup.hpp"

namespace ttt::app {

template <typename Error = std::runtime_error, typename Value>
Value or_throw(Result<Value, std::string> result) {
  return result ? *std::move(result) : throw Error{result.error()};
}

template <typename Value>
Value or_throw(Result<Value, record::LoadError> result) {
  return result ? *std::move(result) : throw std::runtime_error{result.error().message};
}

/// The player's latest record that goes on.
nav::FoundSaved latest_saved(const Options& options, const std::stop_token& stop);

[[nodiscard]] Setup set_up(const nav::StartMatch& order, bool full_screen);

nav::Recorded write(record::Recorder& recorder, const nav::Record& lines);

nav::Deleted delete_match(const nav::Delete& order);

/// This one never throws, since nothing about progress may stop play.
nav::FoundProgress update_progress(const nav::UpdateProgress& order, const std::stop_token& stop);

}  // namespace ttt::app
