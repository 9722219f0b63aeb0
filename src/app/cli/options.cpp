#include "ttt/app/options.hpp"

#include "app/study/import.hpp"
#include "controller/settings/settings.hpp"
#include "os/locale.hpp"
#include "os/network.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

Cause read_flag(Options& options, const Setting& setting, const std::vector<std::string>& values) {
  const std::string name{setting.flag.name};
  if (const std::string other{setting.conflict}; options.given.contains(other)) {
    return name + " and " + other + " contradict each other; give one of them";
  }
  const std::string value = setting.flag.repeats ? text::join(values, ",") : values.back();
  const Cause cause = setting.read(options, setting.flag.is_path ? value : os::from_locale(value));
  return cause ? Cause{name + ": " + *cause} : std::nullopt;
}

Cause read_room(Plan& plan, Task task, const std::string& operand) {
  const Venue guest = task == Task::Join ? Venue::Join : Venue::Watch;
  plan.venue = task == Task::Host ? Venue::Host : guest;
  plan.room = operand;
  // What follows a user's name is judged here; whether the user has such a room, on arrival.
  const std::size_t start = task == Task::Host ? 0 : operand.find('/') + 1;
  if (const auto address = room::parse_own_address(operand.substr(start)); !address) {
    return address.error();
  }
  const auto users = room::find_users(plan.invited);
  return users ? Cause{} : "--invite: " + users.error();
}

Cause read_operand(Options& options, const std::optional<std::string>& operand) {
  switch (options.task) {
    case Task::Print:
      return set(options.text, operand.value());
    case Task::Play:
      return options.given.contains("--moves") ? read_opening(options) : Cause{};
    case Task::Analyze:
    case Task::Study:
      return read_subject(options, operand);
    case Task::Resume:
    case Task::Replay:
      options.plan.resume = options.task == Task::Resume;
      return set(options.file, operand);
    case Task::Host:
    case Task::Join:
    case Task::Watch:
      return operand ? read_room(options.plan, options.task, *operand)
                     : set(options.task, Task::ListRooms);
    default:
      return std::nullopt;
  }
}

}  // namespace

Result<Options, std::string> read_flags(const Arguments& arguments) {
  Options options{.task = arguments.task};
  for (const auto& [name, values] : arguments.options) {
    options.given.insert(name);
  }
  for (const Setting& setting : settings()) {
    const auto given = arguments.options.find(std::string{setting.flag.name});
    if (given != arguments.options.end()) {
      if (Cause cause = read_flag(options, setting, given->second)) {
        return *std::move(cause);
      }
    } else if (setting.question.field == Field::Size && options.given.contains("--win") &&
               arguments.operand &&
               (options.task == Task::Analyze || options.task == Task::Study)) {
      // A diagram brings its own board. Until that is read, any winning length has room.
      setting.read(options, std::to_string(Rules::max_side));
    }
  }
  if (const auto& place = options.plan.listen;
      place && !place->address.empty() && !os::is_address(place->address)) {
    return "--listen: " + text::quote(place->address) +
           " is no address; give one of this machine's in digits";
  }
  return options;
}

Result<Options, std::string> read_options(const Arguments& arguments) {
  const auto flags = read_flags(arguments);
  if (!flags) {
    return flags.error();
  }
  Options options = *flags;
  if (Cause cause = read_operand(options, arguments.operand)) {
    return *std::move(cause);
  }
  return options;
}

}  // namespace ttt::app
