#include <algorithm>
#include <functional>
#include <iterator>

#include "common/chances.hpp"
#include "common/games.hpp"
#include "common/memory.hpp"

namespace ttt::engine {
namespace {

using ultimate::BitBoard;
using ultimate::Tree;

/// For a node's value, in thousandths.
constexpr Calibration ultimate_calibration{270, 420, 540, 670, 760, 900};

const ultimate::Network& trained_network() {
  static const ultimate::Network network{ultimate::trained_weights};
  return network;
}

Chances chances_after(const Tree::Node& move) {
  const auto score = static_cast<int>(1000 * move.value);
  return chances_within(move.bounds(), estimated_chances(score, ultimate_calibration));
}

/// The tree from the match's last search where there is one, and else the spare one.
Tree& tree_for(const Board& board, const Limits& limits, Memory& spare) {
  std::optional<Tree>& tree = (limits.memory ? *limits.memory : spare).ultimate_tree;
  if (!tree) {
    tree.emplace(trained_network());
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

Proof proof_in(const Tree& tree, Board board) {
  const Tree::Node* node = &tree.root();
  if (!node->is_proved() || node->at_least == 0) {
    return {};
  }
  Proof proof{(node->plies + (node->at_most < 0 ? 1 : 0)) / 2};
  while (node->child_count > 0) {
    node = &tree.best_after(*node);
    board = *board.play(proof.line.emplace_back(ultimate::cell_of(node->move)));
  }
  if (const std::vector<Cell> last = winning_moves(board); !last.empty()) {
    proof.line.push_back(last.front());
  } else if (!board.is_over()) {
    proof.line.clear();  // The rest was thinned out of a full tree.
  }
  return proof;
}

/// The best moves from the root, as far as the search has spent enough visits on them to tell.
Forecast forecast_in(const Tree& tree) {
  constexpr std::uint32_t least_visits = 8;
  Forecast forecast;
  for (const Tree::Node* node = &tree.root();
       node->child_count > 0 && (forecast.line.empty() || node->visits >= least_visits);) {
    node = &tree.best_after(*node);
    forecast.line.push_back(ultimate::cell_of(node->move));
  }
  return forecast;
}

Choice searched_move(const Board& board, const Limits& limits, std::uint64_t seed) {
  Budget budget{limits, board.rules()};
  Memory spare;
  Tree& tree = tree_for(board, limits, spare);
  if (tree.moves().size() == 1) {
    budget.allow_until(0.05);  // There is nothing to choose, only a value to look for.
  }
  tree.search(budget);
  return {varied(board, tree.best().move, seed),
          tree.best().bounds(),
          for_opponent(tree.root().bounds()),
          proof_in(tree, board),
          chances_after(tree.best()),
          forecast_in(tree)};
}

Choice searched_move_except(const Board& board, const Limits& limits,
                            const std::vector<Cell>& moves) {
  Budget budget{limits, board.rules()};
  Tree tree{trained_network()};
  tree.set_root_except(BitBoard{board}, moves);
  tree.search(budget);
  return {ultimate::cell_of(tree.best().move), tree.best().bounds(),
          for_opponent(tree.root().bounds()),  {},
          chances_after(tree.best()),          forecast_in(tree)};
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
  analysis.proof = proof_in(tree, board);
  analysis.chances = chances_within(analysis.value, chances_after(tree.best()));
  if (!tree.root().is_proved()) {
    std::vector<Tree::Node> moves{tree.moves().begin(), tree.moves().end()};
    std::ranges::stable_sort(moves, std::greater{}, [&](const Tree::Node& it) {
      return std::pair{it.move == tree.best().move, it.value};
    });
    moves.resize(std::min(moves.size(), moves_ranked));
    std::ranges::transform(moves, std::back_inserter(analysis.ranking),
                           [](const Tree::Node& it) { return ultimate::cell_of(it.move); });
  }
  return analysis;
}

/// Usually takes a small board when it can, and never minds where that sends the opponent.
Cell childs_move(const Board& board, Random& random) {
  const std::vector<Cell> moves = shuffled(legal_moves(board), random);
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
  const Limits without_memory;
  std::vector<Tree::Node> moves;
  for (Tree::Node move : tree_for(board, without_memory, spare).moves()) {
    const float blur = static_cast<float>(random() % 1000) / 2000 - 0.25F;
    move.value += move.is_proved() ? move.value : blur;
    moves.push_back(move);
  }
  return ultimate::cell_of(std::ranges::max(moves, {}, &Tree::Node::value).move);
}

}  // namespace

constinit const Player ultimate_player{searched_analysis, searched_move, searched_move_except,
                                       childs_move, adults_move};

}  // namespace ttt::engine
