// The list of rooms, and the wait at a room's door.

#include "view/screen/screen.hpp"

namespace ttt::view {

Screen screen_of(const nav::Rooms& rooms, const Context& context) {
  Menu menu{.title = "Play a friend",
            .items = {{"Host a room", "Another visitor joins it"}},
            .message = rooms.open && rooms.open->empty() ? "No room is open to you yet." : ""};
  std::string help = "One of you hosts a room, and the other finds it in this list.";
  if (nav::ways_to_host(context.navigation.options) > 1) {
    menu.items = {{"On this machine", "Host a room for another login"},
                  {"On another machine", "They need nothing but ssh"}};
    menu.selected = rooms.by_ssh ? 1 : 0;
    help =
        "A friend on another machine gets one line from you, to paste into a terminal. A login on "
        "this machine finds your room in this list.";
  }
  for (const RoomChoice& room : rooms.open.value_or(std::vector<RoomChoice>{})) {
    menu.selected = room.address == rooms.selected ? menu.items.size() : menu.selected;
    menu.items.push_back({room.address, room.description, true});
  }
  return menu_screen(std::move(menu), help,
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
