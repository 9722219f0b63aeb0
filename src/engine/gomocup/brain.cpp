#include "ttt/engine/gomocup/brain.hpp"

#include <array>
#include <utility>
#include <vector>

#include "common/games.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::engine::gomocup {
namespace {

constexpr Mark own_mark = Mark::X;

constexpr const char* no_game = "there is no board yet; send START first";

/// What the brain proposes under Swap2, in the order of play.
/// The corner takes from the first player about as much as the extra mark gives.
constexpr std::array<Cell, 3> even_opening{{{1, 2}, {2, 3}, {3, 3}}};

std::string error(const std::string& cause) { return "ERROR " + cause; }
std::string name_of(Cell cell) { return text::format("{},{}", cell.column, cell.row); }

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
    return text::format("{} is off the board, which ends at {}", name_of(cell),
                        name_of({rules.rows() - 1, rules.columns() - 1}));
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

/// With the brain to move. The error says why there is no move to make. In renju the colour
/// matters, and the brain is O if it has fewer marks.
Result<Board, std::string> board_of(const std::map<Cell, Mark>& marks, const Rules& size,
                                    Rule rule) {
  const auto rules = size.under(rule);
  if (!rules) {
    return rules.error();
  }
  const auto own = std::ranges::count(marks, own_mark, [](const auto& it) { return it.second; });
  const bool swaps = rule == Rule::Renju && 2 * own < std::ssize(marks);
  BoardState state{.rules = *rules,
                   .turn = swaps ? other(own_mark) : own_mark,
                   .move_count = static_cast<int>(marks.size())};
  for (const auto& [cell, mark] : marks) {
    state.marks[swaps ? other(mark) : mark].set(static_cast<std::size_t>(rules->index_of(cell)));
  }
  const Board board = Board::set_up(state);
  for (const auto& [cell, mark] : marks) {
    if (is_in_line(board, cell)) {
      return "the game is over: there are five in a row through " + name_of(cell);
    }
  }
  if (legal_moves(board).empty()) {
    return std::string{"the game is over: the board is full"};
  }
  return board;
}

std::string message_about(const Choice& choice) {
  constexpr std::array proved{"loss", "draw", "win"};
  const auto value = choice.bounds.proved();
  const Forecast& forecast = choice.forecast;
  std::string message = text::format(
      "MESSAGE depth {} score {} nodes {} line", forecast.depth,
      value ? proved.at(static_cast<std::size_t>(*value)) : std::to_string(forecast.score),
      forecast.nodes);
  for (const Cell cell : forecast.line) {
    message += " " + name_of(cell);
  }
  return message + "\n";
}

}  // namespace

bool is_end(const text::Line& line) {
  return !line.too_long && text::split_word(text::fold(line.text)).word == "end";
}

Brain::Brain(std::string version, Chooser choose)
    : version_{std::move(version)}, choose_{std::move(choose)} {}

std::optional<std::string> Brain::answer(const text::Line& line) {
  const std::string words = text::fold(line.text);
  const auto [command, rest] = text::split_word(words);
  if (command == "info") {
    inform(line.too_long ? "" : rest);
  } else if (line.too_long && !listing_) {
    return error("the line is too long");
  } else if (line.too_long) {
    list("(a line too long to read)");
  } else if (listing_ && words == "done") {
    return set_up(*std::exchange(listing_, std::nullopt));
  } else if (listing_ && !words.empty()) {
    list(words);
  } else if (!words.empty()) {
    return obey(command, rest);
  }
  return std::nullopt;
}

std::optional<std::string> Brain::obey(std::string_view command, std::string_view rest) {
  if (command == "about") {
    return R"(name="ttt", version=")" + version_ + '"';
  }
  if (command == "start" || command == "rectstart") {
    return start(rest, command == "rectstart");
  }
  if (command == "board" || command == "swap2board") {
    listing_ = {.is_swap2 = command == "swap2board",
                .fault = rules_ ? std::nullopt : std::optional{no_game}};
    return std::nullopt;
  }
  if (command != "restart" && command != "begin" && command != "turn" && command != "takeback") {
    return text::format("UNKNOWN {} is no command of this brain", text::quote(command));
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

/// The width comes first. Some managers give both sides after START too.
std::string Brain::start(std::string_view sides, bool is_rectangle) {
  auto numbers = numbers_in(sides, 2);
  if (!numbers && !is_rectangle) {
    numbers = numbers_in(sides, 1);
  }
  if (!numbers) {
    return error(text::quote(sides) + " is no size; send START SIZE or RECTSTART WIDTH,HEIGHT");
  }
  const auto [shorter, longer] = std::minmax(numbers->front(), numbers->back());
  if (shorter < five || longer > Rules::max_side) {
    return error(text::format("the size {} is not supported; a side must be {} to {}",
                              text::quote(sides), five, Rules::max_side));
  }
  rules_ = *Rules::make({numbers->back(), numbers->front()}, five);
  return restart();
}

std::string Brain::restart() {
  marks_.clear();
  allowance_.start_game();
  return "OK";
}

/// A manager reads nothing after INFO, so a rule that cannot be played stops each move instead.
void Brain::inform(std::string_view setting) {
  const auto [key, value] = text::split_word(setting);
  const auto number = signed_number<std::int64_t>(value);
  const std::map<std::int64_t, Rule> rules{
      {0, Rule::Freestyle}, {1, Rule::Standard}, {4, Rule::Renju}};
  if (key == "rule" && rules.contains(number.value_or(-1))) {
    rule_ = rules.at(*number);
    rule_fault_.reset();
  } else if (key == "rule") {
    rule_fault_ = error(text::format(
        "rule {} is not supported; give 0 for freestyle, 1 for exactly five or 4 for renju",
        text::quote(value)));
  } else if (number) {
    allowance_.set(key, *number);
  }
}

/// Under Swap2 a line names no side. The sides take turns, and the brain is the second for now.
void Brain::list(std::string_view line) {
  auto& [is_swap2, marks, fault] = *listing_;
  if (fault) {
    return;
  }
  auto numbers = numbers_in(line, is_swap2 ? 2 : 3);
  if (numbers && is_swap2) {
    numbers->push_back(marks.size() % 2 == 0 ? 2 : 1);
  }
  if (!numbers || (numbers->back() != 1 && numbers->back() != 2)) {
    fault = text::format("{} is no mark; give {}", text::quote(line),
                         is_swap2 ? "x,y" : "x,y,1 for mine or x,y,2 for the other's");
  } else if (const auto cell = cell_at(*numbers, *rules_); !cell) {
    fault = cell.error();
  } else if (!marks.emplace(*cell, numbers->back() == 1 ? own_mark : other(own_mark)).second) {
    fault = name_of(*cell) + " is listed twice";
  }
}

std::string Brain::set_up(const Listing& listing) {
  if (listing.fault || rule_fault_) {
    return listing.fault ? error(*listing.fault) : *rule_fault_;
  }
  if (listing.is_swap2) {
    return swap2(listing.marks);
  }
  marks_ = listing.marks;
  return move();
}

/// One player lays three marks, and the other chooses a side, or adds two and hands the choice
/// back. The brain always chooses.
std::string Brain::swap2(const Marks& marks) {
  if (marks.empty()) {
    const auto [first, second, third] = even_opening;
    marks_ = {{first, own_mark}, {second, other(own_mark)}, {third, own_mark}};
    return text::format("{} {} {}", name_of(first), name_of(second), name_of(third));
  }
  if (marks.size() != 3 && marks.size() != 5) {
    return error("SWAP2BOARD takes no marks, three or five");
  }
  const auto board = board_of(marks, *rules_, rule_);
  if (!board) {
    return error(board.error());
  }
  marks_ = marks;
  const Choice choice = think(*board);
  if (choice.chances >= even_chances) {
    return play(choice);
  }
  for (auto& [cell, mark] : marks_) {
    mark = other(mark);
  }
  return message_about(choice) + "SWAP";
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
  if (const auto board = board_of(marks_, *rules_, rule_); !board) {
    return error(board.error());
  }
  return marks_.emplace(*played, other(own_mark)).second ? move()
                                                         : error(name_of(*played) + " is taken");
}

std::string Brain::move() {
  const auto board = board_of(marks_, *rules_, rule_);
  if (rule_fault_ || !board) {
    return rule_fault_ ? *rule_fault_ : error(board.error());
  }
  return play(think(*board));
}

std::string Brain::play(const Choice& choice) {
  marks_.emplace(choice.cell, own_mark);
  return message_about(choice) + name_of(choice.cell);
}

Choice Brain::think(const Board& board) {
  const auto start = std::chrono::steady_clock::now();
  Limits limits = allowance_.for_a_move(rules_->cell_count() - board.mark_count());
  limits.memory = memory_;
  limits.stops_when_forced = true;
  if (forced_move(board)) {
    limits.think = {};
  }
  Choice choice = choose_(board, limits);
  allowance_.spend(
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start));
  return choice;
}

}  // namespace ttt::engine::gomocup
