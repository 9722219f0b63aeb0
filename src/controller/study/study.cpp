#include "ttt/controller/study/study.hpp"

#include "ttt/model/lesson.hpp"

namespace ttt {
namespace {

Round first_moves(const Round& round, std::size_t count) {
  Round start{round.opening()};
  for (const Step& step : round.moves().first(count)) {
    start.add(step);
  }
  return start;
}

template <typename Item>
void cut_to(std::vector<Item>& items, std::size_t count) {
  items.resize(std::min(items.size(), count));
}

std::vector<Cell> first_cells(const Study& study, std::size_t count) {
  std::vector<Cell> cells = cells_of(study.round());
  cut_to(cells, count);
  return cells;
}

std::size_t moves_shared(const Round& round, const std::vector<Cell>& cells) {
  return static_cast<std::size_t>(std::ranges::mismatch(cells, cells_of(round)).in1 -
                                  cells.begin());
}

/// What was found about the moves that stay still holds, and is shown until the engine answers
/// again.
JudgedRound with_moves(JudgedRound line, const std::vector<Cell>& cells) {
  Round& round = line.match.round;
  const std::size_t kept = moves_shared(round, cells);
  round = first_moves(round, kept);
  for (const Cell cell : std::span{cells}.subspan(kept)) {
    round.add({round.board().turn(), cell, *round.board().play(cell)});
  }
  cut_to(line.judgement.alternatives, kept);
  cut_to(line.judgement.review.moves, kept);
  cut_to(line.judgement.review.positions, kept + 1);
  return line;
}

/// Puts the position after these moves on the board, in a line that goes on from it if one does.
void show_line(Study& study, const std::vector<Cell>& cells) {
  const std::size_t start = moves_shared(study.game.match.round, cells);
  if (start == cells.size() && moves_shared(study.round(), cells) < cells.size()) {
    study.variation.reset();
  } else if (moves_shared(study.round(), cells) < cells.size()) {
    study.variation = {with_moves(study.line(), to_its_end(study.tree, cells)), start};
  }
  show_position(study, cells.size());
}

JudgedRound& line_of(Study& study) { return study.variation ? study.variation->line : study.game; }

void go_to(Study& study, std::size_t moves) {
  if (study.variation && moves <= study.variation->start) {
    study.variation.reset();
  }
  study.shown = std::min(moves, study.round().moves().size());
  study.has_moved = true;
  line_of(study).judgement.is_final = false;  // This position's moves may not be ranked yet.
}

}  // namespace

void show_position(Study& study, std::size_t moves) {
  study.refused.reset();
  study.notice.clear();
  go_to(study, moves);
}

void try_move(Study& study, Cell cell) {
  Match match = study.line().match;
  match.round = first_moves(match.round, study.shown);
  const Move move{study.board().turn(), cell};
  if (const auto refusal = follow(tree_after(study, study.shown), {&cell, 1}) == nullptr
                               ? check_new_move(match, move)
                               : std::nullopt) {
    study.refused = {*refusal, cell};
    study.notice.clear();
    return;
  }
  std::vector<Cell> cells = first_cells(study, study.shown);
  cells.push_back(cell);
  grow(study.tree, cells);
  if (study.shown == study.round().moves().size() && !study.variation && !study.round().is_over()) {
    study.game = with_moves(study.game, cells);  // An unfinished game simply goes on.
  }
  show_line(study, cells);
}

const MoveTree& tree_after(const Study& study, std::size_t moves) {
  return *follow(study.tree, first_cells(study, moves));
}

std::optional<std::size_t> nearest_fork(const Study& study) {
  const std::vector<Cell> cells = cells_of(study.round());
  // The fork of the last move comes first, so that switching goes round its lines. Then come the
  // next move's, the earlier ones and the later ones.
  const auto rank = [&](std::size_t moves) {
    return std::pair{moves + 1 != study.shown, moves <= study.shown ? study.shown - moves : moves};
  };
  std::optional<std::size_t> nearest;
  const MoveTree* at = &study.tree;
  for (std::size_t moves = 0; moves <= cells.size(); ++moves) {
    const bool is_last = moves == cells.size();
    if (at->next.size() > (is_last ? 0U : 1U) && (!nearest || rank(moves) < rank(*nearest))) {
      nearest = moves;
    }
    at = is_last ? at : follow(*at, {&cells[moves], 1});
  }
  return nearest;
}

void switch_line(Study& study) {
  if (const auto fork = nearest_fork(study)) {
    const std::vector<MoveTree>& lines = tree_after(study, *fork).next;
    const auto now = std::ranges::find(lines, &tree_after(study, *fork + 1),
                                       [](const MoveTree& it) { return &it; });
    std::vector<Cell> cells = first_cells(study, *fork);
    cells.push_back((lines.end() - now > 1 ? *(now + 1) : lines.front()).move);
    show_line(study, cells);
  }
}

void delete_line(Study& study) {
  if (!study.variation) {
    return;
  }
  std::size_t kept = study.shown - 1;
  while (kept > study.variation->start && tree_after(study, kept).next.size() == 1) {
    --kept;
  }
  const Cell first = study.round().moves()[kept].cell.value();
  const std::vector<Cell> cells = first_cells(study, kept);
  std::erase_if(grow(study.tree, cells).next, [&](const MoveTree& it) { return it.move == first; });
  study.variation.reset();
  show_line(study, cells);
  study.notice = "The line is deleted.";
}

void take(Study& study, const Judgement& judgement) {
  const bool is_first = study.review().positions.empty();
  line_of(study).judgement = judgement;
  if (is_first) {
    const auto worst = study.has_moved || !study.round().is_over()
                           ? std::nullopt
                           : worst_move(study.round(), study.review(), study.own_sides);
    go_to(study, worst ? *worst + 1 : study.shown);
  }
}

void try_better_move(Study& study) {
  if (shows_lesson(study)) {
    const Cell better = study.review().positions.at(study.shown - 1).best.at(0).fact.move;
    show_position(study, study.shown - 1);
    try_move(study, better);
  }
}

void back_to_game(Study& study) {
  if (const auto variation = std::exchange(study.variation, std::nullopt)) {
    show_position(study, variation->start + 1);
  }
}

Study begin_study(const Match& match, PerMark<bool> own_sides, Scheme scheme, MoveTree tree) {
  Study study{{match}, own_sides, scheme, match.round.moves().size(), std::move(tree)};
  grow(study.tree, cells_of(match.round));
  study.game.match.computer.level = match.round_level;
  for (const Mark mark : both_marks) {  // An empty seat would let no move be tried.
    Seat& seat = study.game.match.seats[mark];
    seat.occupant = is_computer(match, mark) ? Occupant::Computer : Occupant::Person;
  }
  return study;
}

std::optional<JudgementOrder> wanted_judgement(const Study& study,
                                               std::chrono::milliseconds think) {
  const Judgement& known = study.line().judgement;
  // The first order names no position, so that stepping through the moves does not restart it.
  const auto shown = known.review.positions.empty() ? std::nullopt : std::optional{study.shown};
  return known.is_final
             ? std::nullopt
             : std::optional{JudgementOrder{study.round(), known.alternatives, think, shown}};
}

const Outlook* outlook_shown(const Study& study) {
  const std::vector<Outlook>& positions = study.review().positions;
  return study.shown < positions.size() ? &positions[study.shown] : nullptr;
}

bool shows_lesson(const Study& study) {
  return has_lesson(study.review(), study.shown - 1) &&
         study.shown < study.review().positions.size();
}

bool shows_better_move(const Study& study) {
  const Review& review = study.game.judgement.review;
  const std::size_t move = study.shown - 1;
  return study.variation && study.variation->start == move && has_lesson(review, move) &&
         study.round().moves()[move].cell == review.positions.at(move).best.at(0).fact.move;
}

std::optional<std::size_t> move_to_retry(const Study& study) {
  const bool has_move = study.variation ? shows_better_move(study) : shows_lesson(study);
  return has_move && study.own_sides[study.round().moves()[study.shown - 1].by]
             ? std::optional{study.shown - 1}
             : std::nullopt;
}

Settings playing_on(const Study& study, const Settings& settings) {
  const Match& match = study.game.match;
  const PerMark<bool>& own = study.own_sides;
  const Mark person = own.x == own.o ? study.board().turn() : (own.x ? Mark::X : Mark::O);
  Settings asked = for_next_match(settings);
  MatchRequest& request = asked.request;
  request.opening = first_moves(study.round(), study.shown);
  request.terms = {match.terms.rules,
                   study.round().opening().turn() == Mark::X ? Start::X : Start::O};
  request.names[person] =
      is_computer(match, person) ? default_name(person) : match.seats[person].name;
  request.computer[other(person)] = true;
  request.level = has_computer(match) ? match.computer.level : request.level;
  request.think = settings.request.think;
  request.scheme = study.scheme;
  return asked;
}

}  // namespace ttt
