#pragma once

#include "ttt/controller/settings/settings.hpp"
#include "ttt/os/network.hpp"

namespace ttt::ssh {

inline constexpr std::uint16_t usual_port = 2323;

/// Where to listen.
struct Wish {
  ListenAddress place{"", usual_port};
  bool takes_next_port = true;  ///< True to try the next port if this one is taken.
  /// This port is tried first, since a friend's line has it.
  std::optional<std::uint16_t> earlier_port;
};

/// Throws, with the cause, if there is no such address or no free port.
[[nodiscard]] os::FileDescriptor listen_as(const Wish& wish);

/// The addresses by which a friend might reach a socket that listens here, the likeliest first.
/// There is always one.
[[nodiscard]] std::vector<std::string> addresses_to_show(const std::string& listening,
                                                         std::vector<os::Interface> interfaces);

}  // namespace ttt::ssh
