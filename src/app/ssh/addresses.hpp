#pragma once

#include "os/network.hpp"
#include "ttt/controller/options.hpp"

namespace ttt::app {

inline constexpr std::uint16_t usual_port = 2323;

/// Where to listen.
struct Wish {
  view::ListenAddress place{"", usual_port};
  bool takes_next_port = true;                ///< If that one is taken.
  std::optional<std::uint16_t> earlier_port;  ///< It comes first, since a friend's line has it.
};

/// Throws, with the cause, if there is no such address or no free port.
[[nodiscard]] os::FileDescriptor listen_as(const Wish& wish);

/// Those by which a friend might reach a socket that listens at this address, the likeliest first.
/// There is always one.
[[nodiscard]] std::vector<std::string> addresses_to_show(const std::string& listening,
                                                         std::vector<os::Interface> interfaces);

}  // namespace ttt::app
