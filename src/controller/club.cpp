#include "ttt/controller/club.hpp"

#include <tuple>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt {

std::optional<Millis> parse_minutes(std::string_view typed) {
  const auto control = parse_time_control(typed);
  return control && typed.find('+') == std::string_view::npos ? std::optional{control->time}
                                                              : std::nullopt;
}

std::optional<std::string> pin_fault(std::string_view typed) {
  const std::size_t length = text::decode(typed).size();
  if (length < 4 || length > 64) {
    return "A PIN has 4 to 64 characters, of any kind.";
  }
  return std::nullopt;
}

void update(ClubView& club, const ClubUpdate& news) {
  for (const Member& member : news.members) {
    club.members.insert_or_assign(text::fold(member.name.text()), member);
  }
  club.agenda = news.agenda;
}

const Member* find_member(const ClubView& club, const Name& name) {
  const auto found = club.members.find(text::fold(name.text()));
  return found != club.members.end() ? &found->second : nullptr;
}

std::vector<Standing> standings_of(const ClubView& club, bool with_others) {
  const auto is_ranked = [](const Member& it) { return it.has_entered || it.tally != Tally{}; };
  // Members who tie stay in the order of their names.
  std::multimap<std::tuple<bool, int, bool>, const Member*> ordered;
  for (const auto& [key, it] : club.members) {
    if (with_others || is_ranked(it)) {
      ordered.insert({{!is_ranked(it), -it.tally.points(), !is_ranked(it) && !it.is_here()}, &it});
    }
  }
  std::vector<Standing> rows;
  for (const auto& [order, member] : ordered) {
    const bool is_tied =
        !rows.empty() && rows.back().member->tally.points() == member->tally.points();
    const int rank = is_tied ? rows.back().rank : static_cast<int>(rows.size()) + 1;
    rows.push_back({is_ranked(*member) ? rank : 0, member});
  }
  return rows;
}

}  // namespace ttt
