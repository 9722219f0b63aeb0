// The list of rooms, and the wait at a room's door.

#include "view/screen/screen.hpp"

namespace ttt::view {

Screen screen_of(const nav::Rooms& rooms, const Context& context) {
  Menu menu{.title = "Play another login",
            .items = {{"Host a room", "Someone on this machine joins it"}},
            .message = rooms.open && rooms.open->empty() ? "No room is open to you yet." : ""};
  for (const RoomChoice& room : rooms.open.value_or(std::vector<RoomChoice>{})) {
    menu.selected = room.address == rooms.selected ? menu.items.size() : menu.selected;
    menu.items.push_back({room.address, room.description, true});
  }
  return menu_screen(
      std::move(menu),
      "One of you hosts a room. The other logs in to this machine, and finds it in this list.",
      {{"Enter", "open", 0, "Host a room, or enter the chosen one."}}, context);
}

Screen screen_of(const nav::Opening& opening, const Context& /*context*/) {
  if (opening.is_question) {
    return notice_screen(
        {"Taking over", "The match can move to this screen, and the other one then closes."},
        opening.notice + " (y/n)",
        {{"y", "take over", 0, "Go on with the match here.", nav::Intent::Yes},
         {"n", "leave it", 0, "Leave the match where it is.", nav::Intent::No},
         {"Enter", "", 0, "The same as n.", nav::Intent::No}});
  }
  const std::string calling =
      opening.takes_over ? "Taking over..."
                         : "Calling the room " + text::printable(opening.asked.plan.room) + "...";
  return notice_screen({"Calling a room", "Its host has a few seconds to answer."},
                       opening.notice.empty() ? calling : opening.notice);
}

}  // namespace ttt::view
