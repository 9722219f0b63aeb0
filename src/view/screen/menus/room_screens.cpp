// The list of rooms, the wait at a room's door, and the list of who is inside.

#include "screen/match/match.hpp"
#include "screen/screen.hpp"
#include "ttt/view/wording/places.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {

Screen screen_of(const nav::Rooms& rooms, const Context& context) {
  Menu menu{.title = "Play a friend",
            .items = {{"On this machine", "Host a room for another login"},
                      {"On another machine", "They need nothing but ssh"}},
            .selected = rooms.by_ssh ? 1U : 0U,
            .message = rooms.open && rooms.open->empty() ? "No room is open to you yet." : ""};
  const std::string help =
      "A friend on another machine gets one line from you, to paste into a terminal. A login on "
      "this machine finds your room in this list.";
  for (const RoomChoice& room : rooms.open.value_or(std::vector<RoomChoice>{})) {
    menu.selected = room.address == rooms.selected ? menu.items.size() : menu.selected;
    menu.items.push_back({room.address, room.description, true});
  }
  return menu_screen(std::move(menu), help,
                     {{"Enter", "open", 0, "Host a room, or enter the chosen one."}}, context);
}

Screen screen_of(const nav::Opening& opening, const Context& context) {
  if (opening.to_give_up) {
    return notice_screen(
        {"Making room", "No match is ever deleted unless you say so."},
        quota_question(*opening.to_give_up) + " (y/n)",
        {{"y", "delete", 0, "Delete that match, and start the new one.", Intent::Yes},
         {"n", "keep", 0, "Keep it, and go back.", Intent::No}});
  }
  if (opening.question == Notice::Question::Continue) {
    return notice_screen({"An unfinished match",
                          "If you start afresh, it stays under Past games, and the lines that you "
                          "sent for it no longer work."},
                         opening.notice + " (y/n)",
                         {{"y", "continue", 0, "Go on with that match.", Intent::Yes},
                          {"n", "start afresh", 0, "Start a new match in the room.", Intent::No},
                          {"Enter", "", 0, "The same as y.", Intent::Yes}});
  }
  if (opening.question == Notice::Question::TakeOver) {
    return notice_screen(
        {"Taking over", "The match can move to this screen, and the other one then closes."},
        opening.notice + " (y/n)",
        {{"y", "take over", 0, "Go on with the match here.", Intent::Yes},
         {"n", "leave it", 0, "Leave the match where it is.", Intent::No},
         {"Enter", "", 0, "The same as n.", Intent::No}});
  }
  const std::string room = context.navigation.settings.preferences.is_confined
                               ? ""
                               : " " + text::printable(opening.asked.request.room);
  const std::string calling =
      opening.takes_over ? "Taking over..." : text::format("Calling the room{}...", room);
  return notice_screen({"Calling a room", "Its host has a few seconds to answer."},
                       opening.notice.empty() ? calling : opening.notice);
}

Screen people_screen(const nav::Playing& playing, const Context& context) {
  const State& state = playing.state;
  const RoomState& room = state.room.value();
  Menu menu{.title = "Who is here",
            .items = {{"The seat", "is free", true}},
            .selected = playing.person.value()};
  if (has_both_players(state.match)) {
    menu.items = {{player(state.match, guest_mark), presence_clause(room), true}};
  }
  for (const Watcher& watcher : room.watcher_names) {
    menu.items.push_back({watcher.name, "is watching", true});
  }
  Controls controls{menu.selected == 0
                        ? Control{"Enter", "free the seat", 0,
                                  "Take the guest out, and start a new match for someone else."}
                        : Control{"Enter", "send away", 0, "Take that watcher out of the room."}};
  if (room.invitation) {
    menu.message = context.match.message.text == copied_note
                       ? copied_note
                       : others_watch_with + unbroken(room.invitation->watch_command);
    controls.push_back({"w", "copy", 1, "Copy the line that others watch with."});
  }
  Screen screen = menu_screen(std::move(menu),
                              "Watchers can neither play nor talk, and do not see what you say.",
                              controls, context);
  screen.press = [&ui = context.match, &room, in_menu = screen.press](const Key& key, Size window) {
    const bool copies = key.is(U'w') && room.invitation;
    ui.to_copy = copies ? room.invitation->watch_command : "";
    ui.message = {copies ? copied_note : ""};
    return copies ? std::nullopt : in_menu(key, window);
  };
  return screen;
}

}  // namespace ttt::view
