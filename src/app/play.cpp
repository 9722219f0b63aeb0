#include "app/program.hpp"
#include "ttt/app/tasks.hpp"

namespace ttt::app {

void play(Options options) {
  if (options.task == Task::Play && options.file) {
    record::check_save_path(*options.file);  // Before anyone takes the trouble to type a name.
  }
  Program{std::move(options)}.run();
}

void print_rooms() {
  const std::vector<room::OpenRoom> rooms = room::open_rooms();
  std::string text = rooms.empty() ? "No room is open to you. Open one with: ttt host ROOM\n" : "";
  for (const room::OpenRoom& room : rooms) {
    text += room.address + "  " + choice_of(room).description + "\n";
  }
  view::print(text);
}

}  // namespace ttt::app
