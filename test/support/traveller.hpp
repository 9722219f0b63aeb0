#pragma once

#include <functional>

#include "controller/navigation/navigation.hpp"
#include "support/table.hpp"
#include "ttt/model/visit.hpp"

namespace ttt::test {

/// Drives navigation, and stands in for the program: it answers each effect with no file or socket.
class Traveller {
 public:
  void start(const Options& options = {}, bool full_screen = true) {
    exit.reset();
    asked.reset();
    effects.clear();
    carry_out(nav::start(options, full_screen));
  }

  void go(const nav::Input& input) { carry_out(navigate(std::move(navigation), input)); }

  /// From the home screen.
  void open(nav::Home::Row row) {
    const auto rows = rows_of(at<nav::Home>());
    go(nav::Select{static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin()), true});
  }

  void play(std::initializer_list<int> numbers) {
    for (const int number : numbers) {
      go(Entered{cell(number)});
    }
  }

  /// Throws unless the player is at such a place.
  template <typename Place>
  [[nodiscard]] const Place& at() const {
    return std::get<Place>(navigation.stack.at(navigation.stack.size() - 1).place);
  }

  template <typename Place>
  [[nodiscard]] bool is_at() const {
    return !exit && nav::at<Place>(navigation) != nullptr;
  }

  /// What the last match was asked for with.
  [[nodiscard]] const Plan& plan() const { return asked.value().plan; }

  nav::Navigation navigation;
  std::vector<nav::Effect> effects;  ///< All so far.
  std::optional<Options> asked;
  std::optional<nav::Exit> exit;
  std::function<void(const nav::Show&)> on_show = [](const nav::Show&) {};

  // How the world answers.
  std::vector<Match> recent;
  std::optional<nav::SavedMatch> saved;
  std::optional<nav::Path> file = "match.ttt";
  std::optional<std::string> warning;
  std::optional<std::string> failure;            ///< Of each start and each deletion.
  Day today = std::chrono::year{2030} / 3 / 11;  ///< A Monday.
  Progress stored;
  std::optional<std::string> failure_to_store;

 private:
  using Reply = std::optional<nav::Input>;

  [[nodiscard]] Reply unless_failing(const nav::Input& reply) const {
    return failure ? nav::Failed{*failure} : reply;
  }

  nav::FoundProgress update(const nav::UpdateProgress& order) {
    nav::FoundProgress found{stored, failure_to_store};
    merge(stored, failure_to_store ? Progress{} : order.news.value_or(Progress{}));
    return found;
  }

  static State state_for(const Plan& plan) {
    const auto seat = [&](Mark mark) {
      return Seat{seat_name(plan, mark),
                  plan.computer[mark] ? Occupant::Computer : Occupant::Person};
    };
    return begin(start_match(plan.terms, {seat(Mark::X), seat(Mark::O)}, {plan.level, plan.think}));
  }

  Reply answer(const nav::Effect& effect) {
    Reply reply;
    visit_cases(
        effect,
        [&](const nav::StartMatch& it) {
          reply = unless_failing(
              nav::Started{it.saved ? begin(it.saved->match) : state_for(it.asked.plan)});
        },

        [&](const nav::Record&) {
          reply = nav::Recorded{file.has_value(), std::exchange(warning, std::nullopt)};
        },
        [&](const nav::Show& shown) { on_show(shown); },
        [&](const nav::CloseMatch&) {
          reply = nav::Closed{file, "ttt resume"};
        },
        [&](const nav::Delete& it) {
          reply = unless_failing(nav::Deleted{it.file == it.last_played});
        },
        [&](const nav::UpdateProgress& it) { reply = update(it); },
        [&](const nav::Import&) { reply = nav::Notice{"Not read."}; },
        [&](const nav::SaveGame&) { reply = nav::Notice{"Saved."}; },
        [&](const nav::Exit& it) { exit = it; }, [](const nav::Publish&) {});
    return reply;
  }

  void carry_out(nav::Transition next) {
    navigation = std::move(next.navigation);
    if (const auto* opening = nav::at<nav::Opening>(navigation)) {
      asked = opening->asked;
    }
    effects.insert(effects.end(), next.effects.begin(), next.effects.end());
    std::vector<Reply> replies;
    std::ranges::transform(next.effects, std::back_inserter(replies),
                           [&](const nav::Effect& it) { return answer(it); });
    for (const Reply& reply : replies) {
      if (reply) {
        go(*reply);
      }
    }
    const auto job = exit || navigation.has_progress ? std::nullopt : wanted_job(navigation);
    if (!exit && navigation.today != today) {
      go(nav::Today{today});
    } else if (job && std::holds_alternative<nav::UpdateProgress>(*job)) {
      go(update(std::get<nav::UpdateProgress>(*job)));
    } else if (is_at<Form>() && !at<Form>().is_ready) {
      go(nav::Recalled{recent, name("alice"), "game"});
    } else if (const auto input = exit ? std::nullopt : due(navigation)) {
      go(*input);
    }
  }
};

}  // namespace ttt::test
