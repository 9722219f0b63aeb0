// Referees Ultimate's hard level against a yardstick.
//
//   ultimate_match GAMES MS uct                      plain UCT with random playouts
//   ultimate_match GAMES MS peer PATH                a CodinGame bot, which keeps its own time
//   ultimate_match GAMES MS tuning EXPLORATION TRUST_IN_BEST CAUTION
//
// Each seeded opening of two moves is played twice, with the sides swapped. A CodinGame bot cannot
// be given an opening, so its games start from the empty board.

#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <sstream>

#include "engine/ultimate/tree.hpp"
#include "tools/figures.hpp"
#include "tools/peer.hpp"

namespace ttt::tools {
namespace {

using ultimate::BitBoard;
using ultimate::MoveIndex;

/// Given the board and the last move on it.
using Mover = std::function<Cell(const Board&, std::optional<Cell>)>;

class PlainUct {
 public:
  Cell move(const Board& board, std::chrono::milliseconds time) {
    nodes_.assign(1, {});
    const BitBoard root{board};
    for (const auto end = Clock::now() + time; Clock::now() < end;) {
      for (int step = 0; step < 16; ++step) {
        visit(0, root);
      }
    }
    const auto moves = std::span{nodes_}.subspan(nodes_[0].first, nodes_[0].count);
    return ultimate::cell_of(std::ranges::max(moves, {}, &Node::visits).move);
  }

 private:
  struct Node {
    float points = 0;  ///< For the side that moved.
    float visits = 0;
    std::size_t first = 0;
    std::size_t count = 0;
    MoveIndex move = 0;
  };

  static bool has_ended(const BitBoard& position) {
    return position.is_lost() || position.playable == 0;
  }

  float play_out(BitBoard position) {
    bool swapped = false;
    for (std::array<MoveIndex, 81> moves{}; !has_ended(position); swapped = !swapped) {
      std::size_t count = 0;
      position.for_each_move([&](MoveIndex move) { moves.at(count++) = move; });
      position.play(moves.at(random_() % count));
    }
    const float decided = swapped ? 0 : 1;
    return position.is_lost() ? decided : 0.5F;
  }

  float visit(std::size_t index, BitBoard position) {
    float points = 0;
    if (nodes_[index].visits == 0 || has_ended(position)) {
      points = play_out(position);
    } else {
      if (nodes_[index].count == 0) {
        nodes_[index].first = nodes_.size();
        position.for_each_move([&](MoveIndex move) { nodes_.push_back({.move = move}); });
        nodes_[index].count = nodes_.size() - nodes_[index].first;
      }
      const float spread = std::log(nodes_[index].visits);
      const auto moves = std::span{nodes_}.subspan(nodes_[index].first, nodes_[index].count);
      const auto next = std::ranges::max_element(moves, {}, [&](const Node& it) {
        return it.visits == 0 ? 100 : it.points / it.visits + std::sqrt(spread / 2 / it.visits);
      });
      position.play(next->move);
      points =
          1 - visit(nodes_[index].first + static_cast<std::size_t>(next - moves.begin()), position);
    }
    nodes_[index].points += points;
    ++nodes_[index].visits;
    return points;
  }

  std::vector<Node> nodes_;
  std::minstd_rand random_{1};
};

/// It is sent the last move and the legal ones, as rows and columns, and answers with its own.
Mover codingame_bot(const std::string& path) {
  return [bot = std::make_shared<Peer>(path)](const Board& board, std::optional<Cell> last) {
    const auto words = [](Cell it) {
      return std::to_string(it.row) + " " + std::to_string(it.column) + "\n";
    };
    std::string turn =
        words(last.value_or(Cell{-1, -1})) + std::to_string(legal_moves(board).size()) + "\n";
    for (const Cell cell : legal_moves(board)) {
      turn += words(cell);
    }
    bot->send(turn);
    Cell cell;
    std::istringstream{bot->read_line()} >> cell.row >> cell.column;
    return cell;
  };
}

Mover yardstick(std::span<const std::string> words, std::chrono::milliseconds time) {
  if (words.front() == "peer") {
    return codingame_bot(words[1]);
  }
  if (words.front() == "uct") {
    return
        [=, uct = PlainUct{}](const Board& board, auto) mutable { return uct.move(board, time); };
  }
  static const ultimate::Network network{ultimate::trained_weights};
  const ultimate::Tuning tuning{std::stof(words[1]), std::stof(words[2]), std::stof(words[3])};
  return [=, tree = ultimate::Tree{network, tuning}](const Board& board, auto) mutable {
    engine::Budget budget{{time}, board.rules()};
    tree.set_root(BitBoard{board});
    tree.search(budget);
    return ultimate::cell_of(tree.best().move);
  };
}

void referee(int games, std::chrono::milliseconds time, std::span<const std::string> words) {
  Tally tally;
  for (int game = 0; game < games; ++game) {
    Board board{Rules::of(Game::Ultimate)};
    std::optional<Cell> last;
    for (std::mt19937 random(static_cast<unsigned>(game / 2));
         board.move_count() < 2 && words.front() != "peer";) {
      board = *board.play(legal_moves(board).at(random() % legal_moves(board).size()));
    }
    const Mark ours = game % 2 == 0 ? Mark::X : Mark::O;
    const Mover opponent = yardstick(words, time);
    const engine::Limits limits{.think = time, .memory = engine::make_memory()};
    while (!board.is_over()) {
      last = board.turn() == ours
                 ? engine::best_move(board, limits, static_cast<unsigned>(game)).cell
                 : opponent(board, last);
      board = *board.play(*last);
    }
    tally.add(board.winner(), ours);
  }
  std::cout << tally << "\n";
}

}  // namespace
}  // namespace ttt::tools

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, std::next(argv, argc));
  const std::map<std::string, std::size_t> lengths{{"uct", 4}, {"peer", 5}, {"tuning", 7}};
  if (words.size() < 4 || !lengths.contains(words[3]) || lengths.at(words[3]) != words.size()) {
    std::cerr
        << "usage: ultimate_match GAMES MS uct | peer PATH | tuning EXPLORATION TRUST CAUTION\n";
    return 2;
  }
  ttt::tools::referee(std::stoi(words[1]), std::chrono::milliseconds{std::stoi(words[2])},
                      std::span{words}.subspan(3));
}
