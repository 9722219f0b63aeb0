#include "controller/study/study.hpp"

#include "ttt/model/visit.hpp"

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

/// What was found before the new move still holds, and is shown until the engine answers again.
JudgedRound with_move(const JudgedRound& line, std::size_t kept, const Step& step) {
  JudgedRound next{line.match, line.judgement};
  next.match.round = first_moves(line.match.round, kept);
  next.match.round.add(step);
  cut_to(next.judgement.alternatives, kept);
  cut_to(next.judgement.review.moves, kept);
  cut_to(next.judgement.review.positions, kept + 1);
  return next;
}

JudgedRound& line_of(Study& study) { return study.variation ? study.variation->line : study.game; }

void show_position(Study& study, std::size_t moves) {
  if (study.variation && moves <= study.variation->start) {
    study.variation.reset();
  }
  study.shown = std::min(moves, study.round().moves().size());
  study.has_moved = true;
  line_of(study).judgement.is_final = false;  // This position's moves may not be ranked yet.
}

void try_move(Study& study, Cell cell) {
  Match match = study.line().match;
  match.round = first_moves(match.round, study.shown);
  const Move move{study.board().turn(), cell};
  if (const auto refusal = check(match, move)) {
    study.refused = {*refusal, cell};
    return;
  }
  const auto moves = study.round().moves();
  const bool is_at_end = study.shown == moves.size();
  if (is_at_end || moves[study.shown].cell != cell) {
    JudgedRound line =
        with_move(study.line(), study.shown, {move.by, cell, *study.board().play(cell)});
    if (is_at_end && !study.variation && !study.round().is_over()) {
      study.game = std::move(line);  // An unfinished game simply goes on.
    } else {
      study.variation = {std::move(line), study.variation ? study.variation->start : study.shown};
    }
  }
  show_position(study, study.shown + 1);
}

void take(Study& study, const Judgement& judgement) {
  const bool is_first = study.review().positions.empty();
  line_of(study).judgement = judgement;
  if (is_first) {
    const auto worst = study.has_moved || !study.round().is_over()
                           ? std::nullopt
                           : worst_move(study.round(), study.review(), study.own_sides);
    show_position(study, worst ? *worst + 1 : study.shown);
  }
}

void obey(Study& study, StudyVerb verb) {
  if (verb == StudyVerb::BackToGame && study.variation) {
    const std::size_t start = study.variation->start;
    study.variation.reset();
    show_position(study, start + 1);
  } else if (const auto better =
                 verb == StudyVerb::BetterMove ? better_move(study) : std::nullopt) {
    show_position(study, study.shown - 1);
    try_move(study, *better);
  }
}

}  // namespace

Study begin_study(const Match& match, PerMark<bool> own_sides, Scheme scheme) {
  Study study{{match}, own_sides, scheme, match.round.moves().size()};
  for (const Mark mark : both_marks) {  // An empty seat would let no move be tried.
    Seat& seat = study.game.match.seats[mark];
    seat.occupant = is_computer(match, mark) ? Occupant::Computer : Occupant::Person;
  }
  return study;
}

Study update(Study study, const StudyEvent& event) {
  if (!std::holds_alternative<Judgement>(event)) {
    study.refused.reset();
    study.notice.clear();
  }
  visit_cases(
      event, [&](ShowPosition it) { show_position(study, it.moves); },
      [&](TryMove it) { try_move(study, it.cell); }, [&](StudyVerb verb) { obey(study, verb); },
      [&](const Judgement& judgement) { take(study, judgement); });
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

std::optional<Cell> better_move(const Study& study) {
  const Review& review = study.review();
  const std::size_t move = study.shown - 1;
  return move < review.moves.size() && review.moves[move].grade
             ? std::optional{review.positions.at(move).best.at(0).fact.move}
             : std::nullopt;
}

Options playing_on(const Study& study, const Options& options) {
  const Match& match = study.game.match;
  const PerMark<bool>& own = study.own_sides;
  const Mark person = own.x == own.o ? study.board().turn() : (own.x ? Mark::X : Mark::O);
  Options asked = lasting(options);
  Plan& plan = asked.plan;
  plan.opening = first_moves(study.round(), study.shown);
  plan.terms = {match.terms.rules, study.round().opening().turn() == Mark::X ? Start::X : Start::O};
  plan.names[person] = is_computer(match, person) ? default_name(person) : match.seats[person].name;
  plan.computer[other(person)] = true;
  plan.level = has_computer(match) ? match.computer.level : plan.level;
  plan.think = options.plan.think;
  plan.scheme_implied = std::exchange(plan.scheme, study.scheme) != study.scheme;
  return asked;
}

}  // namespace ttt
