#include "os/locale.hpp"

#include <iconv.h>
#include <langinfo.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <cstdint>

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

/// Over SSH the client's locale is often not installed, and then only its name can tell.
std::string charset_name() {
  if (locale_t installed = newlocale(LC_CTYPE_MASK, "", nullptr)) {
    std::string name = nl_langinfo_l(CODESET, installed);
    freelocale(installed);
    return name;
  }
  const std::string name = locale_name();
  const std::string rest = name.substr(name.find('.') + 1);
  return rest.substr(0, rest.find('@'));
}

bool names_utf8(const std::string& charset) {
  return text::fold(charset).find("utf") != std::string::npos;
}

struct Converted {
  std::string text;
  int error = 0;
};

/// For a single character.
Converted convert(std::string bytes, const std::string& from, const std::string& to) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): so `iconv_open` says no.
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return {"", EILSEQ};
  }
  std::array<char, 16> buffer{};
  char* input = bytes.data();
  char* output = buffer.data();
  std::size_t input_left = bytes.size();
  std::size_t output_left = buffer.size();
  const std::size_t inexact = iconv(converter, &input, &input_left, &output, &output_left);
  const int error = inexact == static_cast<std::size_t>(-1) ? errno : EILSEQ;
  iconv(converter, nullptr, nullptr, &output, &output_left);  // Some sets wait for an accent.
  iconv_close(converter);
  return {{buffer.data(), output}, inexact == 0 ? 0 : error};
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
  return is_utf8;
}

std::optional<LegacyCharset> LegacyCharset::of_locale() {
  const std::string name = charset_name();
  if (name.empty() || names_utf8(name)) {
    return std::nullopt;
  }
  const LegacyCharset charset{name};
  const bool goes_beyond_ascii = charset.decode_front("\xE4\xE4").character.has_value();
  return goes_beyond_ascii ? std::optional{charset} : std::nullopt;
}

text::Decoded LegacyCharset::decode_front(std::string_view bytes) const {
  for (std::size_t length = 1; length <= bytes.size(); ++length) {
    const Converted converted = convert(std::string{bytes.substr(0, length)}, name_, "UTF-8");
    if (converted.error == 0 && !converted.text.empty()) {
      return {text::decode_front(converted.text).character, length};
    }
    if (converted.error != EINVAL) {
      return {};
    }
  }
  return {.cut_short = true};
}

std::string LegacyCharset::encode(char32_t character) const {
  const Converted converted = convert(text::encode(character), "UTF-8", name_);
  return converted.error == 0 ? converted.text : text::encode(character);
}

std::string from_locale(std::string_view bytes) {
  const auto charset = text::is_utf8(bytes) ? std::nullopt : LegacyCharset::of_locale();
  std::string converted;
  while (charset && !bytes.empty()) {
    const text::Decoded front = charset->decode_front(bytes);
    converted += front.character ? text::encode(*front.character) : std::string{bytes.front()};
    bytes.remove_prefix(front.length);
  }
  return converted.append(bytes);
}

std::string to_locale(std::string_view text) {
  const bool is_ascii =
      std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
  const auto charset = is_ascii ? std::nullopt : LegacyCharset::of_locale();
  if (!charset) {
    return std::string{text};
  }
  std::string converted;
  for (const char32_t character : text::decode(text)) {
    converted += character < 0x80 ? text::encode(character) : charset->encode(character);
  }
  return converted;
}

}  // namespace ttt::os
