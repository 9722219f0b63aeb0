#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <exception>
#include <span>
#include <stdexcept>
#include <tuple>

#include "commands/commands.hpp"
#include "loop/signals.hpp"
#include "ttt/os/deep_thread.hpp"
#include "ttt/os/locale.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/output.hpp"

namespace ttt::app {
namespace {

enum class ExitCode { Success = 0, CannotGoOn = 1, WrongUsage = 2 };

ExitCode report(ExitCode code, const std::string& cause) {
  std::ignore = os::write_all(STDERR_FILENO,
                              text::format("ttt: {}\n", os::to_locale(text::printable(cause))));
  return code;
}

/// Otherwise a record or a socket could get the number of a closed stream, and its output.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) {
      std::ignore = open("/dev/null", O_RDWR);
    }
  }
}

/// macOS answers a poll of /dev/tty at once, with an error. The read that followed would block, and
/// with it the computer's moves and a friend's.
void refuse_input_that_cannot_be_polled() {
  pollfd status{STDIN_FILENO, POLLIN, 0};
  struct stat input {};
  struct stat alias {};
  if (poll(&status, 1, 0) > 0 && (status.revents & POLLNVAL) != 0 &&
      fstat(STDIN_FILENO, &input) == 0 && stat("/dev/tty", &alias) == 0 &&
      input.st_rdev == alias.st_rdev) {
    throw std::runtime_error{
        "this system cannot wait on /dev/tty; give the terminal by its own name, which `tty` "
        "prints"};
  }
}

void perform(const CommandLine& command) {
  if (command.task == Task::Analyze) {
    os::on_deep_stack([&] { print_analysis(command, command.game.value()); });
  } else if (command.task == Task::History) {
    print_history();
  } else if (command.task == Task::ListRooms) {
    print_rooms();
  } else if (command.task == Task::Serve) {
    serve(command);
  } else if (command.task >= Task::Club) {
    organise(command);
  } else {
    refuse_input_that_cannot_be_polled();
    command.task == Task::Engine ? os::on_deep_stack(speak_gomocup) : play(command);
  }
}

/// Gomocup managers run a program named pbrain-something, and give it no arguments.
std::vector<std::string> arguments_in(std::span<char*> words) {
  if (words.empty()) {
    return {};
  }
  std::vector<std::string> arguments{words.begin() + 1, words.end()};
  const std::string_view path = words.front();
  if (path.substr(path.rfind('/') + 1).starts_with("pbrain-")) {
    arguments.insert(arguments.begin(), "engine");
  }
  return arguments;
}

ExitCode run(std::span<char*> words) {
  fill_closed_streams();
  turn_write_signals_into_errors();
  try {
    const auto arguments = parse_arguments(arguments_in(words));
    const auto command = arguments ? read_command_line(*arguments) : arguments.error();
    if (!command) {
      return report(ExitCode::WrongUsage, command.error());
    }
    command->task == Task::Print ? view::print(arguments->operand.value()) : perform(*command);
  } catch (const std::bad_alloc&) {
    return report(ExitCode::CannotGoOn,
                  "the game has run out of the memory or threads that it is allowed");
  } catch (const std::exception& error) {
    raise_fatal_signal();
    return report(ExitCode::CannotGoOn, error.what());
  }
  raise_fatal_signal();
  return ExitCode::Success;
}

}  // namespace
}  // namespace ttt::app

int main(int argc, char** argv) {
  return static_cast<int>(ttt::app::run({argv, static_cast<std::size_t>(argc)}));
}
