#include "ttt/model/name.hpp"

#include <algorithm>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt {

Result<Name, std::string> Name::parse(std::string_view typed) {
  using namespace std::string_literals;
  const std::string_view trimmed = text::trim(typed);
  if (!text::is_utf8(trimmed)) {
    return "a name must be valid UTF-8"s;
  }
  const std::u32string characters = text::decode(trimmed);
  if (std::ranges::any_of(characters, text::is_control)) {
    return "a name cannot hold control characters"s;
  }
  if (std::ranges::any_of(characters, text::is_direction_override)) {
    return "a name cannot hold text-direction overrides"s;
  }
  if (characters.empty()) {
    return "a name cannot be empty"s;
  }
  if (characters.size() > max_characters) {
    return text::format("a name cannot be longer than {} characters", max_characters);
  }
  return Name{std::string{trimmed}};
}

std::optional<Name> Name::salvage(std::string_view written) {
  std::u32string characters = text::decode(text::trim(written)).substr(0, max_characters);
  std::erase_if(characters, text::is_direction_override);
  std::ranges::replace_if(characters, text::is_control, U' ');
  const auto name = parse(text::encode(characters));
  return name ? std::optional{*name} : std::nullopt;
}

Name default_name(Mark mark) { return *Name::parse(mark == Mark::X ? "Player 1" : "Player 2"); }

}  // namespace ttt
