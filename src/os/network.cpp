#include "ttt/os/network.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

#include "ttt/os/files.hpp"

namespace ttt::os {
namespace {

using Parsed = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

/// Null if the text is no address.
Parsed parse_address(const std::string& address, std::uint16_t port) {
  addrinfo hints{};
  hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const int error = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &hints, &found);
  return {error == 0 ? found : nullptr, freeaddrinfo};
}

/// An IPv4 address takes the start of this, and has its port in the same place.
sockaddr_in6 ask_address(int (*ask)(int, sockaddr*, socklen_t*), const FileDescriptor& socket) {
  sockaddr_in6 address{};
  socklen_t size = sizeof address;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the socket interface demands it.
  ask(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return address;
}

/// Empty for a family other than IPv4 and IPv6.
std::string address_text(const sockaddr* address) {
  const int family = address != nullptr ? address->sa_family : AF_UNSPEC;
  const socklen_t size = family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::array<char, 64> text{};
  if (family == AF_INET || family == AF_INET6) {
    getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  }
  return text.data();
}

}  // namespace

// "0" and "1.2" are addresses to the library, and slips of the hand to anyone else.
bool is_address(const std::string& text) {
  return parse_address(text, 0) &&
         (std::ranges::count(text, '.') == 3 || std::ranges::count(text, ':') > 1);
}

FileDescriptor listen_on(const std::string& address, std::uint16_t port) {
  if (address.empty()) {
    FileDescriptor both = listen_on("::", port);
    return both || errno == EADDRINUSE ? std::move(both) : listen_on("0.0.0.0", port);
  }
  const Parsed parsed = parse_address(address, port);
  if (!parsed) {
    errno = EINVAL;
    return {};
  }
  FileDescriptor listener = non_blocking(socket(parsed->ai_family, SOCK_STREAM, 0));
  const auto set = [&](int level, int option, int value) {
    setsockopt(listener.get(), level, option, &value, sizeof value);
  };
  set(SOL_SOCKET, SO_REUSEADDR, 1);  // The connections of a game that was killed linger.
  set(IPPROTO_IPV6, IPV6_V6ONLY, 0);
  const bool listens = bind(listener.get(), parsed->ai_addr, parsed->ai_addrlen) == 0 &&
                       listen(listener.get(), SOMAXCONN) == 0;
  return listens ? std::move(listener) : FileDescriptor{};
}

std::uint16_t port_of(const FileDescriptor& listener) {
  return ntohs(ask_address(getsockname, listener).sin6_port);
}

std::string peer_address(const FileDescriptor& socket) {
  const sockaddr_in6 peer = ask_address(getpeername, socket);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the socket interface demands it.
  return address_text(reinterpret_cast<const sockaddr*>(&peer));
}

std::string origin_of(const std::string& address) {
  const Parsed parsed = parse_address(address, 0);
  if (!parsed || parsed->ai_family == AF_INET) {
    return parsed ? address : "";
  }
  sockaddr_in6 whole{};
  std::memcpy(&whole, parsed->ai_addr, sizeof whole);
  std::uint64_t network = 0;
  std::memcpy(&network, &whole.sin6_addr, sizeof network);
  // An IPv4 caller to an IPv6 socket has an address such as ::ffff:10.0.0.1.
  return network == 0 ? address.substr(address.rfind(':') + 1) : std::to_string(network);
}

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};
  std::vector<Interface> found;
  for (const ifaddrs* it = first; it != nullptr; it = it->ifa_next) {
    if (const std::string address = address_text(it->ifa_addr);
        !address.empty() && (it->ifa_flags & IFF_RUNNING) != 0) {
      found.push_back({it->ifa_name, address, (it->ifa_flags & IFF_LOOPBACK) != 0});
    }
  }
  return found;
}

}  // namespace ttt::os
