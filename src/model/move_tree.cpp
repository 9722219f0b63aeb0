#include "ttt/model/move_tree.hpp"

#include <algorithm>

#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt {

MoveTree& grow(MoveTree& tree, std::span<const Cell> moves) {
  MoveTree* at = &tree;
  for (const Cell move : moves) {
    const auto known = std::ranges::find(at->next, move, &MoveTree::move);
    at = known != at->next.end() ? &*known : &at->next.emplace_back(MoveTree{move});
  }
  return *at;
}

const MoveTree* follow(const MoveTree& tree, std::span<const Cell> moves) {
  if (moves.empty()) {
    return &tree;
  }
  const auto known = std::ranges::find(tree.next, moves.front(), &MoveTree::move);
  return known != tree.next.end() ? follow(*known, moves.subspan(1)) : nullptr;
}

std::vector<Cell> to_its_end(const MoveTree& tree, std::vector<Cell> moves) {
  for (const MoveTree* at = follow(tree, moves); at != nullptr && !at->next.empty();) {
    at = &at->next.front();
    moves.push_back(at->move);
  }
  return moves;
}

int prune(MoveTree& tree, const Board& board) {
  auto cuts = static_cast<int>(
      std::erase_if(tree.next, [&](const MoveTree& it) { return board.objection_to(it.move); }));
  for (MoveTree& line : tree.next) {
    cuts += prune(line, *board.play(line.move));
  }
  return cuts;
}

void add_note(MoveTree& tree, std::string_view text) {
  constexpr std::size_t longest_line = 4000;  // In bytes. A record's line holds no more.
  std::string line;
  const auto end_line = [&] {
    tree.note += text::trim(line).empty() ? "" : std::string{text::trim(line)} + "\n";
    line.clear();
  };
  for (const char32_t character : text::decode(text)) {
    if (character == U'\n' || line.size() >= longest_line) {
      end_line();
    }
    const bool is_unsafe = text::is_control(character) || text::is_direction_override(character);
    line += is_unsafe ? " " : text::encode(character);
  }
  end_line();
}

}  // namespace ttt
