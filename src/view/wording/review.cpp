#include "ttt/model/games/ultimate.hpp"
#include "ttt/model/judgement.hpp"
#include "ttt/model/lesson.hpp"
#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/coach.hpp"

namespace ttt::view {
namespace {

/// Says "could have" of a reply that was not played.
std::string reply_line(const Match& match, std::size_t move, Cell reply, Scheme scheme) {
  const auto moves = match.round.moves();
  const Board& board = moves[move].board;
  const std::string& name = name_of(match, board.turn());
  const std::string cell = label(reply, scheme, board.rules());
  const bool is_last = move + 1 == moves.size();
  const bool was_played = !is_last && moves[move + 1].cell == reply;
  const char* could = is_last ? "can play" : "could have played";
  if (!view_of(board.rules()).is_boxed) {
    return was_played ? text::format("This let {} play {}.", name, cell)
                      : text::format("After this, {} {} {}.", name, could, cell);
  }
  const auto sent_to = ultimate::only_board(board);
  return text::format(
      "{}, and {} {} {}.",
      sent_to ? text::format("This sent {} to board {}", name, place_label(*sent_to, scheme))
              : text::format("This let {} choose any board", name),
      name, was_played ? "played" : could, cell);
}

std::string punishment_text(const Match& match, std::size_t move, const Continuation& line,
                            Scheme scheme) {
  const std::string& name = name_of(match, match.round.moves()[move].by);
  return sentences({reply_line(match, move, line.front().move, scheme),
                    plan_text("That", name, line, scheme, match.terms.rules)});
}

/// An estimate is a comparison, so it tells both what the move allowed and what the better one
/// does.
std::string comparison_text(const Match& match, const Review& review, std::size_t move,
                            Scheme scheme) {
  const Rules& rules = match.terms.rules;
  const std::string& opponent = name_of(match, other(match.round.moves()[move].by));
  const Continuation& allowed = review.positions.at(move + 1).line;
  Continuation better = review.positions.at(move).line;
  const bool gives_nothing = better.size() > 1 && better[1].idea == Idea::Sends;
  std::string loss = "This ends the round in a draw.";
  if (!allowed.empty()) {
    const Fact& reply = allowed.front();
    loss = reply.idea == Idea::Blocks || reply.idea == Idea::BlocksOpenThree
               ? text::format("This uses up a threat, which {} can block at {}.", opponent,
                              label(reply.move, scheme, rules))
               : punishment_text(match, move, allowed, scheme);
    if (lesson_of(review, move).is_punishment || crux_of(allowed) > 0) {
      better.resize(1);  // One line of play is enough to follow.
    }
  }
  const std::string playing = "Playing " + label(better.front().move, scheme, rules);
  return sentences(
      {loss, plan_text(playing, opponent, better, scheme, rules),
       gives_nothing ? text::format("After that one, {} gains nothing.", opponent) : ""});
}

std::string move_line(const Match& match, std::size_t move, Scheme scheme) {
  const Step& step = match.round.moves()[move];
  return text::format("Move {}: {} took {}.", move + 1, player(match, step.by),
                      label(step.cell.value(), scheme, step.board.rules()));
}

}  // namespace

std::string foul_line(const Round& round, std::size_t move) {
  const auto foul = foul_of(round.board_before(move), round.moves()[move].cell.value());
  return foul ? text::format("This makes {}, so O wins.", foul_clause(*foul)) : "";
}

std::string rule_line(const Rules& rules) {
  return rules.is_five_in_a_row() ? text::format("Rule: {}.", rule_words[rules.rule()]) : "";
}

std::string grade_name(Grade grade) {
  constexpr text::Keywords<Grade, 3> names{{"mistake", "blunder", "missed win"}};
  return names[grade];
}

std::pair<std::string, std::string> grade_parts(const Match& match, const Review& review,
                                                std::size_t move, Scheme scheme) {
  const Cell better = review.positions.at(move).best.at(0).fact.move;
  const auto grade = review.moves.at(move).grade;
  return {grade
              ? text::format("Move {} was a {}.", move + 1, grade_name(*grade))
              : text::format("Move {} was the turning point, though it is hard to see.", move + 1),
          text::format("Better: {}.", label(better, scheme, match.terms.rules))};
}

std::string reason_for(const Match& match, const Review& review, std::size_t move, Scheme scheme) {
  const Rules& rules = match.terms.rules;
  const Step& step = match.round.moves()[move];
  const std::string& opponent = name_of(match, other(step.by));
  const Outlook& before = review.positions.at(move);
  const std::string playing = "Playing " + label(before.best.at(0).fact.move, scheme, rules);
  const auto [is_punishment, line] = lesson_of(review, move);
  const std::vector<Cell> left_open = winning_moves(step.board);
  std::string open_line = left_open.empty()
                              ? ""
                              : text::format("This left {} open for {} to win.",
                                             in_order(left_open, scheme, rules, " and "), opponent);
  if (before.best.front().fact.idea == Idea::Wins) {
    return sentences(
        {playing + " would have won at once.", open_line, foul_line(match.round, move)});
  }
  if (!left_open.empty()) {
    return open_line;
  }
  if (foul_of(match.round.board_before(move), step.cell.value())) {
    return sentences({foul_line(match.round, move),
                      fact_line(playing, opponent, before.line.front(), scheme, rules)});
  }
  if (step.board.winner()) {
    return sentences({text::format("This {}: {}.", view_of(rules).losing_move,
                                   in_order(winning_cells(step.board), scheme, rules, "-")),
                      fact_line(playing, opponent, before.line.front(), scheme, rules)});
  }
  if (!is_punishment && before.value.at_least == Value::Win) {
    return sentences({text::format("{} starts a win that {} cannot stop.", playing, opponent),
                      plan_text("It", opponent, line, scheme, rules)});
  }
  if (is_punishment && ends_in_win(line)) {
    return punishment_text(match, move, line, scheme);
  }
  return comparison_text(match, review, move, scheme);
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
    line += text::format("\n{} {}\n  {}", grade, better, reason_for(match, review, move, scheme));
    return line;
  }
  return sentences({line, foul_line(match.round, move)});
}

std::string review_summary(const Match& match, const Review& review) {
  if (review.moves.empty()) {
    return "No move was played.";
  }
  const auto number = [](std::size_t move) { return std::to_string(move + 1); };
  std::string summary = review.turning_point ? text::format("Move {} was the turning point.",
                                                            number(*review.turning_point))
                                             : "";
  if (const auto winner = match.round.winner()) {
    const std::string win =
        text::format("{} could win whatever {} did.", symbol(*winner), symbol(other(*winner)));
    const std::vector<Chances> chances = chances_for_x(match.round, review);
    const auto is_won = [&](Chances it) { return it == (winner == Mark::X ? all_chances : 0); };
    if (const auto lost = review.first_lost) {
      summary = sentences({summary, text::format("After move {}, {}", number(*lost), win)});
    } else if (!chances.empty() && std::ranges::all_of(chances, is_won)) {
      summary = "From the start, " + win;
    }
  }
  const auto worst = worst_move(match.round, review, {true, true});
  if (summary.empty() && worst && review.moves[*worst].grade) {
    return text::format("Move {} cost the most.", number(*worst));
  }
  return summary.empty() ? "No mistake was found." : summary;
}

}  // namespace ttt::view
