#include "ttt/room/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "ttt/os/file_descriptor.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

namespace fs = std::filesystem;

bool belongs_to(const fs::path& path, UserId user) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && UserId{status.st_uid} == user;
}

bool holds_room(const fs::path& folder, const Address& address) {
  return belongs_to(folder / lock_name(address.room), address.owner) ||
         belongs_to(folder / address.room, address.owner);
}

}  // namespace

std::optional<fs::path> folder_for(const Address& address) {
  const fs::path usual = folder_of(address.owner);
  if (belongs_to(usual, address.owner) && holds_room(usual, address)) {
    return usual;
  }
  std::vector<fs::path> owned;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator{rooms_root(), ignored}) {
    if (entry.path() != usual && claimed_owner(entry.path()) == address.owner) {
      owned.push_back(entry.path());
    }
  }
  std::ranges::sort(owned);
  owned.insert(owned.begin(), usual);
  std::erase_if(owned, [&](const fs::path& folder) { return !belongs_to(folder, address.owner); });
  const auto holder =
      std::ranges::find_if(owned, [&](const fs::path& it) { return holds_room(it, address); });
  if (holder != owned.end()) {
    return *holder;
  }
  return owned.empty() ? std::nullopt : std::optional{owned.front()};
}

fs::path make_folder_for(const Address& own_address) {
  const fs::path usual = folder_of(own_address.owner);
  const std::error_code cause =
      mkdir(usual.c_str(), 0700) == 0 ? std::error_code{} : os::last_error();
  if (auto folder = folder_for(own_address)) {
    return *std::move(folder);
  }
  std::string other = usual.string() + ".XXXXXX";
  if (cause != std::errc::file_exists || mkdtemp(other.data()) == nullptr) {
    throw std::runtime_error{text::format(
        "cannot make {}: {}; set TTT_ROOM_DIR to a folder that all players can write to",
        usual.string(), cause.message())};
  }
  return other;
}

std::optional<UserId> claimed_owner(const fs::path& folder) {
  const std::string name = folder.stem().string();
  const UserId owner{
      text::parse_number<std::uint32_t>(name.substr(name.find('-') + 1)).value_or(0)};
  return name.starts_with("ttt-") && folder_of(owner).filename() == name ? std::optional{owner}
                                                                         : std::nullopt;
}

std::string lock_name(const std::string& room) { return text::format(".{}.lock", room); }

}  // namespace ttt::room
