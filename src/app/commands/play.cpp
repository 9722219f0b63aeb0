#include <csignal>

#include "app/commands/commands.hpp"
#include "app/loop/loop.hpp"
#include "app/room/room.hpp"
#include "ttt/app/tasks.hpp"
#include "view/wording/places.hpp"

namespace ttt::app {

void play(Options options) {
  if (options.task == Task::Play && options.file) {
    record::check_save_path(*options.file);  // Before anyone takes the trouble to type a name.
  } else if (options.task == Task::Replay || (options.task == Task::Study && options.file)) {
    options.file = file_to_replay(options);
  }
  if (!options.export_format.empty()) {
    print_export(options);
    return;
  }
  std::optional<Console> held{std::in_place, options};
  if ((options.task == Task::Replay || options.task == Task::Study) && !held->is_full_screen()) {
    held.reset();  // It would keep Ctrl-C from ending a long search.
    options.task == Task::Study ? print_study(options) : print_replay(options);
    return;
  }
  Console& console = *held;
  Loop loop{console};
  try {
    loop.begin(nav::start(options, console.is_full_screen()));
    while (!loop.exit()) {
      if (!loop.step()) {
        loop.sleep();
      }
    }
  } catch (const Interrupted&) {
    if (fatal_signal() != SIGINT) {  // Ctrl-C is a way to quit, and gets the same parting words.
      throw;
    }
    loop.send(nav::Intent::Interrupt);
  }
  view::Frontend& frontend = console.dialog();
  const nav::Navigation& navigation = loop.navigation();
  navigation.stack.empty() && navigation.left ? frontend.close(navigation.left->state)
                                              : frontend.suspend();
  view::print(view::parting_lines(navigation));
}

void print_rooms() {
  const std::vector<view::RoomChoice> rooms = room_choices(room::open_rooms(), std::nullopt);
  std::string text = rooms.empty() ? "No room is open to you. Open one with: ttt host ROOM\n" : "";
  for (const view::RoomChoice& room : rooms) {
    text += room.address + "  " + room.description + "\n";
  }
  view::print(text);
}

}  // namespace ttt::app
