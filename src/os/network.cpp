#include "os/network.hpp"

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

#include "os/files.hpp"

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

std::string origin_of(const FileDescriptor& socket) {
  const sockaddr_in6 peer = ask_address(getpeername, socket);
  if (peer.sin6_family == AF_INET) {
    sockaddr_in short_form{};
    std::memcpy(&short_form, &peer, sizeof short_form);
    return std::to_string(short_form.sin_addr.s_addr);
  }
  std::string bytes(sizeof peer.sin6_addr, '\0');
  std::memcpy(bytes.data(), &peer.sin6_addr, bytes.size());
  const bool stands_for_ipv4 = bytes.starts_with(std::string(10, '\0') + "\xFF\xFF");
  return stands_for_ipv4 ? bytes : bytes.substr(0, bytes.size() / 2);
}

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};
  std::vector<Interface> found;
  for (const ifaddrs* it = first; it != nullptr; it = it->ifa_next) {
    const int family = it->ifa_addr != nullptr ? it->ifa_addr->sa_family : AF_UNSPEC;
    const socklen_t size = family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::array<char, 64> text{};
    if ((family == AF_INET || family == AF_INET6) && (it->ifa_flags & IFF_RUNNING) != 0 &&
        getnameinfo(it->ifa_addr, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) ==
            0) {
      found.push_back({it->ifa_name, text.data()});
    }
  }
  return found;
}

}  // namespace ttt::os
