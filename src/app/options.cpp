#include "ttt/app/options.hpp"

#include <limits>

#include "app/game_options.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/users.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

enum class ComputerSeats { X, O, Both };

constexpr text::Keywords<ComputerSeats, 3> computer_words{{"x", "o", "both"}};

void read_players(OptionReader& reader, view::Plan& plan) {
  plan.names = {reader.name("--p1"), reader.name("--p2")};
  plan.warns = reader.has("--warn");
  plan.own_name = reader.name("--name");
  if (const auto seats = reader.word("--computer", computer_words)) {
    plan.computer = {.x = seats != ComputerSeats::O, .o = seats != ComputerSeats::X};
  }
  plan.level = reader.read("--level", level_choices, parse_level).value_or(plan.level);
  if (const auto think = reader.number("--think", 1, ComputerSettings::max_think_ms)) {
    plan.think = std::chrono::milliseconds{*think};
  }
  plan.seed = reader.number("--seed", std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
}

void read_room(OptionReader& reader, Task task, const std::string& operand, view::Plan& plan) {
  if (task == Task::Host) {
    plan.venue = view::Venue::Host;
  } else {
    plan.venue = task == Task::Join ? view::Venue::Join : view::Venue::Watch;
  }
  plan.room = operand;
  // What follows a user's name is judged here; whether the user has such a room, on arrival.
  const std::size_t start = task == Task::Host ? 0 : operand.find('/') + 1;
  reader.accept(room::parse_own_address(operand.substr(start)));
  plan.open = reader.has("--open");
  for (const std::string& users : reader.all("--invite")) {
    const std::vector<std::string> names = text::split_list(users);
    plan.invited.insert(plan.invited.end(), names.begin(), names.end());
  }
  reader.accept(room::find_users(plan.invited), "--invite: ");
}

void read_saving(OptionReader& reader, Options& options) {
  options.plan.save = !reader.has("--no-save");
  options.file = reader.read("--save", "a file's name", [](const std::string& it) {
    return it.empty() ? std::nullopt : std::optional{it};
  });
  if (options.file && !options.plan.save) {
    reader.complain("--save and --no-save contradict each other; give one of them");
  }
}

}  // namespace

std::optional<std::string> scheme_misfit(std::optional<Scheme> scheme, const Rules& rules) {
  if (!scheme || serves(*scheme, rules)) {
    return std::nullopt;
  }
  return "--input " + scheme_words[*scheme] + " labels at most " +
         std::to_string(capacity(*scheme)) + " cells, and a " + to_string(rules.size()) +
         " board has " + std::to_string(rules.cell_count()) +
         "; use --input letter or --input coordinates";
}

Result<Options, std::string> read_options(const Arguments& arguments) {
  OptionReader reader{arguments};
  const Task task = arguments.task;
  Options options{.task = task,
                  .plain = reader.has("--plain") || reader.has("--no-grid"),
                  .features = {.unicode = !reader.has("--ascii"),
                               .colour = !reader.has("--no-color"),
                               .mouse = !reader.has("--no-mouse"),
                               .bell = !reader.has("--no-bell")},
                  .shared_account = reader.has("--shared"),
                  .grid = !reader.has("--no-grid")};
  for (const auto& [name, values] : arguments.options) {
    options.given.insert(name);
  }
  read_players(reader, options.plan);
  read_saving(reader, options);
  if (task == Task::Print) {
    options.text = arguments.operand.value();
  } else if (task != Task::Analyze || !arguments.operand) {
    read_terms(reader, options.plan);
  }
  if (task == Task::Analyze) {
    options.position = read_position(reader, arguments.operand, options.plan);
  }
  options.round = reader.number("--round", 1, std::numeric_limits<int>::max());
  if (task == Task::Resume || task == Task::Replay) {
    options.plan.resume = task == Task::Resume;
    options.file = arguments.operand;
  } else if (task == Task::Join && !arguments.operand) {
    options.task = Task::ListRooms;
  } else if (task == Task::Host || task == Task::Join || task == Task::Watch) {
    read_room(reader, task, arguments.operand.value(), options.plan);
  }
  if (reader.complaint()) {
    return *reader.complaint();
  }
  return options;
}

}  // namespace ttt::app
