// Shares a review's time between the positions of a round.
//
// No position is searched with the move that was played there, since the next position says what
// that move is worth. A search only looks for the best of the other moves, and a position is worth
// the better of the two. So whatever is found late in the round, proof or estimate, reaches back to
// every position before it, and a move that loses chances always has a better one to show.

#include "coach/review.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "common/games.hpp"
#include "common/memory.hpp"
#include "ttt/model/lesson.hpp"

namespace ttt::engine {
namespace {

using namespace std::chrono_literals;

// How long the full screen waits for its first verdicts, and for each improvement.
constexpr auto time_to_first_verdicts = 600ms;
constexpr auto time_to_next_verdicts = 400ms;

constexpr double first_look_share = 0.08;  ///< Of the time to the first verdicts.
constexpr double verdicts_share = 0.85;    ///< The rest of the time goes on the reasons.
constexpr double growth = 3;               ///< From one search of a position to the next.
constexpr std::size_t moves_shown = 3;

// A drop in the chances is either a real mistake, or a sign that the position before it was worse
// than it looked. Both call for a closer look, on both sides of the move.
constexpr Chances suspicious_loss = 8;
constexpr double weight_before_a_loss = 8;
constexpr double weight_after_a_loss = 3;
// A longer search changes little in the opening, and most where it may reach a proof: late in the
// round, and just before a position that has one.
constexpr double weight_at_the_start = 0.03;
constexpr double weight_at_the_end = 0.53;
constexpr double weight_at_a_proof = 10;
constexpr double fading = 0.85;  ///< Of that weight, with each move back.
constexpr double weight_when_shown = 30;

bool is_proved(const Alternatives& known) {
  return !known.best.empty() && known.best.front().bounds.at_least == known.at_most;
}

class Reviewer {
 public:
  Reviewer(const JudgementOrder& order, const Limits& limits)
      : round_{order.round},
        shown_{order.shown},
        found_{order.known},
        limits_{limits},
        budget_{limits, order.round.opening().rules()} {
    found_.resize(round_.moves().size() + 1);
    if (const Rules& rules = round_.opening().rules(); rules.game() == Game::Classic) {
      // At its full size from the start, since a table that grows forgets its proofs.
      std::ignore = transpositions_for(limits_, rules.cell_count());
    }
  }

  /// Until this share of the time has passed, or nothing is left to search.
  Judgement work_until(double share) {
    budget_.allow_until(share);
    // Backwards, since late positions are the easy ones, and their proofs serve the earlier ones.
    for (std::size_t ply = found_.size(); ply-- > 0;) {
      if (limits_.stop.stop_requested()) {
        return {};
      }
      if (found_[ply].effort == 0) {
        search(ply, share * first_look_share / static_cast<double>(found_.size()));
      }
    }
    // While a position is shown, one search may outlast the share. Otherwise none may.
    while (const auto ply = most_urgent(shown_ ? 1 : share - share_spent())) {
      search(*ply, next_effort(*ply));
      if (budget_.is_spent()) {
        break;
      }
    }
    // The verdicts take many milliseconds, and a key that has called this work off waits for it.
    const auto is_wanted = [&] { return !limits_.stop.stop_requested(); };
    if (is_wanted()) {
      explain(share * (1 - verdicts_share));
    }
    return is_wanted() ? Judgement{verdicts_on(round_, found_), found_, !most_urgent(1)}
                       : Judgement{};
  }

 private:
  /// Finds how the position is won, or else what its best move is for. That is wanted on both sides
  /// of a lesson, and where the player looks.
  void explain(double share) {
    const Review review = verdicts_on(round_, found_);
    std::vector<std::size_t> wanted;
    for (std::size_t ply = found_.size(); ply-- > 0;) {
      if ((ply == shown_ || has_lesson(review, ply) || has_lesson(review, ply - 1)) &&
          !review.positions[ply].best.empty()) {
        wanted.push_back(ply);
      }
    }
    for (const std::size_t ply : wanted) {
      const Limits limits = part_of(limits_, share / static_cast<double>(wanted.size()));
      const Cell best = review.positions[ply].best.front().fact.move;
      Alternatives& known = found_[ply];
      if (review.positions[ply].value.at_least == Value::Win) {
        known.win = known.win.empty() ? winning_line(ply, best, limits) : known.win;
      } else if (!known.purpose || known.purpose->move != best) {
        known.purpose = purpose_of(round_.board_before(ply), best, limits);
      }
    }
  }

  /// The moves to the end, starting with `first`. If that was played and a shorter win is found,
  /// it is the shorter one. Empty if the time does not suffice.
  [[nodiscard]] std::vector<Cell> winning_line(std::size_t ply, Cell first,
                                               const Limits& limits) const {
    const Board& board = round_.board_before(ply);
    const Board next = *board.play(first);
    std::vector<Cell> line =
        next.is_over() ? std::vector<Cell>{} : explained_move(next, limits).proof.line;
    line.insert(line.begin(), next.is_over() || !line.empty() ? 1 : 0, first);
    const bool was_played = ply < round_.moves().size() && round_.moves()[ply].cell == first;
    const auto fastest = was_played ? explained_move(board, limits).proof.line : line;
    return line.empty() || (!fastest.empty() && fastest.size() < line.size()) ? fastest : line;
  }

  [[nodiscard]] double share_spent() const {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
    return limits_.nodes
               ? static_cast<double>(budget_.nodes()) / static_cast<double>(*limits_.nodes)
               : time / limits_.think;
  }

  [[nodiscard]] bool is_settled(std::size_t ply) const {
    const Alternatives& known = found_[ply];
    return known.best.empty() ||
           ((is_proved(known) || known.effort >= 1) && (ply != shown_ || known.is_ranked));
  }

  [[nodiscard]] double next_effort(std::size_t ply) const {
    return std::min(growth * found_[ply].effort, 1.0);
  }

  /// The position that has had the least effort for its weight, among those whose next search fits.
  [[nodiscard]] std::optional<std::size_t> most_urgent(double room) const {
    const std::vector<Chances> chances = chances_through(round_, found_);
    const auto loses = [&](std::size_t move) {
      return move + 1 < chances.size() &&
             chances[move] + chances[move + 1] >= all_chances + suspicious_loss;
    };
    std::optional<std::size_t> urgent;
    double highest = 0;
    double near_proof = weight_at_a_proof;
    for (std::size_t ply = found_.size(); ply-- > 0;) {
      near_proof = is_proved(found_[ply]) ? weight_at_a_proof : near_proof * fading;
      const bool is_won_as_played = ply + 1 < chances.size() && chances[ply + 1] == 0;
      if (is_settled(ply) || next_effort(ply) > room ||
          (is_won_as_played && (ply != shown_ || found_[ply].is_ranked))) {
        continue;
      }
      const double lateness = static_cast<double>(ply) / static_cast<double>(found_.size());
      const double weight = std::lerp(weight_at_the_start, weight_at_the_end, lateness) +
                            near_proof + (loses(ply) ? weight_before_a_loss : 0) +
                            (ply > 0 && loses(ply - 1) ? weight_after_a_loss : 0) +
                            (ply == shown_ ? weight_when_shown : 0);
      if (weight / found_[ply].effort > highest) {
        highest = weight / found_[ply].effort;
        urgent = ply;
      }
    }
    return urgent;
  }

  void search(std::size_t ply, double effort) {
    const Board& board = round_.board_before(ply);
    Alternatives& known = found_[ply];
    known.best.resize(is_proved(known) ? 1 : 0);
    known.effort = effort;
    known.is_ranked = ply == shown_;
    std::vector<Cell> left_out;
    if (ply < round_.moves().size()) {
      left_out.push_back(round_.moves()[ply].cell.value());
    }
    const std::size_t wanted =
        std::min(known.is_ranked ? moves_shown : 1, legal_moves(board).size() - left_out.size());
    for (std::size_t rank = 0; rank < wanted; ++rank) {
      if (rank == known.best.size()) {
        const Limits limits = part_of(limits_, rank == 0 ? effort : effort / 2);
        const Choice choice = player_for(board.rules()).best_move_except(board, limits, left_out);
        budget_.count(limits.nodes.value_or(0));
        const std::vector<Cell> line = expected_line(choice);
        known.best.push_back({fact_of(board, choice.cell),
                              choice.bounds,
                              choice.chances,
                              {line.begin() + 1, line.end()}});
        known.at_most = rank == 0 ? choice.value.at_most : known.at_most;
      }
      left_out.push_back(known.best[rank].fact.move);
    }
  }

  const Round& round_;
  std::optional<std::size_t> shown_;
  std::vector<Alternatives> found_;
  Limits limits_;
  Budget budget_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

Judgement deepen(const JudgementOrder& order, Limits limits) {
  limits.think = order.think;
  const std::chrono::duration<double> time =
      order.known.empty() ? time_to_first_verdicts : time_to_next_verdicts;
  return Reviewer{order, limits}.work_until(std::min(verdicts_share, time / order.think));
}

Review review(const Round& round, const Limits& limits) {
  const JudgementOrder order{round};
  return Reviewer{order, limits}.work_until(verdicts_share).review;
}

std::vector<Cell> expected_line(const Choice& choice) {
  std::vector<Cell> line = choice.proof.line.empty() ? choice.forecast.line : choice.proof.line;
  line.resize(choice.proof.line.empty() ? std::min(line.size(), plies_foreseen) : line.size());
  return !line.empty() && line.front() == choice.cell ? line : std::vector{choice.cell};
}

}  // namespace ttt::engine
