#include "ttt/room/address.hpp"

#include "ttt/os/environment.hpp"
#include "ttt/record/codec.hpp"
#include "ttt/room/users.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::room {

Result<Address, std::string> parse_own_address(std::string_view typed) {
  if (const auto room = record::parse_room_name(typed)) {
    return Address{own_user(), *room};
  }
  return text::format("{} will not do: {}", text::quote(typed), record::room_name_rule);
}

Result<Address, std::string> parse_address(std::string_view typed) {
  const std::size_t slash = typed.find('/');
  if (slash == std::string_view::npos) {
    return parse_own_address(typed);
  }
  const auto room = parse_own_address(typed.substr(slash + 1));
  const auto owner = find_users({std::string{text::trim(typed.substr(0, slash))}});
  if (!room || !owner) {
    return room ? owner.error() : room.error();
  }
  return Address{owner->front(), room->room};
}

std::string to_string(const Address& address) {
  return login_name(address.owner).text() + "/" + address.room;
}

std::string room_phrase(const Address& address) {
  return address.is_hidden ? "the room" : "the room " + to_string(address);
}

std::filesystem::path rooms_root() {
  const std::string chosen = os::environment("TTT_ROOM_DIR");
  return chosen.empty() ? "/tmp" : chosen;
}

std::filesystem::path folder_of(UserId owner) {
  return rooms_root() / (text::format("ttt-{}", static_cast<std::uint32_t>(owner)));
}

}  // namespace ttt::room
