#include "screen/menus/game_shelf.hpp"
#include "screen/screen.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::view {
namespace {

std::string saved_detail(const SavedMatch& saved) {
  return text::format("{}, {}, {}{}", tally(with_fitted_names(saved.match, 10)),
                      unbroken(game_name(saved.match.terms.rules)),
                      saved.room ? unbroken("room " + shorten(*saved.room, 10)) + ", " : "",
                      unbroken(age_text(std::chrono::system_clock::now() - saved.played)));
}

std::string join_label(const RoomChoice& room) { return room.seat_free ? "Join" : "Rejoin"; }

MenuItem daily_item(const nav::Navigation& navigation) {
  const int days = days_in_a_row(navigation.progress, navigation.today);
  const bool is_solved = result_on(navigation.progress, navigation.today).solved;
  const std::string run = std::to_string(days) + (days == 1 ? " day in a row" : " days in a row");
  return {
      .label = "Puzzle of the day",
      .detail = is_solved ? "Solved" : "Today: " + game_name(daily_kind(navigation.today).rules),
      .note = days > 0 ? run : "",
      .is_ticked = is_solved};
}

/// Empty for a key that chooses no game.
Pressed press_on_shelf(const Rules& chosen, const Key& key, Size window) {
  if (key.kind == Kind::Left || key.kind == Kind::Right) {
    return ChooseGame{game_beside(chosen, key.kind == Kind::Right ? 1 : -1)};
  }
  Canvas canvas{window};
  paint_game_shelf(canvas, chosen);
  const auto hit = key.kind == Kind::Click ? canvas.button_at(key.point) : std::nullopt;
  return hit ? Pressed{ChooseGame{games_on_shelf().at(hit->option.value()).rules}} : std::nullopt;
}

MenuItem item_for(nav::Home::Row row, const nav::Home& home, const nav::Navigation& navigation) {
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
    case Daily:
      return daily_item(navigation);
    case Practice:
      return {"Practice", "Puzzles, from a win in one"};
    case PastGames:
      break;
  }
  return {"Past games", "Study them, and see your ladder"};
}

}  // namespace

Screen screen_of(const nav::Home& home, const Context& context) {
  const Rules game = game_in_hand(context.navigation);
  Menu menu{.title = game_title().front().text,
            .late_items = 0,
            .narrow_width = 39,
            .paint_head = [game](Canvas& canvas) { return paint_game_shelf(canvas, game); }};
  for (const nav::Home::Row row : rows_of(home)) {
    menu.selected = row == home.selected ? menu.items.size() : menu.selected;
    menu.items.push_back(item_for(row, home, context.navigation));
    menu.late_items = row < nav::Home::Row::TwoPlayers ? menu.items.size() : menu.late_items;
  }
  if (const auto& left = context.navigation.left) {
    menu.message = ending_lines(*left) + unsaved_line(*left);
  }
  Controls controls{{"Left/Right", "game", 3, "Choose the game. A click on its name does too."},
                    {"Enter", "open", 0, "Open the chosen row."}};
  if (home.invitation) {
    controls.push_back({"j", text::fold(join_label(*home.invitation)), 0,
                        "Take the seat that waits for you.", Intent::Join});
  }
  Screen screen = menu_screen(std::move(menu),
                              "To play at this keyboard, open Two players and type your names.",
                              std::move(controls), context);
  screen.press = [game, in_menu = screen.press](const Key& key, Size window) {
    const Pressed choice = press_on_shelf(game, key, window);
    return choice ? choice : in_menu(key, window);
  };
  return screen;
}

}  // namespace ttt::view
