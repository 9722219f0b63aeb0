#pragma once

#include "ttt/app/setup.hpp"
#include "ttt/room/host.hpp"
#include "ttt/room/visit.hpp"

// Sets up a room's match, once the way in is open.
namespace ttt::app {

/// Who comes to which room.
struct Approach {
  room::Address address;
  std::optional<Name> name;  ///< A watcher has none.
  room::Access access;       ///< For a host.
};

/// `handed_over` is the match as this player's other login had it.
[[nodiscard]] Setup hosted_match(const Options& options, const Approach& approach, room::Door door,
                                 std::optional<record::Record> handed_over);

[[nodiscard]] Setup visited_match(const Options& options, const Approach& approach,
                                  room::Visit visit, room::Welcome welcome);

/// What a command needs so as to enter under this name.
[[nodiscard]] std::string name_option(const Name& name);

}  // namespace ttt::app
