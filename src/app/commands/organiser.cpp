// `ttt serve` and `ttt club`.

#include <unistd.h>

#include "commands/commands.hpp"
#include "ttt/ssh/access.hpp"
#include "ttt/view/output.hpp"
#include "ttt/view/wording/club.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::app {
namespace {

/// Returns false, with nothing shown, unless there is a terminal that can hold the screen. A server
/// that was started in the background must not stop to wait for one.
bool show_desk(const CommandLine& command, const club::Hello& hello, const ClubView& club) {
  if (tcgetpgrp(STDIN_FILENO) != getpgrp()) {
    return false;
  }
  Console console{command};
  if (console.is_full_screen()) {
    run_loop(console, nav::start_in_club(command.settings, true, club), club::Client{hello});
  }
  return console.is_full_screen();
}

/// Gives the club's answer, and keeps the view up to date meanwhile.
ClubAnswer await_answer(club::Client& client, ClubView& club) {
  while (true) {
    const Event event = client.await_event();
    if (const auto* news = std::get_if<ClubUpdate>(&event)) {
      update(club, *news);
    } else if (const auto* answer = std::get_if<ClubAnswer>(&event)) {
      return *answer;
    }
  }
}

}  // namespace

// A signal ends the process, and the server with it.
void serve(const CommandLine& command) {
  const ssh::SshAccess access = ssh::open_club_to_ssh(command.settings.preferences);
  const SshInvitation invitation = invitation_of(access);
  const club::Hello hello{club::Role::Organiser, invitation.command};
  const std::string notes =
      view::other_addresses_line(invitation) + view::fingerprint_lines(invitation);
  if (show_desk(command, hello, {.is_organiser = true, .server_notes = notes})) {
    return;
  }
  club::Client client{hello};
  view::print(view::invitation_lines(invitation) +
              "Everyone who has that line can play here. Ctrl-C stops the server.\n");
  while (true) {
    client.await_event();  // It starts the club again if that dies.
  }
}

void organise(const CommandLine& command) {
  if (!command.order) {
    if (!show_desk(command, {club::Role::Organiser}, {.is_organiser = true})) {
      throw std::runtime_error{
          "`ttt club` by itself needs a terminal; `ttt --help` lists what may follow it"};
    }
    return;
  }
  club::Client client{club::Hello{club::Role::Command}};
  client.follow({.is_in_lobby = true});
  client.ask(*command.order);
  ClubView club;
  const ClubAnswer answer = await_answer(client, club);
  if (answer.kind != ClubAnswer::Kind::Done) {
    throw std::runtime_error{answer.text};
  }
  if (command.task == Task::Standings) {
    view::print(command.csv ? view::standings_csv(club) : view::standings_lines(club));
  } else {
    view::print(answer.text.empty() ? view::who_lines(club) : answer.text + "\n");
  }
}

}  // namespace ttt::app
