#include "ttt/model/lesson.hpp"

#include <algorithm>
#include <tuple>

#include "ttt/model/games/games.hpp"

namespace ttt {

Segment last_line(const Board& board, Cell cell) {
  const Board last = *board.play(cell);
  const std::vector<Cell> cells = winning_cells(last);
  const auto is_in_line = [&](Cell it) { return std::ranges::binary_search(cells, it); };
  const int step = game_of(board.rules()).cells_to_a_place;
  const Cell start{cell.row / step * step + step / 2, cell.column / step * step + step / 2};
  for (const Direction direction : line_directions) {
    Segment line{board.turn(), start, start};
    int length = 1;
    for (const auto& [end, sign] : {std::pair{&line.from, -step}, {&line.to, step}}) {
      for (; is_in_line(stepped(*end, direction, sign)); ++length) {
        *end = stepped(*end, direction, sign);
      }
    }
    if (length >= (step > 1 ? 3 : board.rules().win_length())) {
      return line;
    }
  }
  return {board.turn(), start, start};
}

int force_of(Idea idea) {
  using enum Idea;
  constexpr std::array rising{
      ThreatensBoard, Threatens,    OpenThree,         TakesBoard,
      TwoThrees,      FourAndThree, ThreatensPastMark, ThreatensForbiddenCell,
      Forks,          Wins};
  const auto* rank = std::ranges::find(rising, idea);
  return rank == rising.end() ? 0 : 1 + static_cast<int>(rank - rising.begin());
}

bool ends_in_win(const Continuation& line) {
  return !line.empty() &&
         (line.back().idea == Idea::Wins || line.back().idea == Idea::MakesLosingLine);
}

std::size_t crux_of(const Continuation& line) {
  const auto force = [&](std::size_t ply) { return force_of(line[ply].idea); };
  if (!ends_in_win(line)) {
    std::size_t crux = 0;
    for (std::size_t ply = 2; ply < line.size(); ply += 2) {
      crux = force(ply) > std::max(force(crux), force_of(Idea::OpenThree)) ? ply : crux;
    }
    return crux;
  }
  // Back from the end, for as long as each of the winner's moves only carries out the one before.
  // A loser may put that off with threats of their own, which the winner has to block.
  std::size_t crux = line.size() - 1;
  for (std::size_t ply = crux; ply >= 2 && force(crux) >= force_of(Idea::Forks);) {
    ply -= 2;
    if (force(ply) >= force_of(Idea::TwoThrees)) {
      crux = ply;
    } else if (line[ply].idea != Idea::Blocks) {
      break;
    }
  }
  return crux;
}

/// A win teaches more than an estimate, and a short one more than a long one. Of two estimates,
/// the one with the greater gain in sight is the cause.
Lesson lesson_of(const Review& review, std::size_t move) {
  const Continuation& missed = review.positions.at(move).line;
  const Continuation& punished = review.positions.at(move + 1).line;
  const auto merit = [](const Outlook& position) {
    const Continuation& line = position.line;
    const bool wins = position.value.at_least == Value::Win && ends_in_win(line);
    const int gain = line.empty() ? -1 : force_of(line[crux_of(line)].idea);
    return std::tuple{wins, wins ? -std::ssize(line) : 0,
                      position.chances > even_chances ? gain : 0, position.chances};
  };
  const bool is_punishment =
      !punished.empty() && merit(review.positions[move + 1]) > merit(review.positions[move]);
  return {is_punishment, is_punishment ? punished : missed};
}

}  // namespace ttt
