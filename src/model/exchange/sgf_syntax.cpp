#include "exchange/sgf_syntax.hpp"

#include <algorithm>

#include "ttt/model/exchange/written_game.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::sgf {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// Files come with text round their trees, such as the head of a mail.
std::size_t next_tree(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find('(', from); at != none; at = text.find('(', at + 1)) {
    const std::size_t first = text.find_first_not_of(" \t\r\n", at + 1);
    if (first != none && text[first] == ';') {
      return at;
    }
  }
  return none;
}

std::string line_at(std::string_view text, std::size_t at) {
  return text::format("line {}: ", std::ranges::count(text.substr(0, at), '\n') + 1);
}

/// From after an opening square bracket, to its closing one. Empty if there is none. A backslash
/// takes the next character as it is, except that with a line break it only wraps a long line. In a
/// character set that is not known, it may be the second byte of a letter instead.
std::optional<std::string> take_value(std::string_view text, std::size_t& at, bool is_decoded) {
  std::string value;
  for (; at < text.size() && text[at] != ']'; ++at) {
    const bool may_end_letter = !is_decoded && static_cast<unsigned char>(text[at - 1]) >= 0x80;
    const bool is_escaped = text[at] == '\\' && at + 1 < text.size() && !may_end_letter;
    at += is_escaped ? 1U : 0U;
    if (!is_escaped || text[at] != '\n') {
      value += text[at];
    }
  }
  return at < text.size() ? std::optional{value} : std::nullopt;
}

/// A name is its capitals and digits alone, since old files write B as "Black".
std::string name_in(std::string_view before_value) {
  std::string name;
  for (const char sign : before_value) {
    if ((sign >= 'A' && sign <= 'Z') || (sign >= '0' && sign <= '9')) {
      name += sign;
    } else if (sign == ']' || static_cast<unsigned char>(sign) >= 0x80) {
      name.clear();  // That was the rest of a value, which a letter's second byte has closed early.
    }
  }
  return name;
}

/// From the tree's opening bracket to its closing one.
Result<Branch, std::string> take_tree(std::string_view text, std::size_t& at, bool is_decoded) {
  std::vector<Branch> open;
  std::ptrdiff_t node = 0;  // Where the latest node's properties start.
  std::string name;
  for (std::size_t sign = 0; (sign = text.find_first_of("();[", at)) != none; ++at) {
    const std::string own_name = name_in(text.substr(at, sign - at));
    at = sign;
    if (text[sign] == '[') {
      name = own_name.empty() ? name : own_name.substr(0, 3);
      const auto value = take_value(text, ++at, is_decoded);
      if (!value) {
        return line_at(text, sign) + "a [ is never closed";
      }
      std::vector<Property>& properties = open.back().properties;
      properties.push_back({name, *value});
      if (is_move(properties.back()) && !is_move(properties.at(static_cast<std::size_t>(node)))) {
        std::rotate(properties.begin() + node, properties.end() - 1, properties.end());
      }
      continue;
    }
    if (text[sign] == ')') {
      Branch closed = std::move(open.back());
      open.pop_back();
      if (open.empty()) {
        return closed;
      }
      open.back().branches.push_back(std::move(closed));
    } else if (text[sign] == '(') {
      open.emplace_back();
    }
    if (std::ssize(open) > max_sgf_nesting) {
      return text::format("{}the brackets are nested more than {} deep", line_at(text, sign),
                          max_sgf_nesting);
    }
    node = std::ssize(open.back().properties);
  }
  return std::string{"it ends before its last ( is closed"};
}

}  // namespace

Result<Branch, std::string> read_tree(std::string_view text, int number) {
  const bool is_decoded = text::is_utf8(text);
  std::size_t at = 0;
  for (int trees = 0;; ++trees) {
    if ((at = next_tree(text, at)) == none) {
      return text::format("there is no game {}; it holds {}", number, trees);
    }
    if (auto tree = take_tree(text, at, is_decoded); !tree || trees + 1 == number) {
      return tree;
    }
  }
}

std::string written(std::string_view name, std::string_view value) {
  std::string text = std::string{name} + '[';
  for (const char sign : value) {
    text += sign == ']' || sign == '\\' ? std::string{'\\', sign} : std::string{sign};
  }
  return text + ']';
}

}  // namespace ttt::sgf

namespace ttt {

bool is_sgf(std::string_view text) { return sgf::next_tree(text, 0) != sgf::none; }

std::optional<std::string> sgf_charset(std::string_view bytes) {
  constexpr std::string_view property = "CA[";
  constexpr std::size_t longer_than_any = 40;
  const std::size_t start = bytes.find(property);
  if (!is_sgf(bytes) || start == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string_view value = bytes.substr(start + property.size(), longer_than_any);
  const std::string name = text::fold(value.substr(0, value.find(']')));
  // Windows programs declare the standard sets, and write their own larger versions of them. Strict
  // Shift JIS would also turn the backslash into a yen sign.
  for (const auto& [declared, written] : {std::pair{"shift_jis", "CP932"},
                                          {"shift-jis", "CP932"},
                                          {"sjis", "CP932"},
                                          {"gb2312", "GB18030"},
                                          {"euc-kr", "CP949"}}) {
    if (name == declared) {
      return written;
    }
  }
  return name;
}

}  // namespace ttt
