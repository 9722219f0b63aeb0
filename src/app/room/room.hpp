#pragma once

// The way into a room: the call, the match that the room holds, and its setup.

#include <functional>

#include "app/loop/jobs.hpp"
#include "ttt/room/host.hpp"
#include "ttt/room/visit.hpp"

namespace ttt::app {

using Tell = std::function<void(const nav::Notice&)>;

/// Goes into a room as its host, a guest or a watcher, and tells of any delay. It gives the match,
/// or the question whether to take over. Throws, with the cause, if the room cannot be had.
[[nodiscard]] Answer call_room(const nav::CallRoom& call, const std::stop_token& stop,
                               const Tell& tell);

/// The rooms as this player is offered them. A visitor has a seat only under their own name.
[[nodiscard]] std::vector<view::RoomChoice> room_choices(const std::vector<room::OpenRoom>& rooms,
                                                         const std::optional<Name>& visitor);

/// The one that a room was left with, or a new one.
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

// The options have the name under which the player comes, unless that is only to watch.
[[nodiscard]] Setup hosted_match(const Options& options, const room::Address& address,
                                 room::Door door, std::optional<record::Record> handed_over);
[[nodiscard]] Setup visited_match(const Options& options, const room::Address& address,
                                  room::Visit visit, room::Welcome welcome);

/// What a command needs so as to enter under this name.
[[nodiscard]] std::string name_option(const Name& name);

}  // namespace ttt::app
