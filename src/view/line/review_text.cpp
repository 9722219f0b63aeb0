#include "ttt/view/line/transcript.hpp"

#include "ttt/model/judgement.hpp"
#include "ttt/model/lesson.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// The moves of a lesson that ends in a win, and for the turning point the board after them.
std::string example_text(const Round& round, const Review& review, std::size_t move, Scheme scheme,
                         bool grid) {
  const auto [is_punishment, line] = lesson_of(review, move);
  if (!ends_in_win(line) || line.size() == 1) {
    return "";
  }
  Board board = round.board_before(move + (is_punishment ? 1 : 0));
  std::string text = is_punishment
                         ? text::format("  For example, with {} to move:", symbol(board.turn()))
                         : "  The win could go:";
  for (const Fact& fact : line) {
    text += " " + label(fact.move, scheme, board.rules());
    board = *board.play(fact.move);
  }
  const bool draws = grid && is_punishment && review.turning_point == move;
  return text + "\n" + (draws ? "\n" + printed_board(board, scheme) + "\n" : "");
}

struct TreeWriter {
  const Rules& rules;
  Scheme scheme;
  std::string text;

  /// `rest` is what is left of the game's own moves, if the position is one of the game's.
  void write(const MoveTree& tree, std::size_t depth, std::optional<std::span<const Cell>> rest) {
    if (!tree.note.empty()) {
      const std::string place = rest ? text::format(" on move {}", depth) : "";
      text += text::format("\nNote{}: {}", depth == 0 ? "" : place, text::trim(tree.note));
    }
    const MoveTree* played = rest && !rest->empty() ? follow(tree, rest->first(1)) : nullptr;
    bool goes_on = !rest && tree.note.empty();
    for (const MoveTree& next : tree.next) {
      if (&next != played) {
        text += std::exchange(goes_on, false)
                    ? " "
                    : text::format("\n{} move {}: ", rest ? "Side line at" : "  In that line, at",
                                   depth + 1);
        text += label(next.move, scheme, rules);
        write(next, depth + 1, std::nullopt);
      }
    }
    if (played != nullptr) {
      write(*played, depth + 1, rest->subspan(1));
    }
  }
};

}  // namespace

std::string tree_text(const Round& round, const MoveTree& tree, Scheme scheme) {
  TreeWriter writer{round.board().rules(), scheme};
  writer.write(tree, 0, cells_of(round));
  return writer.text.empty() ? "" : writer.text.substr(1) + "\n";
}

std::string review_text(const Match& match, const Review& review, Scheme scheme, bool grid) {
  std::string text = rule_line(match.terms.rules);
  text += text.empty() ? "" : "\n";
  for (std::size_t move = 0; move < review.moves.size(); ++move) {
    text += review_line(match, review, move, scheme) + "\n";
    text += has_lesson(review, move) ? example_text(match.round, review, move, scheme, grid) : "";
  }
  text += "Chances for X:";
  for (const Chances chances : chances_for_x(match.round, review)) {
    text += " " + std::to_string(chances);
  }
  return text::format("{}\n{}\n", text, review_summary(match, review));
}

}  // namespace ttt::view
