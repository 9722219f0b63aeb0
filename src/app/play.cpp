#include <csignal>
#include <stdexcept>

#include "ttt/app/session.hpp"
#include "ttt/app/tasks.hpp"
#include "ttt/room/users.hpp"
#include "ttt/room/visit.hpp"

namespace ttt::app {
namespace {

std::vector<view::RoomChoice> room_choices() {
  std::vector<view::RoomChoice> choices;
  for (const room::OpenRoom& room : room::open_rooms()) {
    choices.push_back({room.address, room.listing.host.text() + (room.listing.seat_free
                                                                     ? " is waiting for a player."
                                                                     : " has an opponent.")});
  }
  return choices;
}

view::Lobby lobby_for(const Options& options) {
  return {.shared_account = options.shared_account,
          .login_name = [] { return room::login_name(room::own_user()); },
          .saved_match =
              [](const std::optional<Name>& visitor) {
                const auto record = latest_unfinished(visitor).record;
                return record ? std::optional{record->match} : std::nullopt;
              },
          .rooms = room_choices};
}

std::optional<Setup> set_up(const Options& options, Console& console) {
  if (options.plan.resume) {
    return options.task == Task::Resume && options.file ? resume_file(*options.file)
                                                        : resume_latest(options, console);
  }
  if (options.plan.venue == view::Venue::Here) {
    return new_match(options, console.is_full_screen());
  }
  return options.plan.venue == view::Venue::Host ? host_room(options, console)
                                                 : enter_room(options, console);
}

/// Asks for what the options left open. A plan that fails brings the start screen back, since a
/// visitor to a shared account has no shell to try again from.
std::optional<Setup> ask_and_set_up(Options& options, Console& console) {
  view::Lobby lobby = lobby_for(options);
  while (auto plan = console.view().ask_plan(options.plan, lobby, console.waiter())) {
    options.plan = *std::move(plan);
    try {
      if (auto setup = set_up(options, console)) {
        return setup;
      }
      lobby.problem.clear();
    } catch (const view::TerminalGone&) {
      throw;
    } catch (const std::runtime_error& error) {
      if (!console.is_full_screen()) {
        throw;
      }
      lobby.problem = text::printable(error.what());
    }
  }
  return std::nullopt;
}

std::string parting_words(const Options& options, const std::optional<std::string>& way_back) {
  if (!way_back) {
    return "";
  }
  if (const auto visitor = visitor_of(options)) {
    return "To resume the match, connect again and give the name " + visitor->text() + ".\n";
  }
  const auto scheme = options.plan.scheme;
  return "To resume the match: " + *way_back + (scheme ? " --input " + scheme_words[*scheme] : "") +
         "\n";
}

}  // namespace

void play(Options options) {
  if (options.task == Task::Play && options.file) {
    record::check_save_path(*options.file);  // Before anyone takes the trouble to type a name.
  }
  Console console{options};
  const bool asks =
      options.task == Task::Play && (options.shared_account || lacks_name(options.plan, Mark::X) ||
                                     lacks_name(options.plan, Mark::O));
  auto setup = asks ? ask_and_set_up(options, console) : set_up(options, console);
  if (!setup) {
    return;
  }
  const Rules rules = setup->state.match.terms.rules;
  if (const auto misfit = scheme_misfit(options.plan.scheme, rules)) {
    setup->warnings.push_back(*misfit + ", as this match now does");
    options.plan.scheme.reset();
  }
  std::optional<Session> session{std::in_place, *std::move(setup), console};
  try {
    session->run(scheme_for(rules, options.plan.scheme));
  } catch (const Interrupted&) {
    if (fatal_signal() != SIGINT) {  // Ctrl-C is a way to quit, and gets the same parting words.
      throw;
    }
  }
  const State last = session->state();
  const std::string parting = parting_words(options, session->way_back());
  session.reset();  // Frees the room and the record before any write to a link that may be dead.
  console.view().close(last);
  view::print(parting);
}

void print_rooms() {
  const std::vector<view::RoomChoice> rooms = room_choices();
  std::string text = rooms.empty() ? "No room is open to you. Open one with: ttt host ROOM\n" : "";
  for (const view::RoomChoice& room : rooms) {
    text += room.address + "  " + room.description + "\n";
  }
  view::print(text);
}

}  // namespace ttt::app
