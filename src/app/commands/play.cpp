#include <csignal>

#include "commands/commands.hpp"
#include "loop/loop.hpp"
#include "room/room.hpp"
#include "ttt/view/wording/places.hpp"

namespace ttt::app {

namespace {

bool is_member(const CommandLine& command) {
  return command.task == Task::Play && command.settings.preferences.shared_account;
}

nav::Transition first_step(const CommandLine& command, bool full_screen) {
  if (command.task == Task::Puzzle) {
    return nav::start_puzzles(command.settings, full_screen);
  }
  if (command.task == Task::Replay || command.task == Task::Study) {
    return command.game ? nav::start_study(command.settings, *command.game)
                        : nav::start_replay(command.settings, command.round.value_or(1));
  }
  return is_member(command) ? nav::start_in_club(command.settings, full_screen, {})
                            : nav::start(command.settings, full_screen);
}

}  // namespace

void play(CommandLine command) {
  std::optional<Path>& file = command.settings.request.file;
  if (command.task == Task::Play && file) {
    record::check_save_path(*file);  // Before anyone takes the trouble to type a name.
  } else if (command.task == Task::Replay || (command.task == Task::Study && file)) {
    file = file_to_replay(command);
  }
  if (!command.export_format.empty()) {
    print_export(command);
    return;
  }
  std::optional<Console> held{std::in_place, command};
  if ((command.task == Task::Replay || command.task == Task::Study) && !held->is_full_screen()) {
    held.reset();  // It would keep Ctrl-C from ending a long search.
    command.task == Task::Study ? print_study(command) : print_replay(command);
    return;
  }
  command.settings.preferences.has_person = held->has_person();
  run_loop(*held, first_step(command, held->is_full_screen()),
           is_member(command) ? std::optional{club::Client{club::as_member()}} : std::nullopt);
}

void run_loop(Console& console, nav::Transition first, std::optional<club::Client> club) {
  Loop loop{console, std::move(club)};
  try {
    loop.begin(std::move(first));
    while (!loop.exit()) {
      if (!loop.step()) {
        loop.sleep();
      }
    }
  } catch (const Interrupted&) {
    if (fatal_signal() != SIGINT) {  // Ctrl-C is a way to quit, and gets the same parting words.
      throw;
    }
    loop.send(Intent::Interrupt);
  }
  view::Frontend& frontend = console.frontend();
  const nav::Navigation& navigation = loop.navigation();
  navigation.stack.empty() && navigation.left ? frontend.close(navigation.left->state)
                                              : frontend.suspend();
  view::print(view::parting_lines(navigation));
}

void print_rooms() {
  const std::vector<RoomChoice> rooms = room_choices(room::open_rooms());
  std::string text = rooms.empty() ? "No room is open to you. Open one with: ttt host ROOM\n" : "";
  for (const RoomChoice& room : rooms) {
    text += text::format("{}  {}\n", room.address, room.description);
  }
  view::print(text);
}

}  // namespace ttt::app
