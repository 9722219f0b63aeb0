// Piskvork's format. The first line is "Piskvorky WxH, A:B, H": the board's width and height, the
// two players' computer levels (0 for a person), and 1 if O opened. Then each move is a line
// "x,y,milliseconds", counted from one. The lines after the moves differ from program to program.

#include <sstream>

#include "ttt/model/exchange/written_game.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

constexpr std::string_view psq_word = "piskvorky";
constexpr std::size_t longest_psq_line = 256;

std::optional<Cell> psq_move(const std::string& line) {
  const auto commas = std::ranges::count(line, ',');
  if (commas < 1 || commas > 2 || line.size() > longest_psq_line) {
    return std::nullopt;
  }
  const std::vector<std::string> numbers = text::split_list(text::fold(line));
  if (numbers.size() < 2 || numbers.size() > 3) {
    return std::nullopt;
  }
  const auto column = text::parse_number<int>(numbers[0]);
  const auto row = text::parse_number<int>(numbers[1]);
  return column && row ? std::optional{Cell{*row - 1, *column - 1}} : std::nullopt;
}

/// Programs follow the moves with -1, or with the names of the brains that played.
bool ends_moves(const std::string& line) {
  return line == "-1" || line.ends_with(".exe") || line.ends_with(".zip");
}

/// Tournament managers end a file with a line such as "1,Renju": the winner, and the rule.
std::optional<std::string> rule_in(const std::string& line) {
  const std::string rule = text::fold(line.substr(line.find(',') + 1));
  for (const char* known : {"renju", "standard", "caro"}) {
    if (line.find(',') == 1 && rule.starts_with(known)) {
      return known;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_psq(std::string_view text) { return text::fold(text::split_word(text).word) == psq_word; }

Result<WrittenGame, std::string> read_psq(std::string_view text) {
  std::istringstream lines{std::string{text::trim(text)}};
  std::string line;
  std::getline(lines, line);
  const auto size = parse_size(text::split_word(line.substr(0, line.find(','))).rest);
  if (!size) {
    return std::string{"line 1: the board's size is missing; it goes as in Piskvorky 15x15"};
  }
  const auto rules = Rules::make({.rows = size->columns, .columns = size->rows}, five);
  if (!rules) {
    return "line 1: " + rules.error();
  }
  const bool o_opens =
      std::ranges::count(line, ',') == 2 && text::trim(line.substr(line.rfind(',') + 1)) == "1";
  WrittenGame game{.rules = *rules, .opener = o_opens ? Mark::O : Mark::X};
  std::optional<std::string> odd_line;  // The first that is no move.
  bool has_ended = false;
  for (int number = 2; std::getline(lines, line) && std::ssize(game.moves) <= Rules::max_cells;
       ++number) {
    const auto move = has_ended ? std::nullopt : psq_move(line);
    if (move && !odd_line) {
      game.moves.push_back(*move);
    } else if (move && rules->contains(*move)) {
      return *odd_line + " is no move, but moves follow it; write each as x,y,milliseconds";
    } else if (const auto rule = rule_in(line)) {
      game.rule = *rule;
    } else if (!odd_line && !text::trim(line).empty()) {
      odd_line = text::format("line {}: {}", number, text::quote(line));
    }
    has_ended = has_ended || ends_moves(text::fold(line));
  }
  return game;
}

std::string to_psq(const Match& match) {
  const Rules& rules = match.terms.rules;
  const auto level = [&](Mark mark) {
    return std::to_string(is_computer(match, mark) ? number_of(match.round_level) : 0);
  };
  std::string text = text::format(
      "Piskvorky {}, {}:{}{}", to_string(BoardSize{rules.columns(), rules.rows()}), level(Mark::X),
      level(Mark::O), match.round.opening().turn() == Mark::O ? ", 1\n" : ", 0\n");
  for (const Cell cell : cells_of(match.round)) {
    text += text::format("{},{},0\n", cell.column + 1, cell.row + 1);
  }
  const auto winner = match.round.winner();
  return text + "-1\n" +
         (rules.rule() == Rule::Freestyle
              ? ""
              : text::format("{},{}\n", winner ? 1 + static_cast<int>(*winner) : 0,
                             rule_words[rules.rule()]));
}

}  // namespace ttt
