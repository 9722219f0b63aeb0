#pragma once

#include <sys/types.h>

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "ttt/os/file_descriptor.hpp"

namespace ttt::os {

/// The folder that holds the running program, with links followed.
[[nodiscard]] std::filesystem::path program_folder();

/// Two connected sockets, which block and are not inherited. Throws if it cannot make them.
[[nodiscard]] std::array<FileDescriptor, 2> socket_pair();

struct Program {
  std::vector<std::string> words;      ///< The first is the program's path.
  std::vector<std::string> variables;  ///< Each is "NAME=value". The program inherits no others.
};

/// Starts a program in a session of its own, with `output` as its standard output and error. If
/// that is a terminal, it becomes the session's. The program inherits no other descriptor and no
/// ignored signal. Throws if there is no process to be had.
pid_t spawn(Program program, const FileDescriptor& input, const FileDescriptor& output);

/// Waits for a child to end. As in a shell, a signal counts as 128 and its number.
int exit_code_of(pid_t child);

}  // namespace ttt::os
