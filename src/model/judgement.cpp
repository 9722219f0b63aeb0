#include "ttt/model/judgement.hpp"

#include <tuple>

namespace ttt {

std::vector<Chances> chances_for_x(const Round& round, const Review& review) {
  std::vector<Chances> chances;
  for (const Outlook& position : review.positions) {
    const bool x_moves = round.board_before(chances.size()).turn() == Mark::X;
    chances.push_back(x_moves ? position.chances : all_chances - position.chances);
  }
  return chances;
}

std::optional<std::size_t> worst_move(const Round& round, const Review& review,
                                      PerMark<bool> sides) {
  const auto cost = [&](std::size_t move) {
    const MoveReview& it = review.moves[move];
    return std::tuple{it.grade.has_value(), it.chances_lost, move == review.turning_point};
  };
  std::optional<std::size_t> worst;
  for (std::size_t move = 0; move < review.moves.size(); ++move) {
    if (sides[round.moves()[move].by] &&
        cost(move) > (worst ? cost(*worst) : std::tuple{false, 0, false})) {
      worst = move;
    }
  }
  return worst ? worst : review.turning_point;
}

}  // namespace ttt
