#include "ttt/controller/settings/settings.hpp"

namespace ttt {

Name seat_name(const MatchRequest& request, Mark mark) {
  if (const auto& given = request.names[mark]) {
    return *given;
  }
  if (!request.computer[mark]) {
    return default_name(mark);
  }
  return *Name::parse(
      request.computer[other(mark)] ? (mark == Mark::X ? "Computer 1" : "Computer 2") : "Computer");
}

Scheme menu_scheme(const Rules& rules, std::optional<Scheme> wanted) {
  return !wanted && is_large(rules) ? Scheme::Letter : scheme_for(rules, wanted);
}

bool gives_rules(const MatchRequest& request) {
  return request.chosen.has(Field::Game) || request.chosen.has(Field::Size) ||
         request.chosen.has(Field::WinLength) || request.chosen.has(Field::Rule);
}

bool lacks_name(const MatchRequest& request, Mark mark) {
  return !request.names[mark] && !request.computer[mark];
}

std::optional<std::string> scheme_misfit(std::optional<Scheme> scheme, const Rules& rules) {
  if (!scheme || serves(*scheme, rules)) {
    return std::nullopt;
  }
  return text::format(
      "the {} scheme labels at most {} cells, and a {} board has {}; use --input letter or --input "
      "coordinates",
      scheme_words[*scheme], capacity(*scheme), to_string(rules.size()), rules.cell_count());
}

Settings for_next_match(const Settings& last) {
  const Preferences& kept = last.preferences;
  return {kept, {.scheme = kept.scheme, .own_name = kept.visitor}};
}

}  // namespace ttt
