// The square that you take sends your opponent to the board in the same place. A board that is won
// or full is closed, and a player sent there may play in any open one. Three won boards in a row
// win.

#include "ttt/model/games/ultimate.hpp"

#include <bit>

#include "ttt/text/strings.hpp"

namespace ttt::ultimate {
namespace {

std::string board_and_square(Cell cell, Scheme scheme) {
  return place_label(board_of(cell), scheme) + "-" + place_label(square_of(cell), scheme);
}

/// "5-3", and also "53", "5 3" and the same in letters.
std::optional<Cell> read_board_and_square(std::string_view typed, Scheme scheme) {
  const auto is_place = [&](char it) {
    return scheme == Scheme::Letter ? it >= 'a' && it <= 'z' : it >= '0' && it <= '9';
  };
  if (typed.size() < 2 || !is_place(typed.front()) || !is_place(typed.back())) {
    return std::nullopt;
  }
  const std::string_view between = text::trim(typed.substr(1, typed.size() - 2));
  if (!between.empty() && between != "-" && between != "–") {
    return std::nullopt;
  }
  const char first = scheme == Scheme::Letter ? 'a' : '1';
  const auto [least, most] = std::minmax({typed.front() - first, typed.back() - first});
  return least >= 0 && most < 9 ? cell_of(typed.front() - first, typed.back() - first)
                                : Cell{-1, -1};
}

/// The square alone will do where only one board may be played.
std::string with_board(const std::string& typed, Scheme scheme, const Board& whole) {
  const auto small = typed.size() == 1 ? only_board(whole) : std::nullopt;
  return small ? place_label(*small, scheme) + typed : typed;
}

}  // namespace

constinit const Notation notation{board_and_square, read_board_and_square, with_board};

void close_and_send(BoardState& state, Cell cell) {
  const int board = board_of(cell);
  const Nine own = squares_of(state, board, state.turn);
  std::uint16_t& won = state.boards_won[state.turn];
  if (has_line(own)) {
    won = static_cast<std::uint16_t>(won | only(board));
  }
  if (has_line(own) || (own | squares_of(state, board, other(state.turn))) == all_nine) {
    state.boards_closed = static_cast<std::uint16_t>(state.boards_closed | only(board));
  }
  if (has_line(won)) {
    state.winner = state.turn;
  }
  state.is_drawn = state.boards_closed == all_nine;
  state.recent.front() = static_cast<std::uint8_t>(state.rules.index_of(cell) + 1);
}

std::optional<MoveError> forbids(const Board& whole, Cell cell) {
  const Nine playable = playable_boards(whole);
  if ((playable & only(board_of(cell))) != 0) {
    return std::nullopt;
  }
  const bool was_sent = playable != (all_nine & ~Nine{whole.state().boards_closed});
  return was_sent ? MoveError::WrongBoard : MoveError::BoardClosed;
}

bool is_in_winning_board(const Board& whole, Cell cell) {
  const Nine won = whole.state().boards_won[whole.winner().value()];
  return std::ranges::any_of(
      lines, [&](Nine line) { return (won & line) == line && (line & only(board_of(cell))) != 0; });
}

Nine squares_of(const BoardState& state, int board, Mark mark) {
  Nine squares = 0;
  for (int square = 0; square < 9; ++square) {
    const auto bit = static_cast<std::size_t>(state.rules.index_of(cell_of(board, square)));
    squares |= state.marks[mark][bit] ? only(square) : 0;
  }
  return squares;
}

std::optional<Mark> owner_of(const Board& whole, int board) {
  for (const Mark mark : both_marks) {
    if ((whole.state().boards_won[mark] & only(board)) != 0) {
      return mark;
    }
  }
  return std::nullopt;
}

Nine playable_boards(const Board& whole) {
  const BoardState& state = whole.state();
  const Nine open = whole.is_over() ? 0 : all_nine & ~Nine{state.boards_closed};
  const int last = state.recent.front() - 1;
  const Nine sent_to = last < 0 ? 0 : open & only(square_of({last / 9, last % 9}));
  return sent_to != 0 ? sent_to : open;
}

std::optional<int> only_board(const Board& whole) {
  const Nine playable = playable_boards(whole);
  return std::has_single_bit(playable) ? std::optional{std::countr_zero(playable)} : std::nullopt;
}

}  // namespace ttt::ultimate
