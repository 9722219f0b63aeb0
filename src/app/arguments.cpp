// The only file that includes CLI11, which is slow to compile.

#include "ttt/app/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <utility>

#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

struct CommandSpec {
  Task task;
  const char* name;
  const char* operand;
  bool needs_operand;
  const char* help;
};

constexpr std::array<CommandSpec, 9> commands{{
    {Task::Analyze, "analyze", "POSITION", true,
     "Judge a position, such as XO./.X./... (- reads it)"},
    {Task::Resume, "resume", "[FILE]", false, "Continue FILE, or the latest unfinished match"},
    {Task::History, "history", "", false, "List the saved matches, with totals"},
    {Task::Replay, "replay", "[FILE]", false, "Step through FILE, or the latest match"},
    {Task::Puzzle, "puzzle", "", false, "Solve puzzles, starting with today's"},
    {Task::Host, "host", "ROOM", true, "Open a match for a second login; you are X"},
    {Task::Join, "join", "[[USER/]ROOM]", false, "Take the O seat, or with no room list the rooms"},
    {Task::Watch, "watch", "[USER/]ROOM", true, "Follow a match without a seat"},
    {Task::Engine, "engine", "", false, "Play five in a row for a program (Gomocup protocol)"},
}};

/// A set of tasks.
using Tasks = unsigned;

template <typename... Each>
constexpr Tasks tasks(Each... each) {
  return ((1U << static_cast<unsigned>(each)) | ...);
}

constexpr Tasks local = tasks(Task::Play);
constexpr Tasks own_rules = tasks(Task::Play, Task::Host);
constexpr Tasks judged = own_rules | tasks(Task::Analyze);
constexpr Tasks shown =
    own_rules | tasks(Task::Resume, Task::Join, Task::Watch, Task::Replay, Task::Puzzle);
constexpr Tasks puzzles = tasks(Task::Puzzle);

struct OptionSpec {
  const char* group;
  const char* name;
  const char* value;  ///< Null for a flag.
  Tasks tasks;
  const char* help;
};

constexpr auto option_specs = std::to_array<OptionSpec>({
    {"Players", "--p1", "NAME", local, "Who plays X (default: asked for)"},
    {"Players", "--p2", "NAME", local, "Who plays O (default: asked for)"},
    {"Players", "--computer", "SEAT", local, "The computer plays x, o or both"},
    {"Players", "--level", "LEVEL", local | puzzles,
     "1 to 8; easy is 1, medium (default) 3, hard 8"},
    {"Players", "--think", "MS", judged, "Most time for a move, hint or analysis (1000)"},
    {"Players", "--seed", "N", local | puzzles, "Repeat the computer's random choices"},
    {"Players", "--warn", nullptr, tasks(Task::Play, Task::Resume),
     "Against the computer, warn of a move that loses at once"},
    {"Rules", "--game", "GAME", judged | puzzles, "classic, ultimate, misere, vanishing or gomoku"},
    {"Rules", "--start", "MARK", judged, "Who opens a round: x (default), o or alternate"},
    {"Rules", "--rounds", "N", own_rules, "Play N rounds without asking for a rematch"},
    {"Rules", "--best-of", "N", own_rules, "At most N rounds, until one side cannot be caught"},
    {"Rules", "--size", "SIZE", judged, "N or ROWSxCOLS, 3 (default) to 19 a side"},
    {"Rules", "--win", "K", judged, "Marks in a row that win (3, 4 or 5, by size)"},
    {"Rules", "--moves", "LIST", tasks(Task::Analyze),
     "For analyze, in place of a position: '5 1 7'"},
    {"Display", "--input", "SCHEME", shown | judged,
     "number (5), coordinates (2,2) or letter (e, h8)"},
    {"Display", "--plain", nullptr, shown, "Play line by line, not full screen"},
    {"Display", "--no-grid", nullptr, shown, "Line mode without boards, for speech and braille"},
    {"Display", "--ascii", nullptr, shown, "Draw with ASCII only"},
    {"Display", "--no-color", nullptr, shown, "Use no colour"},
    {"Display", "--no-mouse", nullptr, shown, "Leave the mouse to the terminal"},
    {"Display", "--no-bell", nullptr, shown, "Never ring when the other login moves or asks"},
    {"Saving", "--save", "FILE", own_rules, "Record the match in FILE, which must be new"},
    {"Saving", "--no-save", nullptr, own_rules, "Keep no record"},
    {"Saving", "--round", "N", tasks(Task::Replay), "The round to replay"},
    {"Rooms", "--name", "NAME", tasks(Task::Host, Task::Join), "Your name (default: your login)"},
    {"Rooms", "--invite", "USER", tasks(Task::Host), "Let USER in; may be repeated"},
    {"Rooms", "--open", nullptr, tasks(Task::Host), "Let in anyone on this machine"},
    {"Rooms", "--shared", nullptr, local, "Visitors share this account: ask each for a name"},
});

constexpr const char* examples = R"(Examples:
  ttt --p1 Alice --p2 Bob          two people at one keyboard
  ttt --computer o --level hard    you against the computer
  ttt --game ultimate --computer o nine boards in one
  ttt host lunch --invite bob      and Bob types: ttt join alice/lunch
  printf '1\n4\n2\n5\n3\n' | ttt --p1 Alice --p2 Bob

The manual has the rules and the keys: man ttt
)";

/// Lists each command with its operand, and each option with just the name of its value.
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "Usage: ttt [COMMAND] [OPTIONS]\n";
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : " " + option->get_type_name();
  }

  std::string make_subcommand(const CLI::App* command) const override {
    const auto* spec = std::ranges::find(commands, command->get_name(), &CommandSpec::name);
    std::string line = std::string{"  "} + spec->name + " " + spec->operand;
    line.resize(get_column_width(), ' ');
    return line + spec->help + "\n";
  }
};

void describe(CLI::App& app) {
  app.allow_extras();
  app.require_subcommand(0, 1);
  app.set_help_flag();
  for (const OptionSpec& spec : option_specs) {
    CLI::Option* option =
        spec.value != nullptr
            ? app.add_option(spec.name, CLI::callback_t{}, spec.help)->type_name(spec.value)
            : app.add_flag(spec.name)->description(spec.help);
    option->group(spec.group)->take_all();
  }
  app.add_flag("-h,--help")->description("Show this help")->group("About");
  app.add_flag("--version")->description("Show the version")->group("About");
  for (const CommandSpec& spec : commands) {
    app.add_subcommand(spec.name)->group("Commands")->fallthrough()->add_option("operand");
  }
}

std::string help_text(CLI::App& app) {
  app.clear();  // Or CLI11 would describe only the command that was named.
  app.formatter(std::make_shared<HelpFormatter>());
  app.get_formatter()->column_width(24);
  std::string text = app.help() + "\n" + examples;  // As a footer, CLI11 2.5 would reflow them.
  for (auto at = text.find("\n\n\n"); at != std::string::npos; at = text.find("\n\n\n", at)) {
    text.erase(at, 1);  // CLI11 leaves two blank lines between groups.
  }
  return text;
}

/// Returns the cause if the option cannot be taken as given.
std::optional<std::string> collect(const CLI::App& app, const OptionSpec& spec,
                                   const std::string& command, Arguments& arguments) {
  const std::vector<std::string>& values = app.get_option(spec.name)->results();
  const std::string name = spec.name;
  if (!values.empty() && (spec.tasks & tasks(arguments.task)) == 0) {
    return name + " does not go with `" + command + "`; see `man ttt`";
  }
  for (const std::string& value : values) {
    // CLI11 would take the next option as this one's value.
    if (value.starts_with('-') &&
        app.get_option_no_throw(value.substr(0, value.find('='))) != nullptr) {
      return name + " needs a value, but " + text::quote(value) + " is an option; give it one";
    }
    if (spec.value == nullptr && value != "true") {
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
  CLI::App app{"Tic-tac-toe for the terminal. With no options, ttt opens its home screen.\n",
               "ttt"};
  describe(app);
  const auto dashed =
      !words.empty() && words.front() == "analyze" ? take_dashed_position(words) : std::nullopt;
  try {
    std::ranges::reverse(words);  // CLI11 takes them from the back.
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    return text::printable(error.what()) + "; see `ttt --help`";
  }
  if (app.count("--help") > 0) {
    return Arguments{Task::Print, help_text(app)};
  }
  if (app.count("--version") > 0) {
    return Arguments{Task::Print, "ttt " TTT_VERSION "\n"};
  }
  Arguments arguments;
  std::string command = "ttt";
  std::optional<std::string> missing;
  for (const CommandSpec& spec : commands) {
    const CLI::App* given = app.get_subcommand(spec.name);
    if (!given->parsed()) {
      continue;
    }
    const std::vector<std::string>& operands = given->get_option("operand")->results();
    command += std::string{" "} + spec.name;
    arguments.task = spec.task;
    if (!operands.empty() && std::string_view{spec.operand}.empty()) {
      return text::quote(operands.front()) + " is no option or command here; see `ttt --help`";
    }
    if (!operands.empty()) {
      arguments.operand = dashed && operands.front() == "position" ? *dashed : operands.front();
    } else if (spec.needs_operand && app.count("--moves") == 0) {
      missing = command + " needs " + spec.operand + "; see `ttt --help`";
    }
  }
  for (const OptionSpec& spec : option_specs) {
    if (auto cause = collect(app, spec, command, arguments)) {
      return *std::move(cause);
    }
  }
  std::vector<std::string> extras = app.remaining(true);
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
