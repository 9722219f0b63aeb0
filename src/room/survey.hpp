#pragma once

#include <list>

#include "ttt/room/visit.hpp"

namespace ttt::room {

/// Asks every room whether it is open to this user, without ever waiting for one.
class Survey {
 public:
  /// With a name, it asks only the rooms of that name.
  explicit Survey(const std::string& name = "");

  /// Takes in the answers that have come. Empty until each host has answered or run out of time.
  std::optional<std::vector<OpenRoom>> advance();

  [[nodiscard]] std::vector<pollfd> interests() const;
  [[nodiscard]] std::chrono::steady_clock::time_point deadline() const;

 private:
  struct Call {
    Address address;
    Visit visit;
    std::chrono::steady_clock::time_point deadline;
  };

  void place_calls();

  std::size_t at_once_;
  std::vector<Address> unasked_;
  std::list<Call> calls_;  ///< Oldest first.
  std::vector<OpenRoom> rooms_;
};

}  // namespace ttt::room
