#include "loop/jobs.hpp"

#include "match/saved.hpp"
#include "room/room.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/record/history.hpp"
#include "ttt/room/users.hpp"

namespace ttt::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds time_to_reconnect{600};

/// Enough to remember both a pair of players and a level, when the two kinds of match take turns.
constexpr std::size_t matches_recalled = 8;

/// Depends on the place in the match alone, so that undo and resume repeat the computer's play.
std::uint64_t seed_for_move(const Match& match) {
  constexpr int places_per_round = 362;  // Any other would change the games of every seed.
  const int place = round_number(match) * places_per_round + match.round.board().move_count();
  return match.computer.seed ^ (static_cast<std::uint64_t>(place) << 32U);
}

Finding find(const nav::Think& job, engine::Limits limits) {
  const Match& match = job.match;
  limits.think = match.computer.think;
  if (job.search.purpose == Search::Purpose::Review) {
    return engine::review(match.round, limits);
  }
  if (job.search.purpose == Search::Purpose::Hint) {
    return engine::hint(match.round, limits);
  }
  const auto earliest = Clock::now() + job.pace;
  const Cell move =
      engine::choose_move(match.round.board(), match.computer.level, limits, seed_for_move(match));
  os::wait_until(earliest, limits.stop);
  return move;
}

Answer do_job(const nav::Job& job, const engine::Limits& limits, room::SettledRooms& settled,
              const Tell& tell) {
  const std::stop_token& stop = limits.stop;
  return visit_cases(
      job,
      [&](const nav::Think& it) -> Answer {
        return Found{it.search.ticket, find(it, limits)};
      },
      [&](const nav::Pause&) -> Answer {
        os::wait_until(Clock::now() + time_to_reconnect, stop);
        return Intent::GoOn;
      },
      [&](const nav::FindSaved& it) -> Answer { return latest_saved(it.preferences, stop); },
      [&](const nav::FindRooms& it) -> Answer {
        os::wait_until(Clock::now() + it.after, stop);
        return FoundRooms{room_choices(room::scan_rooms("", stop, settled))};
      },
      [&](const nav::Recall& it) -> Answer {
        return Recalled{record::recent_matches(records_folder(it.folder), matches_recalled, stop),
                        room::login_name(room::own_user()), it.wants_room ? default_room() : ""};
      },
      [&](const nav::ReadHistory& it) -> Answer {
        return FoundHistory{record::past_matches(records_folder(it.folder), it.count, stop)};
      },
      [](const nav::ReadRound& it) -> Answer {
        return or_throw(record::past_round(it.file, it.number));
      },
      [&](const JudgementOrder& order) -> Answer { return engine::deepen(order, limits); },
      [&](const PuzzleOrder& order) -> Answer { return engine::make_puzzle(order, stop); },
      [&](const DailyOrder& order) -> Answer { return engine::daily_puzzle(order.day, stop); },
      [&](const SolutionOrder& order) -> Answer {
        return FoundSolution{engine::solve_puzzle(order, stop)};
      },
      [&](const UpdateProgress& it) -> Answer { return update_progress(it, stop); },
      [&](const PuzzleTry& attempt) -> Answer { return engine::answer_try(attempt, stop); },
      [&](const nav::CallRoom& call) { return call_room(call, stop, tell); });
}

}  // namespace

void Jobs::follow(const std::optional<nav::Job>& wanted) {
  if (wanted == running_) {
    return;
  }
  thread_.reset();  // Asks it to stop, and waits until it has.
  report_.reset();
  wakeup_.clear();
  running_ = wanted;
  if (!wanted) {
    return;
  }
  thread_.emplace([this, job = *wanted, limits = limits_](const std::stop_token& stop) mutable {
    limits.stop = stop;
    try {
      const auto tell = [&](const Notice& notice) { post(Answer{notice}); };
      post(do_job(job, limits, settled_rooms_, tell));
    } catch (...) {
      post(std::current_exception());
    }
  });
}

void Jobs::post(Report report) {
  const std::scoped_lock lock{mutex_};
  report_ = std::move(report);
  wakeup_.ring();
}

std::optional<Answer> Jobs::take() {
  std::unique_lock lock{mutex_};
  if (!report_) {
    return std::nullopt;
  }
  Report report = *std::exchange(report_, std::nullopt);
  wakeup_.clear();
  lock.unlock();
  const auto* notice = report ? std::get_if<Notice>(std::get_if<Event>(&*report)) : nullptr;
  if (notice == nullptr ||
      notice->question != Notice::Question::None) {  // Only a call that tells of a delay goes on.
    follow(std::nullopt);
  }
  if (!report) {
    std::rethrow_exception(report.error());
  }
  return *std::move(report);
}

}  // namespace ttt::app
