#include "addresses.hpp"

#include <algorithm>
#include <cerrno>
#include <iterator>
#include <stdexcept>
#include <tuple>

#include "ttt/os/deadline.hpp"

namespace ttt::ssh {
namespace {

using namespace std::chrono_literals;

constexpr int most_ports_tried = 100;

/// The server of a game that was killed a moment ago may not yet have let go of its port.
os::FileDescriptor listen_patiently(const std::string& address, std::uint16_t port) {
  os::FileDescriptor listener = os::listen_on(address, port);
  for (int tries = 0; !listener && errno == EADDRINUSE && tries < 50; ++tries) {
    os::wait_until(std::chrono::steady_clock::now() + 10ms, {});
    listener = os::listen_on(address, port);
  }
  return listener;
}

bool starts_with_any(const std::string& text, std::initializer_list<const char*> starts) {
  return std::ranges::any_of(starts, [&](const char* start) { return text.starts_with(start); });
}

bool is_ipv6(const os::Interface& it) { return it.address.find(':') != std::string::npos; }

/// Lower is likelier: a real network before a VPN, and that before one for containers and virtual
/// machines. A friend has IPv4 more surely than IPv6.
auto unlikeliness(const os::Interface& it) {
  return std::tuple{
      starts_with_any(it.name, {"docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd",
                                "cni", "podman", "bridge"}),
      is_ipv6(it),
      starts_with_any(it.name, {"tun", "tap", "utun", "wg", "tailscale", "zt", "ppp"})};
}

}  // namespace

os::FileDescriptor listen_as(const Wish& wish) {
  const auto& [address, first_port] = wish.place;
  const bool returns = wish.earlier_port &&
                       (wish.takes_next_port || first_port == 0 || first_port == wish.earlier_port);
  os::FileDescriptor listener =
      returns ? listen_patiently(address, *wish.earlier_port) : os::FileDescriptor{};
  const int last_port =
      std::min(first_port + (wish.takes_next_port ? most_ports_tried : 0), 65'535);
  for (int port = first_port; !listener; ++port) {
    listener = os::listen_on(address, static_cast<std::uint16_t>(port));
    if (const std::error_code cause = os::last_error();
        !listener && (errno != EADDRINUSE || port == last_port)) {
      throw std::runtime_error{
          text::format("cannot listen at port {}{}: {}; choose another with --listen", port,
                       address.empty() ? "" : " of " + address, cause.message())};
    }
  }
  return listener;
}

std::vector<std::string> addresses_to_show(const std::string& listening,
                                           std::vector<os::Interface> interfaces) {
  if (!listening.empty() && listening != "0.0.0.0" && listening != "::") {
    return {listening};
  }
  // These lead nowhere from another machine, or only with the name of its own interface.
  std::erase_if(interfaces, [&](const os::Interface& it) {
    return it.is_loopback || starts_with_any(it.address, {"169.254.", "fe80:"}) ||
           (listening == "0.0.0.0" && is_ipv6(it));
  });
  std::ranges::stable_sort(interfaces, {}, unlikeliness);
  std::vector<std::string> addresses;
  std::ranges::transform(interfaces, std::back_inserter(addresses), &os::Interface::address);
  return addresses.empty() ? std::vector<std::string>{"127.0.0.1"} : addresses;
}

}  // namespace ttt::ssh
