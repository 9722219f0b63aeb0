// Why a command was refused, in words that teach the rule.

#include "ttt/model/refusal.hpp"
#include "ttt/model/games/games.hpp"
#include "ttt/model/games/renju.hpp"
#include "ttt/model/games/ultimate.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/view/wording/wording.hpp"

namespace ttt::view {
namespace {

constexpr text::Keywords<Foul, 3> foul_words{
    {"six or more in a row", "two fours at once", "two open threes at once"}};

}  // namespace

std::string foul_clause(Foul foul) { return foul_words[foul] + ", which is forbidden to X"; }

std::string cause_of(const Match& match, const Refused& refused, Scheme scheme) {
  const Board& board = match.round.board();
  const Refusal refusal = refused.refusal;
  const auto* cell = std::get_if<Cell>(&refused.command);
  if (const auto owner = cell != nullptr ? board.at(*cell) : std::nullopt;
      owner && refusal == Refusal::Taken) {
    return text::format(
        "{} is taken by {}{}", label(*cell, scheme, board.rules()), player(match, *owner),
        fading_cell(board) == *cell ? "; a mark vanishes only after the new one is placed" : "");
  }
  if (const auto sent_to =
          refusal == Refusal::WrongBoard ? ultimate::only_board(board) : std::nullopt) {
    return text::format("{} sent you to board {}", name_of(match, other(board.turn())),
                        place_label(*sent_to, scheme));
  }
  if (cell != nullptr && refusal == Refusal::BoardClosed) {
    const int small = ultimate::board_of(*cell);
    return text::format("board {} is {}, so it is closed", place_label(small, scheme),
                        ultimate::owner_of(board, small) ? "won" : "full");
  }
  if (const auto foul =
          cell != nullptr && refusal == Refusal::Forbidden ? foul_of(board, *cell) : std::nullopt) {
    // The reason comes first, since a small window shows only the start.
    return text::format("{} are forbidden to X, and {} would make them", foul_words[*foul],
                        label(*cell, scheme, board.rules()));
  }
  if (refusal == Refusal::OutOfTurn) {
    return "it is the turn of " + player(match, board.turn());
  }
  return refusal == Refusal::HostAway ? "still waiting for " + player(match, host_mark)
                                      : ttt::cause_of(refusal);
}

std::string warning_line(const Board& board, Cell cell, Scheme scheme) {
  const Rules& rules = board.rules();
  const Board next = *board.play(cell);
  const std::string danger = next.is_over()
                                 ? "that " + std::string{view_of(rules).losing_move}
                                 : text::format("{} can win at {}", symbol(next.turn()),
                                                either_of(winning_moves(next), scheme, rules));
  return text::format("Careful: {}. Give {} again to play it anyway.", danger,
                      label(cell, scheme, rules));
}

std::string refusal_line(const Match& match, const Refused& refused, Scheme scheme) {
  const std::string cause = cause_of(match, refused, scheme);
  return std::holds_alternative<Cell>(refused.command) ? not_played(cause)
                                                       : text::as_sentence(cause);
}

}  // namespace ttt::view
