#pragma once

#include <functional>

#include "app/loop/jobs.hpp"

namespace ttt::app {

using Tell = std::function<void(const nav::Notice&)>;

/// Goes into a room as its host, a guest or a watcher, and tells of any delay. It gives the match,
/// or the question whether to take over. Throws, with the cause, if the room cannot be had.
[[nodiscard]] Answer call_room(const nav::CallRoom& call, const std::stop_token& stop,
                               const Tell& tell);

/// The rooms that are open to this user.
[[nodiscard]] std::vector<view::RoomChoice> room_choices(const std::stop_token& stop);

}  // namespace ttt::app
