#pragma once

// What tasks.hpp does not have of the commands.

#include "ttt/app/options.hpp"
#include "ttt/text/line_splitter.hpp"

namespace ttt::app {

/// Waits for the next line of standard input. Empty at its end.
std::optional<text::Line> read_line(text::LineSplitter& lines);

/// Plays five in a row for a Gomocup manager, on standard input and output.
void speak_gomocup();

/// Lets visitors in by SSH.
[[noreturn]] void serve(const Options& options);

void print_history();

/// The file that `ttt replay` opens. Throws, with the cause, if it lacks that round or there is
/// none.
[[nodiscard]] std::filesystem::path file_to_replay(const Options& options);

/// Every round of the options' file, unless they name one.
void print_replay(const Options& options);

/// What `ttt analyze` is to judge: the diagram, or else the options' moves.
Result<Board, std::string> read_position(const Options& options,
                                         const std::optional<std::string>& diagram);

}  // namespace ttt::app
