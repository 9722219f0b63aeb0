#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ttt/os/file_descriptor.hpp"

// TCP. An address is always in digits, so nothing here asks a name server or sends a packet.
namespace ttt::os {

[[nodiscard]] bool is_address(const std::string& text);

/// An empty address is every one of the machine's, and port 0 any that is free. The socket never
/// blocks. A call that fails returns no descriptor, and leaves the cause in `errno`.
[[nodiscard]] FileDescriptor listen_on(const std::string& address, std::uint16_t port);

[[nodiscard]] std::uint16_t port_of(const FileDescriptor& listener);

/// The same for all callers from one IPv4 address. With IPv6, in which one machine may have a whole
/// network of addresses, it is the same for that network.
[[nodiscard]] std::string origin_of(const FileDescriptor& socket);

struct Interface {
  std::string name;  ///< "eth0"
  std::string address;
};

/// An entry for each address of each interface that is up.
[[nodiscard]] std::vector<Interface> interfaces();

}  // namespace ttt::os
