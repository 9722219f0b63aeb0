#pragma once

// The way into a room: the call, the match that the room holds, and its setup.

#include <functional>

#include "loop/jobs.hpp"
#include "ttt/room/host.hpp"
#include "ttt/room/visit.hpp"

namespace ttt::app {

using Tell = std::function<void(const Notice&)>;

/// Goes into a room as its host, a guest or a watcher, and tells of any delay. It gives the match,
/// or a question for the player. Throws, with the cause, if the room cannot be had.
[[nodiscard]] Answer call_room(const nav::CallRoom& call, const std::stop_token& stop,
                               const Tell& tell);

/// The rooms as this player is offered them.
[[nodiscard]] std::vector<RoomChoice> room_choices(const std::vector<room::OpenRoom>& rooms);

/// The match that a room was left with, or a new one.
struct RoomMatch {
  record::Record record;
  record::Recorder recorder;
  std::vector<std::string> warnings;
};

/// The question whether to go on with the room's unfinished match. Empty if it has none, or if
/// there is nobody to ask or no need to.
[[nodiscard]] std::optional<Notice> question_on_reopening(const Settings& settings,
                                                          const std::string& room);

/// `handed_over` is the match as this player's other login had it, and `continues` the answer to
/// that question. Throws if the options cannot be obeyed without losing a match.
[[nodiscard]] RoomMatch match_for_room(Settings settings, const std::string& room, const Name& host,
                                       std::optional<record::Record> handed_over,
                                       std::optional<bool> continues = {});

/// A name for a form to suggest: one that is free, or holds this player's own interrupted match.
[[nodiscard]] std::string default_room();

[[nodiscard]] Setup hosted_match(const Settings& settings, const room::Address& address,
                                 room::Door door, std::optional<record::Record> handed_over,
                                 std::optional<bool> continues);
[[nodiscard]] Setup visited_match(const Settings& settings, const room::Address& address,
                                  room::Hello hello, room::Visit visit, room::Welcome welcome);

/// The option that a command needs in order to enter under this name.
[[nodiscard]] std::string name_option(const Name& name);

}  // namespace ttt::app
