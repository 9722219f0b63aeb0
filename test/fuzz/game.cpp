// Games as people pass them on: SGF, .psq, lists of moves and Ultimate positions.

#include "fuzz/fuzz.hpp"
#include "support/games.hpp"
#include "ttt/model/exchange/move_list.hpp"
#include "ttt/model/exchange/position_text.hpp"
#include "ttt/model/exchange/written_game.hpp"

namespace ttt::test {
namespace {

/// As far as it can be played, it comes back from both formats.
void check_written(const WrittenGame& game) {
  Match match = start_match({game.rules}, {{name("Alice")}, {name("Bob")}});
  std::vector<Cell> moves;
  for (const Cell cell : game.moves) {
    if (const Move move{match.round.board().turn(), cell}; !check(match, move)) {
      advance(match, move);
      moves.push_back(cell);
    }
  }
  MoveTree tree = game.tree;
  prune(tree, match.round.opening());
  require(read_sgf(to_sgf(match, tree), 1)->moves == moves &&
          read_psq(to_psq(match))->moves == moves);
}

}  // namespace

void fuzz(std::string_view input) {
  for (const auto& game : {read_sgf(input, 1), read_psq(input)}) {
    if (game) {
      check_written(*game);
    }
  }
  if (const auto board = parse_ultimate_position(input)) {
    require(board->is_over() == legal_moves(*board).empty());
    require(legal_moves(*parse_ultimate_position(position_text(*board))) == legal_moves(*board));
  }
  for (const Rules& shape : {game_written_as(input).value_or(Rules{}), rules(9, 9, 5)}) {
    const auto scheme = static_cast<Scheme>(input.size() % 3);
    for (const std::string& word :
         serves(scheme, shape) ? listed_moves(input, scheme, shape) : std::vector<std::string>{}) {
      const auto cell = parse_listed_move(word, scheme, Board{shape});
      require(!cell || shape.contains(*cell));
    }
  }
}

}  // namespace ttt::test
