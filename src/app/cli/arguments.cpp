// The only file that includes CLI11, which is slow to compile.

#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

struct CommandSpec {
  Task task;
  const char* name;
  std::string_view operand;  ///< In brackets if it may be left out.
  const char* help;
};

constexpr std::array<CommandSpec, 12> commands{{
    {Task::Resume, "resume", "[FILE]", "Continue FILE, or the latest unfinished match"},
    {Task::Puzzle, "puzzle", "", "Solve the puzzle of the day, and then practise"},
    {Task::Host, "host", "ROOM", "Open a match for a friend; you are X"},
    {Task::Join, "join", "[[USER/]ROOM]", "Take the O seat, or with no room list the rooms"},
    {Task::Watch, "watch", "[USER/]ROOM", "Follow a match without a seat"},
    {Task::History, "history", "", "List the saved matches, with totals"},
    {Task::Replay, "replay", "[FILE]", "Show the rounds of FILE, or of the latest match"},
    {Task::Study, "study", "[FILE|POSITION]",
     "Go through a game, and try other moves (- reads it)"},
    {Task::Analyze, "analyze", "POSITION", "Judge a position, such as XO./.X./... (- reads it)"},
    {Task::Serve, "serve", "", "Open a club to many people by SSH, until it is stopped"},
    {Task::Club, "club", "[COMMAND]", "Run that club from any shell"},
    {Task::Engine, "engine", "", "Play five in a row for a program (Gomocup protocol)"},
}};

constexpr std::string_view help_opening = R"(Tic-tac-toe for the terminal.

  ttt                               the home screen, which leads to everything
  ttt --p1 Alice --p2 Bob           two people at one keyboard
  ttt --computer o --level hard     you against the computer
  ttt --game ultimate --computer o  nine boards in one
  ttt host lunch --ssh              a friend on another machine joins by ssh

Type a cell and press Enter, or use the arrows, or click. ? gives help, q quits.

Usage: ttt [COMMAND] [OPTIONS]
)";

constexpr std::string_view club_help = R"(
Commands after `ttt club`:
  who                   List the members who are connected
  standings             Print the latest tournament's, or else those of all matches
  tournament MINUTES    Start one; it takes the options for a board, and --clock
  end                   End the tournament early
  remove NAME           Disconnect a member, and bar the name
  allow NAME            Let that name in again
  reset NAME            Print a new PIN for a member
)";

std::vector<Flag> all_flags() {
  std::vector<Flag> flags;
  std::ranges::transform(all_settings(), std::back_inserter(flags), &Setting::flag);
  std::ranges::transform(command_options(), std::back_inserter(flags), &CommandOption::flag);
  std::erase_if(flags, [](const Flag& flag) { return flag.name.empty(); });
  return flags;
}

std::string help_line(std::string_view name, std::string_view operand, std::string_view help) {
  std::string line = text::format("  {} {}", name, operand);
  line.resize(24, ' ');
  return line + std::string{help} + "\n";
}

std::string help_text() {
  std::string text = std::string{help_opening} + "\nCommands:\n";
  for (const CommandSpec& spec : commands) {
    text += help_line(spec.name, spec.operand, spec.help);
  }
  text += club_help;
  for (const std::string group : {"Players", "Rules", "Display", "Saving", "Rooms"}) {
    text += "\n" + group + ":\n";
    for (const Flag& flag : all_flags()) {
      if (flag.group == group) {
        text += help_line(flag.name, flag.value, flag.help.empty() ? game_words() : flag.help);
      }
    }
  }
  return text::format("{}\nAbout:\n{}{}\nThe manual has the rules and the keys: man ttt\n", text,
                      help_line("-h, --help", "", "Show this help"),
                      help_line("--version", "", "Show the version"));
}

void describe(CLI::App& app) {
  app.allow_extras();
  app.require_subcommand(0, 1);
  app.set_help_flag();
  for (const Flag& flag : all_flags()) {
    const std::string name{flag.name};
    CLI::Option* option = flag.value.empty() ? app.add_flag(name) : app.add_option(name);
    option->type_name(std::string{flag.value})->take_all();
  }
  app.add_flag("-h,--help");
  app.add_flag("--version");
  for (const CommandSpec& spec : commands) {
    CLI::Option* operand = app.add_subcommand(spec.name)->fallthrough()->add_option("operand");
    if (spec.task == Task::Club) {
      operand->expected(0, -1)->allow_extra_args();
    }
  }
}

/// Returns the cause if the option cannot be taken as given.
std::optional<std::string> collect(const CLI::App& app, const Flag& flag,
                                   const std::string& command, Arguments& arguments) {
  const std::string name{flag.name};
  const std::vector<std::string>& values = app.get_option(name)->results();
  if (!values.empty() && !flag.tasks.has(arguments.task)) {
    return text::format("{} does not go with `{}`; see `man ttt`", name, command);
  }
  for (const std::string& value : values) {
    // CLI11 would take the next option as this one's value.
    if (value.starts_with('-') &&
        app.get_option_no_throw(value.substr(0, value.find('='))) != nullptr) {
      return text::format("{} needs a value, but {} is an option; give it one", name,
                          text::quote(value));
    }
    if (flag.value.empty() && value != "true") {
      return name + " takes no value; give it alone, or leave it out";
    }
    arguments.options[name].push_back(value);
  }
  return std::nullopt;
}

/// A name may be several words, with or without quotes round them.
Arguments club_arguments(const std::vector<std::string>& words) {
  const std::string first = text::fold(words.front());
  const Task task = first == "standings" ? Task::Standings : Task::Club;
  return {first == "tournament" ? Task::Tournament : task, text::join(words, " ")};
}

/// CLI11 would take a position that starts with a free cell, such as -X-/---/---, for an option.
std::optional<std::string> take_dashed_position(std::vector<std::string>& words) {
  if (words.empty() || (words.front() != "analyze" && words.front() != "study")) {
    return std::nullopt;
  }
  const auto position = std::find_if(words.begin(), words.end(), [](const std::string& word) {
    return word.starts_with('-') && word != "--" &&
           word.find_first_not_of("-._xXoO/|,; \n") == std::string::npos;
  });
  return position != words.end() ? std::optional{std::exchange(*position, "position")}
                                 : std::nullopt;
}

}  // namespace

Result<Arguments, std::string> parse_arguments(std::vector<std::string> words) {
  CLI::App app{"", "ttt"};
  describe(app);
  const auto dashed = take_dashed_position(words);
  try {
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    return text::printable(error.what()) + "; see `ttt --help`";
  }
  if (app.count("--help") > 0) {
    return Arguments{Task::Print, help_text()};
  }
  if (app.count("--version") > 0) {
    return Arguments{Task::Print, "ttt " TTT_VERSION "\n"};
  }
  Arguments arguments;
  std::string command = "ttt";
  std::optional<std::string> missing;
  std::vector<std::string> extras = app.remaining(true);
  for (const CommandSpec& spec : commands) {
    const CLI::App* given = app.get_subcommand(spec.name);
    if (!given->parsed()) {
      continue;
    }
    const std::vector<std::string>& operands = given->get_option("operand")->results();
    command += std::string{" "} + spec.name;
    arguments.task = spec.task;
    if (spec.task == Task::Club && !operands.empty()) {
      arguments = club_arguments(operands);
      command += " " + text::printable(operands.front());
    } else if (spec.operand.empty()) {
      extras.insert(extras.begin(), operands.begin(), operands.end());
    } else if (!operands.empty()) {
      arguments.operand = dashed && operands.front() == "position" ? *dashed : operands.front();
    } else if (!spec.operand.ends_with(']') &&
               (spec.task != Task::Analyze || app.count("--moves") == 0)) {
      missing = text::format("{} needs {}; see `ttt --help`", command, spec.operand);
    }
  }
  for (const Flag& flag : all_flags()) {
    if (auto cause = collect(app, flag, command, arguments)) {
      return *std::move(cause);
    }
  }

  std::erase(extras, "--");
  if (!extras.empty()) {
    return text::quote(extras.front()) + " is no option or command here; see `ttt --help`";
  }
  if (missing) {
    return *missing;
  }
  return arguments;
}

}  // namespace ttt::app
