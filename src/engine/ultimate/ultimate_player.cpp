#include <algorithm>

#include "engine/memory.hpp"
#include "engine/players.hpp"

namespace ttt::engine {
namespace {

using ultimate::BitBoard;
using ultimate::Tree;

/// The tree from the match's last search where there is one, and else the spare one.
Tree& tree_for(const Board& board, const Limits& limits, Memory& spare) {
  static const ultimate::Network network{ultimate::trained_weights};
  std::optional<Tree>& tree = (limits.memory ? *limits.memory : spare).ultimate_tree;
  if (!tree) {
    tree.emplace(network);
  }
  tree->set_root(BitBoard{board});
  return *tree;
}

/// The eight mirror images of the first move are equals, so the seed picks one.
Cell varied(const Board& board, ultimate::MoveIndex move, std::uint64_t seed) {
  const int symmetry = board.move_count() == 0 ? static_cast<int>(Random{seed}() % 8) : 0;
  return ultimate::cell_of(
      static_cast<ultimate::MoveIndex>(ultimate::mirrored_feature(move, symmetry)));
}

Choice searched_move(const Board& board, const Limits& limits, std::uint64_t seed) {
  Budget budget{limits, board.rules()};
  Memory spare;
  Tree& tree = tree_for(board, limits, spare);
  if (tree.moves().size() == 1) {
    budget.allow_until(0.05);  // There is nothing to choose, only a value to look for.
  }
  tree.search(budget);
  return {varied(board, tree.best().move, seed), tree.best().bounds(),
          for_opponent(tree.root().bounds())};
}

Analysis searched_analysis(const Board& board, const Limits& limits) {
  Budget budget{limits, board.rules()};
  Memory spare;
  Tree& tree = tree_for(board, limits, spare);
  tree.search_every_move(budget);
  Analysis analysis{for_opponent(tree.root().bounds()), ultimate::cell_of(tree.best().move)};
  for (const Tree::Node& move : tree.moves()) {
    analysis.moves.push_back({ultimate::cell_of(move.move), move.bounds()});
  }
  std::ranges::sort(analysis.moves, {}, &Verdict::cell);
  return analysis;
}

/// Usually takes a small board when it can, and never minds where that sends the opponent.
Cell childs_move(const Board& board, Random& random) {
  std::vector<Cell> moves = legal_moves(board);
  std::ranges::shuffle(moves, random);
  const auto greed = [&](Cell cell) {
    const Board next = *board.play(cell);
    return std::pair{next.winner().has_value(),
                     ultimate::owner_of(next, ultimate::board_of(cell)).has_value()};
  };
  return one_in(4, random) ? moves.front() : std::ranges::max(moves, {}, greed);
}

/// Sees what each move allows at once, and judges the rest by a blurred impression.
Cell adults_move(const Board& board, Random& random) {
  Memory spare;
  std::vector<Tree::Node> moves;
  for (Tree::Node move : tree_for(board, {}, spare).moves()) {
    const float blur = static_cast<float>(random() % 1000) / 2000 - 0.25F;
    move.value += move.is_proved() ? move.value : blur;
    moves.push_back(move);
  }
  return ultimate::cell_of(std::ranges::max(moves, {}, &Tree::Node::value).move);
}

}  // namespace

constinit const Player ultimate_player{
    searched_analysis,
    [](const Board& board, const Limits& limits) { return searched_move(board, limits, 0).value; },
    searched_move,
    [](const Board& board, Level level, Random& random) {
      return level == Level::Easy ? childs_move(board, random) : adults_move(board, random);
    }};

}  // namespace ttt::engine
