#include "os/locale.hpp"

#include <iconv.h>
#include <langinfo.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstdint>
#include <tuple>
#include <utility>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "ttt/os/environment.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::os {
namespace {

std::string locale_name() {
  std::string name;
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    name = name.empty() ? environment(variable) : name;
  }
  return name;
}

/// The locale's name comes first if it tells. Over SSH the client's locale is often not installed,
/// and musl takes any name for UTF-8.
std::string charset_name() {
  const std::string name = locale_name();
  const auto dot = name.find('.');
  if (locale_t installed =
          dot == std::string::npos ? newlocale(LC_CTYPE_MASK, "", nullptr) : nullptr) {
    std::string charset = nl_langinfo_l(CODESET, installed);
    freelocale(installed);
    return charset;
  }
  const std::string rest = name.substr(dot + 1);
  return rest.substr(0, rest.find('@'));
}

bool names_utf8(const std::string& charset) {
  return text::fold(charset).find("utf") != std::string::npos;
}

struct Converted {
  std::string text;
  int error = 0;  ///< Of the first byte that stayed as it was.
};

Converted convert(std::string bytes, const std::string& from, const std::string& to) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): so `iconv_open` says no.
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return {bytes, EILSEQ};
  }
  constexpr std::size_t most_growth = 16;
  std::string buffer(most_growth * (bytes.size() + 1), '\0');
  char* input = bytes.data();
  char* output = buffer.data();
  std::size_t input_left = bytes.size();
  std::size_t output_left = buffer.size();
  int error = 0;
  while (iconv(converter, &input, &input_left, &output, &output_left) == SIZE_MAX) {
    error = error != 0 ? error : errno;
    output = std::copy_n(std::exchange(input, std::next(input)), 1, output);
    --input_left, --output_left;
  }
  iconv(converter, nullptr, nullptr, &output, &output_left);  // Some sets wait for an accent.
  iconv_close(converter);
  return {{buffer.data(), output}, error};
}

}  // namespace

bool adopt_locale() {
  const bool is_utf8 = names_utf8(charset_name());
  // Setting one category alone keeps a bad value in another from spoiling it. With no locale at
  // all, names are shown as they were typed, which is in UTF-8.
  if ((std::setlocale(LC_CTYPE, "") == nullptr && is_utf8) || locale_name().empty()) {
    const std::array stand_ins{"C.UTF-8", "en_US.UTF-8"};
    return std::ranges::any_of(
               stand_ins,
               [](const char* name) { return std::setlocale(LC_CTYPE, name) != nullptr; }) &&
           !locale_name().empty();
  }
  if (!is_utf8 && names_utf8(nl_langinfo(CODESET))) {
    std::ignore = std::setlocale(LC_CTYPE, "C");
  }
  return is_utf8;
}

std::optional<std::string> legacy_charset() {
  const std::string name = charset_name();
  const bool is_legacy =
      !name.empty() && !names_utf8(name) && decode_front(name, "\xE4\xE4").character;
  return is_legacy ? std::optional{name} : std::nullopt;
}

text::Decoded decode_front(const std::string& charset, std::string_view bytes) {
  for (std::size_t length = 1; length <= bytes.size(); ++length) {
    const Converted converted = convert(std::string{bytes.substr(0, length)}, charset, "UTF-8");
    if (converted.error == 0 && !converted.text.empty()) {
      return {text::decode_front(converted.text).character, length};
    }
    if (converted.error != EINVAL) {
      return {};
    }
  }
  return {.cut_short = true};
}

std::string from_locale(std::string_view bytes) {
  const auto charset = text::is_utf8(bytes) ? std::nullopt : legacy_charset();
  return charset ? convert(std::string{bytes}, *charset, "UTF-8").text : std::string{bytes};
}

std::string to_locale(std::string_view text) {
  const bool is_ascii =
      std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
  const auto charset = is_ascii ? std::nullopt : legacy_charset();
  return charset ? convert(std::string{text}, "UTF-8", *charset).text : std::string{text};
}

}  // namespace ttt::os
