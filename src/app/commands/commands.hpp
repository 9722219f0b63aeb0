#pragma once

// What tasks.hpp does not have of the commands.

#include "ttt/app/options.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::app {

/// Waits for the next line. Empty at the end.
std::optional<text::Line> read_line(text::LineSplitter& lines, int descriptor);

/// Plays five in a row for a Gomocup manager, on standard input and output.
void speak_gomocup();

/// Lets visitors in by SSH.
[[noreturn]] void serve(const Options& options);

void print_history();

/// The file that `ttt replay` opens. Throws, with the cause, if it lacks that round or there is
/// none.
[[nodiscard]] std::filesystem::path file_to_replay(const Options& options);

/// One round of the options' file, in their format.
void print_export(const Options& options);

/// Every round of the options' file, unless they name one.
void print_replay(const Options& options);

/// In line mode: the review of the options' game, or the analysis of a position with no moves.
void print_study(const Options& options);

}  // namespace ttt::app
