// The only file that includes CLI11, which is slow to compile.

#include "ttt/app/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <utility>

#include "controller/settings/settings.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

struct CommandSpec {
  Task task;
  const char* name;
  std::string_view operand;  ///< In brackets if it may be left out.
  const char* help;
};

constexpr std::array<CommandSpec, 11> commands{{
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
    {Task::Serve, "serve", "", "Let many people in by SSH, until it is stopped"},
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

std::string help_line(std::string_view name, std::string_view operand, std::string_view help) {
  std::string line = "  " + std::string{name} + " " + std::string{operand};
  line.resize(24, ' ');
  return line + std::string{help} + "\n";
}

std::string help_text() {
  std::string text = std::string{help_opening} + "\nCommands:\n";
  for (const CommandSpec& spec : commands) {
    text += help_line(spec.name, spec.operand, spec.help);
  }
  for (const std::string group : {"Players", "Rules", "Display", "Saving", "Rooms"}) {
    text += "\n" + group + ":\n";
    for (const Setting& setting : settings()) {
      if (const Flag& flag = setting.flag; flag.group == group) {
        text += help_line(flag.name, flag.value, flag.help.empty() ? game_words() : flag.help);
      }
    }
  }
  return text + "\nAbout:\n" + help_line("-h, --help", "", "Show this help") +
         help_line("--version", "", "Show the version") +
         "\nThe manual has the rules and the keys: man ttt\n";
}

void describe(CLI::App& app) {
  app.allow_extras();
  app.require_subcommand(0, 1);
  app.set_help_flag();
  for (const Setting& setting : settings()) {
    if (const std::string name{setting.flag.name}; !name.empty()) {
      const std::string value{setting.flag.value};
      CLI::Option* option = value.empty() ? app.add_flag(name) : app.add_option(name);
      option->type_name(value)->take_all();
    }
  }
  app.add_flag("-h,--help");
  app.add_flag("--version");
  for (const CommandSpec& spec : commands) {
    app.add_subcommand(spec.name)->fallthrough()->add_option("operand");
  }
}

/// Returns the cause if the option cannot be taken as given.
std::optional<std::string> collect(const CLI::App& app, const Flag& flag,
                                   const std::string& command, Arguments& arguments) {
  const std::string name{flag.name};
  const std::vector<std::string>& values = app.get_option(name)->results();
  if (!values.empty() && !flag.tasks.has(arguments.task)) {
    return name + " does not go with `" + command + "`; see `man ttt`";
  }
  for (const std::string& value : values) {
    // CLI11 would take the next option as this one's value.
    if (value.starts_with('-') &&
        app.get_option_no_throw(value.substr(0, value.find('='))) != nullptr) {
      return name + " needs a value, but " + text::quote(value) + " is an option; give it one";
    }
    if (flag.value.empty() && value != "true") {
      return name + " takes no value; give it alone, or leave it out";
    }
    arguments.options[name].push_back(value);
  }
  return std::nullopt;
}

/// CLI11 would take a position that starts with a free cell, such as -X-/---/---, for an option.
std::optional<std::string> take_dashed_position(std::vector<std::string>& words) {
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
  const auto dashed = !words.empty() && (words.front() == "analyze" || words.front() == "study")
                          ? take_dashed_position(words)
                          : std::nullopt;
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
    if (spec.operand.empty()) {
      extras.insert(extras.begin(), operands.begin(), operands.end());
    } else if (!operands.empty()) {
      arguments.operand = dashed && operands.front() == "position" ? *dashed : operands.front();
    } else if (!spec.operand.ends_with(']') && app.count("--moves") == 0) {
      missing = command + " needs " + std::string{spec.operand} + "; see `ttt --help`";
    }
  }
  for (const Setting& setting : settings()) {
    if (auto cause =
            setting.flag.name.empty() ? Cause{} : collect(app, setting.flag, command, arguments)) {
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
