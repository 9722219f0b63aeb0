#include "cli/command_line.hpp"

#include "study/import.hpp"
#include "ttt/controller/settings/values.hpp"
#include "ttt/os/locale.hpp"
#include "ttt/os/network.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

constexpr auto replaying = SetOf<Task>{} + Task::Replay;

// clang-format off
constexpr auto options = std::to_array<CommandOption>({
  {{"Saving", "--round", "N", replaying + Task::Study, "The round to replay or study"},
   [](CommandLine& it, GivenText text) { return read_number(it.round, text, 1); }},
  {{"Saving", "--export", "FORMAT", replaying + Task::Study, "Print a round of five in a row as sgf or psq"},
   [](CommandLine& it, GivenText text) {
     const std::string word = text::fold(text);
     const bool is_known = word == "sgf" || word == "psq";
     return store(it.export_format, is_known ? std::optional{word} : std::nullopt, text, "sgf or psq");
   }},
  {{"Rooms", "--csv", "", SetOf<Task>{} + Task::Standings, "Print a club's standings for a spreadsheet"},
   [](CommandLine& it, GivenText) { return set(it.csv, true); }},
  {{"Rules", "--moves", "LIST", SetOf<Task>{} + Task::Play + Task::Host + Task::Analyze + Task::Study,
    "Start after these moves: '5 1 7'"},
   [](CommandLine& it, GivenText text) { return set(it.moves, text); }},
  {{"Display", "--plain", "", displayed, "Play line by line, not full screen"},
   [](CommandLine& it, GivenText) { return set(it.plain, true); }},
  {{"Display", "--no-grid", "", displayed, "Line mode without boards, for speech and braille"},
   [](CommandLine& it, GivenText) { it.plain = true; return set(it.grid, false); }},
  {{"Display", "--ascii", "", displayed, "Draw with ASCII only"},
   [](CommandLine& it, GivenText) { return set(it.features.unicode, false); }},
  {{"Display", "--no-color", "", displayed, "Use no colour"},
   [](CommandLine& it, GivenText) { return set(it.features.colour, false); }},
  {{"Display", "--no-mouse", "", displayed, "Leave the mouse to the terminal"},
   [](CommandLine& it, GivenText) { return set(it.features.mouse, false); }},
  {{"Display", "--no-bell", "", displayed, "Never ring when the other login moves or asks"},
   [](CommandLine& it, GivenText) { return set(it.features.bell, false); }},
});
// clang-format on

/// Reads one option into `target`, if it was given.
Cause read_option(const Arguments& arguments, const auto& option, auto& target) {
  const Flag& flag = option.flag;
  const auto given = arguments.options.find(std::string{flag.name});
  if (given == arguments.options.end()) {
    return std::nullopt;
  }
  const std::string value = flag.repeats ? text::join(given->second, ",") : given->second.back();
  const Cause cause = option.read(target, flag.is_path ? value : os::from_locale(value));
  return cause ? Cause{given->first + ": " + *cause} : std::nullopt;
}

Cause read_settings(const Arguments& arguments, Settings& settings) {
  const auto is_given = [&](std::string_view name) {
    return arguments.options.contains(std::string{name});
  };
  auto& [preferences, request] = settings;
  for (const Setting& setting : all_settings()) {
    if (is_given(setting.flag.name) && setting.question.field) {
      request.chosen = request.chosen + *setting.question.field;
    }
  }
  const std::string stand_in = is_given("--rule") ? "15" : std::to_string(Rules::max_side);
  const bool reads_diagram =
      arguments.operand && (arguments.task == Task::Analyze || arguments.task == Task::Study);
  for (const Setting& setting : all_settings()) {
    if (is_given(setting.flag.name) && is_given(setting.conflict)) {
      return text::format("{} and {} contradict each other; give one of them", setting.flag.name,
                          setting.conflict);
    }
    if (setting.flag.name == "--size" && !is_given("--size") && is_given("--win") &&
        reads_diagram) {
      // A diagram brings its own board. Until that is read, any winning length has room.
      setting.read(settings, stand_in);
    }
    if (Cause cause = read_option(arguments, setting, settings)) {
      return cause;
    }
  }
  preferences.is_confined = preferences.shared_account && arguments.task != Task::Play;
  preferences.visitor = preferences.is_confined ? request.own_name : std::nullopt;
  if (!preferences.talks && !preferences.shared_account && arguments.task == Task::Play) {
    return "--no-talk is for a club; give it with `ttt serve` or with --shared";
  }
  request.by_ssh = request.by_ssh || (preferences.listen && arguments.task == Task::Host);
  if (const auto& place = preferences.listen;
      place && !place->address.empty() && !os::is_address(place->address)) {
    return text::format("--listen: {} is no address; give one of this machine's in digits",
                        text::quote(place->address));
  }
  return std::nullopt;
}

Cause read_room(MatchRequest& request, Task task, const std::string& operand) {
  const Venue guest = task == Task::Join ? Venue::Join : Venue::Watch;
  request.venue = task == Task::Host ? Venue::Host : guest;
  request.room = operand;
  // What follows a user's name is judged here; whether the user has such a room, on arrival.
  const std::size_t start = task == Task::Host ? 0 : operand.find('/') + 1;
  if (const auto address = room::parse_own_address(operand.substr(start)); !address) {
    return address.error();
  }
  const auto users = room::find_users(request.invited);
  return users ? Cause{} : "--invite: " + users.error();
}

Cause read_club_order(CommandLine& command, const std::string& words) {
  using enum AskClub::For;
  const std::map<std::string, AskClub::For> orders{
      {"who", Who},           {"standings", News}, {"tournament", StartTournament},
      {"end", EndTournament}, {"remove", Remove},  {"allow", Allow},
      {"reset", ResetPin}};
  const text::Split split = text::split_word(words);
  const auto found = orders.find(text::fold(split.word));
  if (found == orders.end()) {
    return text::format("{} is no command for a club; see `ttt --help`", text::quote(split.word));
  }
  const AskClub::For what = found->second;
  const bool has_operand = what == StartTournament || what >= Remove;
  if (has_operand == split.rest.empty()) {
    const char* operand = what == StartTournament ? "needs MINUTES" : "needs a member's NAME";
    return text::format("ttt club {} {}", found->first,
                        has_operand ? operand : "takes no more words");
  }
  const MatchRequest& request = command.settings.request;
  command.order = {what, os::from_locale(split.rest), request.terms};
  if (what != StartTournament) {
    return std::nullopt;
  }
  if (request.chosen.has(Field::Clock) && !request.terms.clock) {
    return "--clock: a tournament needs a clock, so that nobody can stall it";
  }
  command.order->terms.clock = request.terms.clock.value_or(tournament_clock);
  return parse_minutes(command.order->text)
             ? Cause{}
             : text::format("{} will not do; give {}", text::quote(split.rest), minutes_form);
}

Cause read_operand(CommandLine& command, const std::optional<std::string>& operand) {
  MatchRequest& request = command.settings.request;
  switch (command.task) {
    case Task::Play:
      return command.moves ? read_opening(*command.moves, request) : Cause{};
    case Task::Analyze:
    case Task::Study:
      return read_subject(command, operand);
    case Task::Resume:
    case Task::Replay:
      request.resume = command.task == Task::Resume;
      return set(request.file, operand);
    case Task::Host:
      if (Cause cause = command.moves ? read_opening(*command.moves, request) : Cause{}) {
        return cause;
      }
      return read_room(request, command.task, operand.value());
    case Task::Join:
    case Task::Watch:
      return operand ? read_room(request, command.task, *operand)
                     : set(command.task, Task::ListRooms);
    case Task::Club:
    case Task::Standings:
    case Task::Tournament:
      return operand ? read_club_order(command, *operand) : Cause{};
    default:
      return std::nullopt;
  }
}

}  // namespace

std::span<const CommandOption> command_options() { return options; }

Result<CommandLine, std::string> read_options(const Arguments& arguments) {
  CommandLine command{.task = arguments.task};
  Cause cause = read_settings(arguments, command.settings);
  for (const CommandOption& option : options) {
    cause = cause ? cause : read_option(arguments, option, command);
  }
  if (cause) {
    return *cause;
  }
  return command;
}

Result<CommandLine, std::string> read_command_line(const Arguments& arguments) {
  const auto without_operand = read_options(arguments);
  if (!without_operand) {
    return without_operand.error();
  }
  CommandLine command = *without_operand;
  if (Cause cause = read_operand(command, arguments.operand)) {
    return *std::move(cause);
  }
  return command;
}

}  // namespace ttt::app
