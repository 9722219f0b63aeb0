#include "ttt/room/users.hpp"

#include <pwd.h>
#include <unistd.h>

#include "ttt/text/strings.hpp"

namespace ttt::room {
namespace {

std::optional<UserId> find_user(const std::string& name) {
  for (const std::string& spelling : {name, text::fold(name)}) {
    if (const passwd* entry = getpwnam(spelling.c_str())) {
      return UserId{entry->pw_uid};
    }
  }
  const auto number = text::parse_number<std::uint32_t>(name);
  return number ? std::optional{UserId{*number}} : std::nullopt;
}

}  // namespace

UserId own_user() { return UserId{geteuid()}; }

Result<std::vector<UserId>, std::string> find_users(const std::vector<std::string>& names) {
  std::vector<UserId> users;
  for (const std::string& name : names) {
    const auto user = find_user(name);
    if (!user) {
      return text::format("there is no user {} on this machine; give a login name",
                          text::quote(name));
    }
    users.push_back(*user);
  }
  return users;
}

Name login_name(UserId user) {
  const auto number = static_cast<uid_t>(user);
  const passwd* entry = getpwuid(number);
  const auto name = Name::parse(entry != nullptr ? entry->pw_name : "");
  return name ? *name : *Name::parse(std::to_string(number));
}

}  // namespace ttt::room
