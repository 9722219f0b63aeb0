// Piskvork's format: a line with the board's width and height, and then "x,y,milliseconds" for each
// move, counted from one. The lines after the moves differ from program to program.

#include <sstream>

#include "model/exchange/written_game.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

constexpr std::string_view psq_word = "piskvorky";

std::optional<Cell> psq_move(const std::string& line) {
  const std::vector<std::string> numbers = text::split_list(line);
  if (numbers.size() != 3 || std::ranges::count(line, ',') != 2) {
    return std::nullopt;
  }
  const auto column = text::parse_number<int>(numbers[0]);
  const auto row = text::parse_number<int>(numbers[1]);
  return column && row ? std::optional{Cell{*row - 1, *column - 1}} : std::nullopt;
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
  WrittenGame game{Board{*rules}};
  while (std::getline(lines, line)) {
    if (const auto move = psq_move(text::fold(line))) {
      game.moves.push_back(*move);
    } else if (!text::trim(line).empty()) {
      break;
    }
  }
  return game;
}

std::string to_psq(const Match& match) {
  const Rules& rules = match.terms.rules;
  const std::string centre =
      std::to_string(rules.centre().column + 1) + ":" + std::to_string(rules.centre().row + 1);
  std::string text =
      "Piskvorky " + to_string(BoardSize{rules.columns(), rules.rows()}) + ", " + centre + ", 0\n";
  for (const Step& step : match.round.moves()) {
    const Cell cell = step.cell.value();
    text += std::to_string(cell.column + 1) + "," + std::to_string(cell.row + 1) + ",0\n";
  }
  return text + "-1\n";
}

}  // namespace ttt
