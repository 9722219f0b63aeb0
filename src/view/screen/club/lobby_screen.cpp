// A member's home screen.

#include <algorithm>

#include "screen/screen.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/view/wording/club.hpp"

namespace ttt::view {
namespace {

using RowKind = nav::Lobby::Row::Kind;

std::string short_name(const std::string& name) { return shorten(name, 12); }

MenuItem member_item(const Member& member) {
  const std::string name = short_name(member.name.text());
  if (member.activity == Activity::Playing) {
    return {text::format("Watch {} v {}", name, short_name(member.opponent))};
  }
  return {"Challenge " + shorten(member.name.text(), 19),
          member.activity == Activity::InLobby ? "" : text::as_sentence(activity_clause(member))};
}

MenuItem lobby_item(const nav::Lobby::Row& row, const nav::Navigation& navigation) {
  const ClubView& club = navigation.club.value();
  const Agenda& agenda = club.agenda;
  switch (row.kind) {
    case RowKind::Challenge: {
      const auto it = std::ranges::find(agenda.challenges, row.key,
                                        [](const Challenge& one) { return one.other.text(); });
      return {short_name(row.key) + " challenges you", terms_clause(it->terms), true};
    }
    case RowKind::OwnChallenge:
      return {"Waiting for " + short_name(agenda.own_challenge.value().other.text()),
              "Enter takes the challenge back"};
    case RowKind::Tournament:
      return {has_entered(navigation) ? "Leave the tournament" : "Enter the tournament",
              tournament_clause(agenda.tournament.value()), true};
    case RowKind::Waiting: {
      const auto it = std::ranges::find(
          agenda.matches, MatchId{text::parse_number<int>(row.key).value()}, &WaitingMatch::id);
      return {"Continue with " + short_name(it->opponent.text()), game_name(it->terms.rules), false,
              it->is_own_turn ? "your turn" : "their turn"};
    }
    case RowKind::Alone:
      return {"Computer, puzzles, past games"};
    case RowKind::Standings:
      return {"Standings", agenda.tournament ? "Of the tournament" : "Of all matches"};
    case RowKind::Member:
      break;
  }
  return member_item(club.members.at(row.key));
}

/// What to do next, unless there is news to tell.
std::string lobby_advice(const nav::Navigation& navigation, bool has_company) {
  const Agenda& agenda = navigation.club.value().agenda;
  if (!agenda.challenges.empty()) {
    return challenge_line(agenda.challenges.back()) + " Accept it? (y/n)";
  }
  if (agenda.has_running_tournament()) {
    return has_entered(navigation) ? "Stay here. Your match starts as soon as someone is free."
                                   : "A tournament is running. Press e to enter it.";
  }
  return has_company ? "" : "Nobody else is here yet.";
}

}  // namespace

Screen screen_of(const nav::Lobby& lobby, const Context& context) {
  const nav::Navigation& navigation = context.navigation;
  const ClubView& club = navigation.club.value();
  const std::vector<nav::Lobby::Row> rows = lobby_rows(navigation);
  const std::string welcome =
      text::format("Welcome, {}.", navigation.settings.preferences.visitor.value().text());
  Menu menu{
      .title = "The lobby",
      .selected = static_cast<std::size_t>(std::ranges::find(rows, lobby.selected) - rows.begin()) %
                  rows.size(),
      .label_width = 34,
      .detail_width = 36,
      .narrow_width = 39,
      .paint_head = [welcome](Canvas& canvas) {
        const int y = canvas.size.height >= 20 ? 1 : 0;
        canvas.put_centred(y, {{shorten(welcome, canvas.size.width), bold}});
        return y;
      }};
  // Of a thousand rows, only those that can be in sight are worth wording for each frame.
  constexpr std::size_t reach = 200;
  menu.items.resize(rows.size());
  for (std::size_t row = menu.selected - std::min(menu.selected, reach);
       row < std::min(rows.size(), menu.selected + reach); ++row) {
    menu.items[row] = lobby_item(rows[row], navigation);
  }
  const std::string advice = lobby_advice(navigation, rows.back().kind == RowKind::Member);
  const bool is_asked = !club.agenda.challenges.empty();
  menu.message = is_asked || club.news.empty() ? advice : club.news;

  Controls controls{
      {"Enter", "open", 0, "Open the chosen row: challenge that member, or watch that match."}};
  if (is_asked) {
    const std::string& name = club.agenda.challenges.back().other.text();
    controls.push_back(
        {"y", "accept", 0, "Accept the latest challenge.", AskClub{AskClub::For::Accept, name}});
    controls.push_back({"n", "decline", 0, "Decline it.", AskClub{AskClub::For::Decline, name}});
  }
  if (club.agenda.has_running_tournament() && !has_entered(navigation)) {
    controls.push_back({"e", "enter", 1, "Enter the tournament.", AskClub{AskClub::For::Enter}});
  }
  return menu_screen(std::move(menu),
                     "Choose a member to challenge, or a match to watch. A match waits for its two "
                     "players, so you can leave one and go on with it another day.",
                     std::move(controls), context);
}

}  // namespace ttt::view
