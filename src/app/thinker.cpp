#include "ttt/app/thinker.hpp"

#include <condition_variable>
#include <mutex>

#include "app/worker.hpp"
#include "ttt/engine/engine.hpp"

namespace ttt::app {
namespace {

/// Depends on the place in the match alone, so that undo and resume repeat the computer's play.
std::uint64_t seed_for_move(const Match& match) {
  const int place = round_number(match) * (Rules::max_cells + 1) + match.round.board().move_count();
  return match.computer.seed ^ (static_cast<std::uint64_t>(place) << 32U);
}

void pause_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

Finding find(Search::Purpose purpose, const Match& match, std::chrono::milliseconds pace,
             const engine::Limits& limits) {
  if (purpose == Search::Purpose::Review) {
    return engine::review(match.round, limits);
  }
  if (purpose == Search::Purpose::Hint) {
    return engine::hint(match.round.board(), limits);
  }
  const auto earliest = std::chrono::steady_clock::now() + pace;
  const Cell move =
      engine::choose_move(match.round.board(), match.computer.level, limits, seed_for_move(match));
  pause_until(earliest, limits.stop);
  return move;
}

}  // namespace

Thinker::Thinker(std::chrono::milliseconds pace)
    : pace_{pace}, worker_{std::make_unique<Worker<Finding>>()} {}

Thinker::~Thinker() = default;

void Thinker::follow(const State& state) {
  if (std::exchange(search_, state.search) == state.search) {
    return;
  }
  if (!search_) {
    worker_->cancel();
    return;
  }
  worker_->start([purpose = search_->purpose, match = state.match, pace = pace_,
                  memory = memory_](const std::stop_token& stop) {
    return find(purpose, match, pace,
                {.think = match.computer.think, .stop = stop, .memory = memory});
  });
}

int Thinker::descriptor() const { return worker_->descriptor(); }

std::optional<Found> Thinker::take() {
  auto finding = worker_->take();
  return finding ? std::optional{Found{search_.value().ticket, *std::move(finding)}} : std::nullopt;
}

}  // namespace ttt::app
