#pragma once

#include "ttt/app/setup.hpp"

// Which match a room that is being opened holds: the one that it was left with, or a new one.
namespace ttt::app {

struct RoomMatch {
  record::Record record;
  record::Recorder recorder;
  std::vector<std::string> warnings;
};

/// `handed_over` is the match as this player's other login had it. Throws if the options cannot be
/// obeyed without losing a match.
[[nodiscard]] RoomMatch match_for_room(const Options& options, const std::string& room,
                                       const Name& host, std::optional<record::Record> handed_over);

/// A name for a form to suggest: one that is free, or holds this player's own interrupted match.
[[nodiscard]] std::string default_room(const std::optional<Name>& visitor);

}  // namespace ttt::app
