#include "app/jobs.hpp"

#include "engine/coach/puzzles.hpp"
#include "record/history.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/record/store.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

view::News do_job(const view::Job& job, const std::optional<Name>& visitor,
                  const std::stop_token& stop) {
  using view::News;
  return visit_cases(
      job, [&](const PuzzleOrder& order) { return News{engine::make_puzzle(order, stop)}; },
      [&](const PuzzleTry& attempt) { return News{engine::answer_try(attempt, stop)}; },
      [&](const view::HistoryWanted& wanted) {
        if (wanted.after_removing) {
          record::remove_unless_in_play(*wanted.after_removing);
        }
        return News{record::past_matches(record::state_folder(), visitor, stop)};
      },
      [](const view::RoundWanted& wanted) {
        const auto round = record::past_round(wanted.file, wanted.number);
        return round ? News{*round} : News{view::Setback{text::printable(round.error())}};
      },
      [&](const view::ReviewWanted& wanted) {
        return News{Effect{engine::review(wanted.round, {.stop = stop})}};
      });
}

}  // namespace

void Jobs::follow(std::optional<view::Job> wanted, const std::optional<Name>& visitor) {
  if (wanted == running_) {
    return;
  }
  running_ = std::move(wanted);
  worker_.cancel();
  if (running_) {
    worker_.start([job = *running_, visitor](const std::stop_token& stop) {
      return do_job(job, visitor, stop);
    });
  }
}

std::optional<view::News> Jobs::take() {
  auto news = worker_.take();
  if (news) {
    running_.reset();
  }
  return news;
}

}  // namespace ttt::app
