#include "ttt/text/strings.hpp"

#include <fmt/format.h>
#include <unicase.h>

#include <algorithm>

#include "ttt/text/utf8.hpp"

namespace ttt::text {
namespace {

bool is_blank(const Decoded& decoded) {
  return decoded.character && text::is_blank(*decoded.character);
}

/// ASCII that can be seen. Nearly all text is made of it, and needs no decoding.
constexpr bool is_graphic(char byte) { return byte > ' ' && byte < '\x7F'; }

/// Every shell's printf turns it back into the bytes, whatever they are.
std::string as_printf_format(std::string_view bytes) {
  std::string format;
  for (const char byte : bytes) {
    const bool plain =
        is_graphic(byte) && std::string_view{"'%-\\"}.find(byte) == std::string_view::npos;
    format +=
        plain ? std::string{byte} : text::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return format;
}

}  // namespace

std::string format_with(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

std::string_view trim(std::string_view text) {
  if (text.empty() || (is_graphic(text.front()) && is_graphic(text.back()))) {
    return text;
  }
  std::size_t first = text.size();
  std::size_t end = text.size();
  for (std::size_t at = 0; at < text.size();) {
    const Decoded next = decode_front(text.substr(at));
    if (!is_blank(next)) {
      first = std::min(first, at);
      end = at + next.length;
    }
    at += next.length;
  }
  return text.substr(first, end - first);
}

std::string fold(std::string_view text) {
  const auto is_folded = [](char c) { return c == ' ' || (is_graphic(c) && (c < 'A' || c > 'Z')); };
  if (std::ranges::all_of(text, is_folded) && text.find("  ") == std::string_view::npos) {
    return std::string{trim(text)};
  }
  std::string folded;
  for (const char32_t character : decode(trim(text))) {
    if (!text::is_blank(character)) {
      folded += encode(uc_tolower(ascii_form(character)));
    } else if (!folded.ends_with(' ')) {
      folded += ' ';
    }
  }
  return folded;
}

Split split_word(std::string_view text) {
  text = trim(text);
  std::size_t end = 0;
  while (end < text.size() && is_graphic(text[end])) {
    ++end;
  }
  if (end < text.size() && text[end] == ' ') {
    return {text.substr(0, end), trim(text.substr(end + 1))};
  }
  while (end < text.size()) {
    const Decoded next = decode_front(text.substr(end));
    if (is_blank(next)) {
      break;
    }
    end += next.length;
  }
  return {text.substr(0, end), trim(text.substr(end))};
}

std::vector<std::string> split_list(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::vector<std::string> words;
  for (Split split = split_word(text); !split.word.empty(); split = split_word(split.rest)) {
    words.emplace_back(split.word);
  }
  return words;
}

std::string join(const std::vector<std::string>& parts, std::string_view joint,
                 std::string_view last_joint) {
  std::string all;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) {
      all += &part == &parts.back() && !last_joint.empty() ? last_joint : joint;
    }
    all += part;
  }
  return all;
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Decoded next = decode_front(text);
    const std::string_view bytes = text.substr(0, next.length);
    if (next.character && !is_control(*next.character) && !is_direction_override(*next.character)) {
      shown += bytes;
    } else {
      for (const char byte : bytes) {
        shown += format("\\x{:02x}", static_cast<unsigned char>(byte));
      }
    }
    text.remove_prefix(next.length);
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr int max_characters = 24;
  std::size_t end = 0;
  for (int count = 0; count < max_characters && end < text.size(); ++count) {
    end += decode_front(text.substr(end)).length;
  }
  return '"' + printable(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
  if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) {
    return std::string{text};
  }
  if (printable(text) != text) {
    return format("\"$(printf '{}')\"", as_printf_format(text));
  }
  std::string word = "'";
  for (const char character : text) {
    word += character == '\'' ? std::string{"'\\''"} : std::string{character};
  }
  return word + "'";
}

std::string as_sentence(std::string clause) {
  if (!clause.empty() && clause.front() >= 'a' && clause.front() <= 'z') {
    clause.front() = static_cast<char>(clause.front() - 'a' + 'A');
  }
  return clause.empty() ? clause : clause + ".";
}

}  // namespace ttt::text
