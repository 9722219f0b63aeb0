#include "ttt/model/exchange/move_list.hpp"

#include <algorithm>
#include <iterator>

#include "ttt/model/games/games.hpp"
#include "ttt/text/strings.hpp"

namespace ttt {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view digit_signs = "0123456789";
constexpr std::string_view letter_signs = "abcdefghijklmnopqrstuvwxyz";

/// Drops the "12." of "12." and of "12.h8". In coordinates, "2.3" is a cell.
std::string_view without_number(std::string_view word, Scheme scheme) {
  const std::size_t stop = word.find_first_not_of(digit_signs);
  if (stop == 0 || stop == std::string_view::npos || (word[stop] != '.' && word[stop] != ')')) {
    return word;
  }
  const std::string_view rest =
      word.substr(std::min(word.find_first_not_of(".)", stop), word.size()));
  return scheme == Scheme::Coordinates && text::is_digits(rest) ? word : rest;
}

Words pieces_of(const std::string& word, std::size_t length) {
  Words pieces;
  for (std::size_t at = 0; at < word.size(); at += length) {
    pieces.push_back(word.substr(at, length));
  }
  return pieces;
}

/// Parts "h8i7", "5-55-1" and "519". Two digits alone are left, since they may be one number.
Words run_together(const std::string& word, Scheme scheme, const Rules& rules) {
  if (is_large(rules) && word.find_first_of(letter_signs) == 0) {
    Words moves;
    for (const char sign : word) {
      if (letter_signs.find(sign) != std::string_view::npos) {
        moves.emplace_back();
      }
      moves.back() += sign;
    }
    return std::ranges::all_of(moves, [](const std::string& it) { return it.size() > 1; })
               ? moves
               : Words{word};
  }
  const std::string_view signs = scheme == Scheme::Letter ? letter_signs : digit_signs.substr(1);
  if (own_notation(scheme, rules) != nullptr && word.size() > 3) {
    std::string bare = word;
    std::erase(bare, '-');
    return bare.find_first_not_of(signs) == std::string::npos && bare.size() % 2 == 0
               ? pieces_of(bare, 2)
               : Words{word};
  }
  const bool one_sign_each = scheme == Scheme::Letter
                                 ? !is_large(rules)
                                 : scheme == Scheme::Number && rules.cell_count() <= 9;
  return one_sign_each && own_notation(scheme, rules) == nullptr && word.size() > 2 &&
                 word.find_first_not_of(signs) == std::string::npos
             ? pieces_of(word, 1)
             : Words{word};
}

/// A comma parts two moves, unless it stands in a row,column. Where numbers are moves too, only a
/// pair of them can be a row,column, and a list that is one pair off the board is two moves.
Words between_commas(std::string_view word, bool is_alone, Scheme scheme, const Rules& rules) {
  Words parts = text::split_list(std::string{word});
  if (parts.size() % 2 != 0 || !std::ranges::all_of(parts, text::is_digits)) {
    return parts;
  }
  Words cells;
  for (std::size_t at = 0; at < parts.size(); at += 2) {
    cells.push_back(parts[at] + "," + parts[at + 1]);
  }
  const bool are_moves =
      scheme == Scheme::Number &&
      (cells.size() > 1 ||
       (is_alone && !cells.empty() && !parse_cell(cells.front(), Scheme::Coordinates, rules)));
  return are_moves ? parts : cells;
}

}  // namespace

std::vector<std::string> listed_moves(std::string_view list, Scheme scheme, const Rules& rules) {
  constexpr std::string_view lead = "moves:";
  std::string words = text::fold(list);
  words.erase(0, words.starts_with(lead) ? lead.size() : 0);
  if (words.find_first_not_of("0123456789; ") != std::string::npos) {  // Else "2;3" is a cell.
    std::ranges::replace(words, ';', ' ');
  }
  const bool is_one_word = text::split_word(words).rest.empty();
  Words moves;
  // Past this many, a move is sure to be refused.
  for (text::Split rest = text::split_word(words);
       !rest.word.empty() && std::ssize(moves) <= Rules::max_cells;
       rest = text::split_word(rest.rest)) {
    // In a list without numbers, a last "5." is a move and a full stop.
    const bool ends_sentence =
        rest.rest.empty() && rest.word.ends_with('.') && words.find('.') + 1 == words.size();
    const std::string_view word = ends_sentence ? rest.word.substr(0, rest.word.size() - 1)
                                                : without_number(rest.word, scheme);
    for (const std::string& part : between_commas(word, is_one_word, scheme, rules)) {
      std::ranges::move(run_together(part, scheme, rules), std::back_inserter(moves));
    }
  }
  return moves;
}

Result<Cell, CellError> parse_listed_move(std::string_view word, Scheme scheme,
                                          const Board& board) {
  const Rules& rules = board.rules();
  const bool has_letter = word.find_first_of(letter_signs) != std::string_view::npos;
  if (word.find(',') != std::string_view::npos && !has_letter) {
    return parse_cell(word, Scheme::Coordinates, rules);
  }
  const bool is_board_and_square =
      !has_letter && word.find('-') != std::string_view::npos && game_of(rules).notation != nullptr;
  return parse_move(word,
                    is_board_and_square ? Scheme::Number
                                        : (has_letter && is_large(rules) ? Scheme::Letter : scheme),
                    board);
}

std::optional<Rules> game_written_as(std::string_view list) {
  const Rules gomoku = std::ranges::find(named_games(), gomoku_word, &NamedGame::word)->rules;
  const Words moves = listed_moves(list, Scheme::Letter, gomoku);
  if (moves.empty() || moves.front().find(',') != std::string::npos) {
    return std::nullopt;
  }
  if (parse_cell(moves.front(), Scheme::Letter, gomoku)) {
    return gomoku;
  }
  const Rules ultimate = Rules::of(Game::Ultimate);
  const std::string first = moves.front().substr(0, 3);
  return first.find('-') == 1 && parse_cell(first, Scheme::Number, ultimate)
             ? std::optional{ultimate}
             : std::nullopt;
}

}  // namespace ttt
