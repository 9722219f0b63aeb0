#pragma once

// The version that brought each feature of records and rooms. A feature keeps its version for ever,
// so that a release goes on reading all that it could. A game's is in its row of the model.
namespace ttt::record::since {

inline constexpr int best_of = 2;
inline constexpr int unnamed_levels = 2;
inline constexpr int watcher_count = 2;
inline constexpr int own_seat_in_listing = 2;
inline constexpr int side_of_20 = 3;

}  // namespace ttt::record::since
