#include "engine/gomocup/brain.hpp"

#include <utility>
#include <vector>

#include "ttt/text/strings.hpp"

namespace ttt::engine::gomocup {
namespace {

constexpr Mark own_mark = Mark::X;
constexpr int line_length = 5;
constexpr const char* no_game = "there is no board yet; send START first";

std::string error(const std::string& cause) { return "ERROR " + cause; }
std::string name_of(Cell cell) {
  return std::to_string(cell.column) + "," + std::to_string(cell.row);
}

template <typename Number>
std::optional<Number> signed_number(std::string_view digits) {
  const bool is_negative = digits.starts_with('-');
  const auto number = text::parse_number<Number>(digits.substr(is_negative ? 1 : 0));
  return number && is_negative ? -*number : number;
}

/// Exactly so many, between commas.
std::optional<std::vector<int>> numbers_in(std::string_view words, std::size_t count) {
  std::vector<int> numbers;
  for (const std::string& word : text::split_list(std::string{words})) {
    const auto number = signed_number<int>(word);
    if (!number) {
      return std::nullopt;
    }
    numbers.push_back(*number);
  }
  return numbers.size() == count ? std::optional{numbers} : std::nullopt;
}

/// From numbers that start with x and y.
Result<Cell, std::string> cell_at(const std::vector<int>& numbers, const Rules& rules) {
  const Cell cell{numbers.at(1), numbers.at(0)};
  if (!rules.contains(cell)) {
    return name_of(cell) + " is off the board, which ends at " +
           name_of({rules.rows() - 1, rules.columns() - 1});
  }
  return cell;
}

/// Reads "x,y".
Result<Cell, std::string> cell_in(std::string_view words, const Rules& rules) {
  const auto numbers = numbers_in(words, 2);
  if (!numbers) {
    return text::quote(words) + " is no cell; give x,y, counted from zero";
  }
  return cell_at(*numbers, rules);
}

/// With the brain to move. The error says why there is no move to make.
Result<Board, std::string> board_of(const std::map<Cell, Mark>& marks, const Rules& rules) {
  Board board{rules};
  for (const auto& [cell, mark] : marks) {
    if (completes_line(board, cell, mark)) {
      return "the game is over: there are five in a row through " + name_of(cell);
    }
    board = *board.with_turn(mark).play(cell);
  }
  if (board.is_over()) {
    return std::string{"the game is over: the board is full"};
  }
  return board.with_turn(own_mark);
}

}  // namespace

Brain::Brain(std::string version, Chooser choose)
    : version_{std::move(version)}, choose_{std::move(choose)} {}

std::optional<std::string> Brain::answer(const text::Line& line) {
  const std::string words = line.too_long ? "(a line too long to read)" : text::fold(line.text);
  const auto [command, rest] = text::split_word(words);
  has_ended_ = command == "end";
  if (has_ended_ || command.empty()) {
    return std::nullopt;
  }
  if (command == "info") {
    return inform(rest);
  }
  if (listing_) {
    return list(words);
  }
  return line.too_long ? error("the line is too long") : obey(command, rest);
}

std::optional<std::string> Brain::obey(std::string_view command, std::string_view rest) {
  if (command == "about") {
    return R"(name="ttt", version=")" + version_ + '"';
  }
  if (command == "start" || command == "rectstart") {
    return start(rest, command == "start" ? 1 : 2);
  }
  if (command == "board") {
    listing_ = {.fault = rules_ ? std::nullopt : std::optional{no_game}};
    return std::nullopt;
  }
  if (command != "restart" && command != "begin" && command != "turn" && command != "takeback") {
    return "UNKNOWN " + text::quote(command) + " is no command of this brain";
  }
  if (!rules_) {
    return error(no_game);
  }
  if (command == "restart") {
    return restart();
  }
  if (command == "begin") {
    return marks_.empty() ? move() : error("BEGIN needs an empty board; send RESTART first");
  }
  return command == "turn" ? reply_to(rest) : take_back(rest);
}

/// The width comes first.
std::string Brain::start(std::string_view sides, std::size_t count) {
  const auto numbers = numbers_in(sides, count);
  if (!numbers) {
    return error(text::quote(sides) + " is no size; send START SIZE or RECTSTART WIDTH,HEIGHT");
  }
  const auto [shorter, longer] = std::minmax(numbers->front(), numbers->back());
  if (shorter < line_length || longer > Rules::max_side) {
    return error("the size " + text::quote(sides) + " is not supported; a side must be " +
                 std::to_string(line_length) + " to " + std::to_string(Rules::max_side));
  }
  rules_ = *Rules::make({numbers->back(), numbers->front()}, line_length);
  return restart();
}

std::string Brain::restart() {
  marks_.clear();
  allowance_.start_game();
  return "OK";
}

/// A manager may read nothing after INFO, so a rule that cannot be played also stops each move.
std::optional<std::string> Brain::inform(std::string_view setting) {
  const auto [key, value] = text::split_word(setting);
  const auto number = signed_number<std::int64_t>(value);
  if (key == "rule") {
    rule_fault_.reset();
    if (number != 0) {
      rule_fault_ = error("rule " + text::quote(value) +
                          " is not supported; only rule 0 is, where five or more in a row win");
    }
    return rule_fault_;
  }
  if (number) {
    allowance_.set(key, *number);
  }
  return std::nullopt;
}

std::optional<std::string> Brain::list(std::string_view line) {
  if (line == "done") {
    const Listing listing = *std::exchange(listing_, std::nullopt);
    if (listing.fault || rule_fault_) {
      return listing.fault ? error(*listing.fault) : rule_fault_;
    }
    marks_ = listing.marks;
    return move();
  }
  if (listing_->fault) {
    return std::nullopt;
  }
  const auto numbers = numbers_in(line, 3);
  if (!numbers || (numbers->back() != 1 && numbers->back() != 2)) {
    listing_->fault =
        text::quote(line) + " is no mark; give x,y,1 for mine or x,y,2 for the other's";
  } else if (const auto cell = cell_at(*numbers, *rules_); !cell) {
    listing_->fault = cell.error();
  } else if (!listing_->marks.emplace(*cell, numbers->back() == 1 ? own_mark : other(own_mark))
                  .second) {
    listing_->fault = name_of(*cell) + " is listed twice";
  }
  return std::nullopt;
}

std::string Brain::take_back(std::string_view cell) {
  const auto taken = cell_in(cell, *rules_);
  if (!taken) {
    return error(taken.error());
  }
  return marks_.erase(*taken) > 0 ? "OK" : error(name_of(*taken) + " has no mark to take back");
}

std::string Brain::reply_to(std::string_view cell) {
  const auto played = cell_in(cell, *rules_);
  if (rule_fault_ || !played) {
    return rule_fault_ ? *rule_fault_ : error(played.error());
  }
  if (const auto board = board_of(marks_, *rules_); !board) {
    return error(board.error());
  }
  return marks_.emplace(*played, other(own_mark)).second ? move()
                                                         : error(name_of(*played) + " is taken");
}

std::string Brain::move() {
  const auto start = std::chrono::steady_clock::now();
  const auto board = board_of(marks_, *rules_);
  if (rule_fault_ || !board) {
    return rule_fault_ ? *rule_fault_ : error(board.error());
  }
  Limits limits = allowance_.for_a_move(rules_->cell_count() - board->mark_count());
  limits.memory = memory_;
  const Cell cell = choose_(*board, limits);
  marks_.emplace(cell, own_mark);
  allowance_.spend(
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start));
  return name_of(cell);
}

}  // namespace ttt::engine::gomocup
