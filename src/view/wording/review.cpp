#include "model/judgement.hpp"
#include "view/wording/coach.hpp"

namespace ttt::view {

std::string move_line(const Match& match, std::size_t move, Scheme scheme) {
  const Step& step = match.round.moves()[move];
  return "Move " + std::to_string(move + 1) + ": " + player(match, step.by) + " took " +
         label(step.cell.value(), scheme, step.board.rules()) + ".";
}

std::string grade_name(Grade grade) {
  constexpr text::Keywords<Grade, 3> names{{"mistake", "blunder", "missed win"}};
  return names[grade];
}

std::pair<std::string, std::string> grade_parts(const Match& match, const Review& review,
                                                std::size_t move, Scheme scheme) {
  const Cell better = review.positions.at(move).best.at(0).fact.move;
  return {"Move " + std::to_string(move + 1) + " was a " +
              grade_name(review.moves.at(move).grade.value()) + ".",
          "Better: " + label(better, scheme, match.terms.rules) + "."};
}

Reason reason_for(const Match& match, const Review& review, std::size_t move, Scheme scheme) {
  const Rules& rules = match.terms.rules;
  const Step& step = match.round.moves()[move];
  const std::string& opponent = name_of(match, other(step.by));
  const Prospect& better = review.positions.at(move).best.at(0);
  const std::string cell = label(better.fact.move, scheme, rules);
  const std::vector<Cell> left_open = winning_moves(step.board);
  const std::string open_line = left_open.empty()
                                    ? ""
                                    : "This left " + in_order(left_open, scheme, rules, " and ") +
                                          " open for " + opponent + " to win.";
  if (better.fact.idea == Idea::Wins) {
    return {sentences({"Playing " + cell + " would have won at once.", open_line}), left_open};
  }
  if (!left_open.empty()) {
    return {open_line, left_open};
  }
  const std::string deed = fact_line("Playing " + cell, opponent, better.fact, scheme, rules);
  const std::string win = (deed.empty() ? "Playing " + cell : "It") + " starts a win that " +
                          opponent + " cannot stop.";
  const std::string gain = sentences({deed, better.bounds.at_least == Value::Win ? win : ""});
  if (step.board.is_over()) {
    return {sentences({"This " +
                           (step.board.winner() ? std::string{view_of(rules).losing_move}
                                                : "ends the round in a draw") +
                           ".",
                       gain})};
  }
  Fact reply = review.positions.at(move + 1).best.at(0).fact;
  const std::string cost = "This let " + opponent + " " +
                           reply_clause(name_of(match, step.by), reply, scheme, rules) + ".";
  reply.cells.push_back(reply.move);
  return {sentences({cost, gain}), std::move(reply.cells)};
}

std::string review_line(const Match& match, const Review& review, std::size_t move, Scheme scheme) {
  const Board& board = match.round.moves()[move].board;
  std::string line = move_line(match, move, scheme);
  if (move + 1 < review.positions.size() && !board.is_over()) {
    const auto outlook = [&](std::size_t ply) {
      const Outlook& it = review.positions[ply];
      return outlook_line(it.value, it.chances, match.round.board_before(ply).turn());
    };
    line += move == 0 || outlook(move + 1) != outlook(move) ? " " + outlook(move + 1) : "";
  }
  if (review.moves.at(move).grade) {
    const auto [grade, better] = grade_parts(match, review, move, scheme);
    line += "\n" + grade + " " + better + "\n  " + reason_for(match, review, move, scheme).text;
  }
  return line;
}

std::string review_summary(const Match& match, const Review& review) {
  if (review.moves.empty()) {
    return "No move was played.";
  }
  const auto number = [](std::size_t move) { return std::to_string(move + 1); };
  std::string summary = review.turning_point
                            ? "Move " + number(*review.turning_point) + " was the turning point."
                            : "";
  if (const auto winner = match.round.winner()) {
    const std::string win =
        symbol(*winner) + " could win whatever " + symbol(other(*winner)) + " did.";
    const std::vector<Chances> chances = chances_for_x(match.round, review);
    const auto is_won = [&](Chances it) { return it == (winner == Mark::X ? all_chances : 0); };
    if (const auto lost = review.decisive ? review.decisive : review.first_lost) {
      summary = sentences({summary, "After move " + number(*lost) + ", " + win});
    } else if (!chances.empty() && std::ranges::all_of(chances, is_won)) {
      summary = "From the start, " + win;
    }
  }
  const auto worst = worst_move(match.round, review, {true, true});
  if (summary.empty() && worst && review.moves[*worst].grade) {
    return "Move " + number(*worst) + " cost the most.";
  }
  return summary.empty() ? "No mistake was found." : summary;
}

}  // namespace ttt::view
