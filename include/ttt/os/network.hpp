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

/// The address at the other end of a connection.
[[nodiscard]] std::string peer_address(const FileDescriptor& socket);

/// A key that is the same for all callers from one IPv4 address. One machine may have a whole
/// network of IPv6 addresses, so there it is the same for that network. Empty if the text is no
/// address.
[[nodiscard]] std::string origin_of(const std::string& address);

struct Interface {
  std::string name;  ///< "eth0"
  std::string address;
  bool is_loopback =
      false;  ///< WSL2 gives its loopback interface an address that looks like any other.
};

/// An entry for each address of each interface that is up.
[[nodiscard]] std::vector<Interface> interfaces();

}  // namespace ttt::os
