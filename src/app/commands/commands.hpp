#pragma once

// What each command does. They throw, with the cause, if they cannot.

#include "cli/command_line.hpp"
#include "loop/console.hpp"
#include "ttt/club/client.hpp"
#include "ttt/controller/navigation/navigation.hpp"

namespace ttt::app {

/// Runs everything from the home screen to the parting words.
void play(CommandLine command);

/// Runs the loop until the player leaves, and prints the parting words.
void run_loop(Console& console, nav::Transition first, std::optional<club::Client> club);

/// Plays five in a row for a Gomocup manager, on standard input and output.
void speak_gomocup();

/// Lets the members of the account's club in by SSH.
void serve(const CommandLine& command);

/// Does what `ttt club` is asked to.
void organise(const CommandLine& command);

void print_rooms();
void print_history();
void print_analysis(const CommandLine& command, const Imported& game);

/// Prints the review of the game, or the analysis of a position with no moves.
void print_study(const CommandLine& command);

/// The record that `ttt replay` opens, after a check that it has the round that is asked for.
[[nodiscard]] Path file_to_replay(const CommandLine& command);

/// Prints every round of the record, unless the command names one.
void print_replay(const CommandLine& command);
/// The game on the command line, or else the round of the record that it names.
[[nodiscard]] Imported game_given(const CommandLine& command);
void print_export(const CommandLine& command);

}  // namespace ttt::app
