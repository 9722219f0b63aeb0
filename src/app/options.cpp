#include "ttt/app/options.hpp"

#include <unistd.h>

#include <array>
#include <limits>

#include "os/locale.hpp"
#include "ttt/model/position.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/users.hpp"
#include "ttt/text/line_splitter.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

enum class ComputerSeats { X, O, Both };

constexpr text::Keywords<ComputerSeats, 3> computer_words{{"x", "o", "both"}};

/// Reads options one after another, and keeps the first complaint.
class OptionReader {
 public:
  explicit OptionReader(const Arguments& arguments) : arguments_{arguments} {}

  [[nodiscard]] bool has(const std::string& option) const {
    return arguments_.options.contains(option);
  }

  [[nodiscard]] std::vector<std::string> all(const std::string& option) const {
    return has(option) ? arguments_.options.at(option) : std::vector<std::string>{};
  }

  /// The last value counts, so that an alias's choice can be overridden.
  template <typename Parse>
  auto read(const std::string& option, const std::string& expected, Parse parse) {
    decltype(parse(std::string{})) value;
    if (has(option) && !(value = parse(all(option).back()))) {
      complain(option + " cannot be " + text::quote(all(option).back()) + "; give " + expected);
    }
    return value;
  }

  template <typename Enum, std::size_t Count>
  std::optional<Enum> word(const std::string& option, const text::Keywords<Enum, Count>& words) {
    return read(option, words.choices(), [&](const std::string& it) { return words.find(it); });
  }

  template <typename Number>
  std::optional<Number> number(const std::string& option, Number least, Number most) {
    const std::string range =
        "a whole number from " + std::to_string(least) + " to " + std::to_string(most);
    return read(option, range, [&](const std::string& it) {
      const auto value = text::parse_number<Number>(text::fold(it));
      return value >= least && value <= most ? value : std::nullopt;
    });
  }

  std::optional<Name> name(const std::string& option) {
    return has(option) ? accept(Name::parse(os::from_locale(all(option).back())), option + ": ")
                       : std::nullopt;
  }

  template <typename Value>
  std::optional<Value> accept(const Result<Value, std::string>& result,
                              const std::string& context = "") {
    if (!result) {
      complain(context + result.error());
      return std::nullopt;
    }
    return *result;
  }

  void complain(const std::string& cause) { complaint_ = complaint_.value_or(cause); }
  [[nodiscard]] const std::optional<std::string>& complaint() const { return complaint_; }

 private:
  const Arguments& arguments_;
  std::optional<std::string> complaint_;
};

std::optional<int> read_win_length(OptionReader& reader) {
  return reader.number("--win", Rules::min_win_length, Rules::max_side);
}

void read_players(OptionReader& reader, view::Plan& plan) {
  plan.names = {reader.name("--p1"), reader.name("--p2")};
  plan.own_name = reader.name("--name");
  if (const auto seats = reader.word("--computer", computer_words)) {
    plan.computer = {.x = seats != ComputerSeats::O, .o = seats != ComputerSeats::X};
  }
  plan.level = reader.word("--level", level_words).value_or(plan.level);
  if (const auto think = reader.number("--think", 1, ComputerSettings::max_think_ms)) {
    plan.think = std::chrono::milliseconds{*think};
  }
  plan.seed = reader.number("--seed", std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
}

void read_terms(OptionReader& reader, view::Plan& plan) {
  const auto size = reader.read("--size", "N or ROWSxCOLS, such as 5 or 5x7", parse_size);
  const auto rules = Rules::make(size.value_or(BoardSize{}), read_win_length(reader));
  const bool best_of = reader.has("--best-of");
  if (best_of && reader.has("--rounds")) {
    reader.complain("--rounds and --best-of contradict each other; give one of them");
  }
  plan.terms = {
      .rules = reader.accept(rules).value_or(Rules{}),
      .start = reader.word("--start", start_words).value_or(best_of ? Start::Alternate : Start::X),
      .rounds = reader.number(best_of ? "--best-of" : "--rounds", 1, Terms::max_rounds),
      .best_of = best_of};
  plan.start_chosen = reader.has("--start");
  plan.scheme = reader.read("--input", scheme_words.choices(), [](const std::string& it) {
    return text::fold(it) == "coords" ? Scheme::Coordinates : scheme_words.find(it);
  });
  if (const auto misfit = scheme_misfit(plan.scheme, plan.terms.rules)) {
    reader.complain(*misfit);
  }
}

/// As UTF-8 with plain line endings. Empty if it is longer than any drawn board.
std::optional<std::string> read_standard_input() {
  constexpr std::size_t max_bytes = std::size_t{64} << 10U;
  text::LineSplitter lines;
  std::array<char, 4096> buffer{};
  std::size_t total = 0;
  for (ssize_t count = 0; (count = read(STDIN_FILENO, buffer.data(), buffer.size())) > 0;) {
    lines.feed({buffer.data(), static_cast<std::size_t>(count)});
    if ((total += static_cast<std::size_t>(count)) > max_bytes) {
      return std::nullopt;
    }
  }
  lines.finish();
  std::string text;
  while (const auto line = lines.take()) {
    if (line->too_long) {
      return std::nullopt;
    }
    text += line->text + "\n";
  }
  return text;
}

void read_position(OptionReader& reader, const std::string& given, Options& options) {
  const auto written = given == "-" ? read_standard_input() : given;
  if (!written) {
    reader.complain("the input is too long to be a position; give one board");
    return;
  }
  const std::string operand = os::from_locale(*written);
  const auto win_length = read_win_length(reader);
  const Mark opener = reader.word("--start", mark_words).value_or(Mark::X);
  const auto board = parse_position(operand, win_length, opener);
  const bool other_opener_fits = !board && parse_position(operand, win_length, other(opener));
  if (other_opener_fits) {
    reader.complain(board.error() + ", or else give --start " + mark_words[other(opener)]);
  }
  options.position = reader.accept(board).value_or(Board{});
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
  } else if (task == Task::Analyze) {
    read_position(reader, arguments.operand.value(), options);
  } else {
    read_terms(reader, options.plan);
  }
  if (task == Task::Resume) {
    options.plan.resume = true;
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
