#include "model/games/games.hpp"
#include "view/screen/drawing/drawing.hpp"
#include "view/screen/screen.hpp"
#include "view/wording/places.hpp"

namespace ttt::view {
namespace {

std::string saved_detail(const nav::SavedMatch& saved) {
  return tally(with_fitted_names(saved.match, 10)) + ", " +
         unbroken(game_name(saved.match.terms.rules)) + ", " +
         (saved.room ? unbroken("room " + shorten(*saved.room, 10)) + ", " : "") +
         unbroken(age_text(std::chrono::system_clock::now() - saved.played));
}

std::string join_label(const RoomChoice& room) { return room.seat_free ? "Join" : "Rejoin"; }

MenuItem item_for(nav::Home::Row row, const nav::Home& home) {
  using enum nav::Home::Row;
  switch (row) {
    case Invitation: {
      const RoomChoice& room = home.invitation.value();
      return {join_label(room) + " " + shorten(room.host, 12),
              "In the room " + shorten(room.address, 24)};
    }
    case Continue:
      return {"Continue", saved_detail(home.saved.value()), true};
    case TwoPlayers:
      return {"Two players", "Take turns at this keyboard"};
    case Computer:
      return {"Play the computer", "From gentle to unbeatable"};
    case Rooms:
      return {"Play a friend", "Each at a screen of their own"};
    case Puzzles:
      return {"Puzzles", "A new one every day, and more"};
    case PastGames:
      break;
  }
  return {"Past games", "Study them, and see the totals"};
}

}  // namespace

Screen screen_of(const nav::Home& home, const Context& context) {
  Menu menu{.title = game_title().front().text, .late_items = 0};
  for (const nav::Home::Row row : rows_of(home)) {
    menu.selected = row == home.selected ? menu.items.size() : menu.selected;
    menu.items.push_back(item_for(row, home));
    menu.late_items = row < nav::Home::Row::TwoPlayers ? menu.items.size() : menu.late_items;
  }
  if (const auto& left = context.navigation.left) {
    menu.message = ending_lines(*left) + unsaved_line(*left);
  }
  std::vector<Control> controls{{"Enter", "open", 0, "Open the chosen row."}};
  if (home.invitation) {
    controls.push_back({"j", text::fold(join_label(*home.invitation)), 0,
                        "Take the seat that waits for you.", nav::Intent::Join});
  }
  return menu_screen(std::move(menu),
                     "To play at this keyboard, open Two players and type your names.",
                     std::move(controls), context);
}

}  // namespace ttt::view
