#include "ttt/os/locale.hpp"

#include <langinfo.h>

#include <clocale>
#include <tuple>

#include "ttt/os/environment.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::os {
namespace {

/// Over SSH the client's locale is often missing here, and then only its name tells its character
/// set. Setting LC_CTYPE alone keeps a bad value in another category from spoiling it.
Locale set_locale() {
  std::string name;
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    name = name.empty() ? environment(variable) : name;
  }
  const bool is_installed = std::setlocale(LC_CTYPE, "") != nullptr;
  const std::size_t dot = name.find('.');
  const std::string charset = dot == std::string::npos
                                  ? nl_langinfo(CODESET)
                                  : name.substr(dot + 1, name.find('@') - dot - 1);
  const bool is_utf8 = text::fold(charset).starts_with("utf");
  if (name.empty() || (is_utf8 && !is_installed)) {
    std::ignore = std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  return {is_utf8 || name.empty() ? text::utf8 : charset, nl_langinfo(CODESET),
          is_utf8 && !name.empty()};
}

}  // namespace

const Locale& user_locale() {
  static const Locale locale = set_locale();
  return locale;
}

}  // namespace ttt::os
