// Whom a tournament pairs with whom. Nothing here does I/O or reads a clock.

#pragma once

#include <optional>
#include <vector>

#include "server/database.hpp"

namespace ttt::club {

/// The two players of a match.
using Pair = PerMark<MemberId>;

/// How long an entrant waits for someone whom they have met less often than whoever is free.
inline constexpr Millis time_to_hold_out{3000};

/// A member who has entered and is connected.
struct Entrant {
  MemberId id{};
  int points = 0;
  std::optional<Millis> waited;  ///< Empty unless the entrant is free.
};

/// Whoever has waited longest chooses first: the free entrant whom they have met least, and of
/// those the nearest in points. X goes to the one who has had it less, or else had it less
/// recently. `played` are the tournament's matches so far, oldest first.
[[nodiscard]] std::vector<Pair> pair_up(const std::vector<Entrant>& entrants,
                                        const std::vector<Pair>& played);

}  // namespace ttt::club
