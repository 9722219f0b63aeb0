#include "ttt/os/local_socket.hpp"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

#include "ttt/os/files.hpp"

#if defined(__linux__) && defined(TTT_PORTABLE)
#include <bsd/unistd.h>
#endif

namespace ttt::os {
namespace {

using SocketCall = int (*)(int, const sockaddr*, socklen_t);

constexpr std::size_t max_address_length = sizeof(sockaddr_un::sun_path) - 1;

bool call_with_address(SocketCall call, const FileDescriptor& socket, const std::string& path) {
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  path.copy(std::data(address.sun_path), max_address_length);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the socket interface demands it.
  return call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

/// An address holds about a hundred bytes, so a longer path is reached from inside its folder.
/// The whole path is used where it fits, since that is how cleaners of /tmp know a live socket.
FileDescriptor socket_at(SocketCall call, const std::filesystem::path& path) {
  FileDescriptor made = non_blocking(socket(AF_UNIX, SOCK_STREAM, 0));
  if (!made) {
    return made;
  }
  if (path.native().size() <= max_address_length) {
    return call_with_address(call, made, path) ? std::move(made) : FileDescriptor{};
  }
  const FileDescriptor start{open(".", O_RDONLY | O_CLOEXEC)};
  if (!start || chdir(path.parent_path().c_str()) != 0) {
    return {};
  }
  const bool done = call_with_address(call, made, path.filename());
  const int cause = errno;
  std::ignore = fchdir(start.get());
  errno = cause;
  return done ? std::move(made) : FileDescriptor{};
}

}  // namespace

FileDescriptor listen_at(const std::filesystem::path& path) {
  FileDescriptor listener = socket_at(bind, path);
  return listener && listen(listener.get(), SOMAXCONN) == 0 ? std::move(listener)
                                                            : FileDescriptor{};
}

FileDescriptor connect_to(const std::filesystem::path& path) { return socket_at(connect, path); }

FileDescriptor accept_from(const FileDescriptor& listener) {
  return non_blocking(accept(listener.get(), nullptr, nullptr));
}

std::optional<std::uint32_t> peer_user(const FileDescriptor& socket) {
#if defined(__linux__) && !defined(TTT_PORTABLE)
  ucred peer{};
  socklen_t size = sizeof peer;
  const bool known = getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
  const uid_t user = peer.uid;
#else
  uid_t user = 0;
  gid_t group = 0;
  const bool known = getpeereid(socket.get(), &user, &group) == 0;
#endif
  return known ? std::optional{user} : std::nullopt;
}

}  // namespace ttt::os
