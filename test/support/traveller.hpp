#pragma once

#include <functional>

#include "support/table.hpp"
#include "ttt/controller/navigation/navigation.hpp"
#include "ttt/model/one_of.hpp"

namespace ttt::test {

/// Drives navigation, and stands in for the program: it answers each effect with no file or socket.
class Traveller {
 public:
  void start(const Settings& settings = {}, bool full_screen = true) {
    begin_with(nav::start(settings, full_screen));
  }

  void begin_with(nav::Transition first) {
    exit.reset();
    asked.reset();
    effects.clear();
    carry_out(std::move(first));
  }

  void go(const Event& input) { carry_out(navigate(std::move(navigation), input)); }

  /// Says yes to the question that a match asks in mid-round.
  void leave(Destination to) {
    go(Leave{to});
    if (is_at<nav::Playing>()) {
      go(Intent::Yes);
    }
  }

  /// From the home screen.
  void open(nav::Home::Row row) {
    const auto rows = rows_of(at<nav::Home>());
    go(Select{static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin()), true});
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
  [[nodiscard]] const MatchRequest& request() const { return asked.value().request; }

  nav::Navigation navigation;
  std::vector<Effect> effects;  ///< All so far.
  std::optional<Settings> asked;
  std::optional<EndProgram> exit;
  std::function<void(const Effect&)> on_show = [](const Effect&) {};

  // How the world answers.
  std::vector<Match> recent;
  std::optional<SavedMatch> saved;
  std::optional<Path> file = "match.ttt";
  std::optional<std::string> warning;
  std::optional<std::string> failure;            ///< Of each start and each deletion.
  Day today = std::chrono::year{2030} / 3 / 11;  ///< A Monday.
  std::optional<PastMatch> to_give_up;           ///< Set if the member is at the quota.
  Progress stored;
  std::optional<std::string> failure_to_store;

 private:
  using Reply = std::optional<Event>;

  [[nodiscard]] Reply unless_failing(const Event& reply) const {
    return failure ? Failed{*failure} : reply;
  }

  FoundProgress update(const UpdateProgress& order) {
    FoundProgress found{stored, failure_to_store};
    merge(stored, failure_to_store ? Progress{} : order.news.value_or(Progress{}));
    return found;
  }

  /// Alice has a PIN, and everyone else is new.
  static ClubAnswer club_answer(const AskClub& request) {
    using enum ClubAnswer::Kind;
    if (request.what == AskClub::For::Name) {
      return {request.text == "Alice" ? WantsPin : WantsNewPin};
    }
    if (request.what == AskClub::For::Pin) {
      return {Welcome, "Alice", "alice"};
    }
    return {Done, request.what == AskClub::For::News ? "" : "Done."};
  }

  static State state_for(const MatchRequest& request) {
    const auto seat = [&](Mark mark) {
      return Seat{seat_name(request, mark),
                  request.computer[mark] ? Occupant::Computer : Occupant::Person};
    };
    return begin(
        start_match(request.terms, {seat(Mark::X), seat(Mark::O)}, {request.level, request.think}));
  }

  Reply answer(const Effect& effect) {
    Reply reply;
    visit_cases(
        effect,
        [&](const StartMatch& it) {
          reply = unless_failing(
              Started{it.saved ? begin(it.saved->match) : state_for(it.asked.request)});
        },

        [&](const Save&) {
          reply = Recorded{file.has_value(), std::exchange(warning, std::nullopt)};
        },
        [&](const CloseMatch&) {
          reply = Closed{file, "ttt resume"};
        },
        [&](const Delete& it) { reply = unless_failing(Deleted{it.file == it.last_played}); },
        [&](const CheckQuota&) { reply = FoundQuota{std::exchange(to_give_up, std::nullopt)}; },
        [&](const UpdateProgress& it) { reply = update(it); },
        [&](const Import&) { reply = Notice{"Not read."}; },
        [&](const SaveGame&) { reply = Notice{"Saved."}; },
        [&](const AskClub& it) { reply = club_answer(it); },
        [&](const EndProgram& it) { exit = it; }, [&](const auto& /*news*/) { on_show(effect); });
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
                           [&](const Effect& it) { return answer(it); });
    for (const Reply& reply : replies) {
      if (reply) {
        go(*reply);
      }
    }
    const auto job = exit || navigation.has_progress ? std::nullopt : wanted_job(navigation);
    if (!exit && navigation.today != today) {
      go(Today{today});
    } else if (job && std::holds_alternative<UpdateProgress>(*job)) {
      go(update(std::get<UpdateProgress>(*job)));
    } else if (is_at<Form>() && !at<Form>().is_ready) {
      go(Recalled{recent, name("alice"), "game"});
    } else if (const auto input = exit ? std::nullopt : due(navigation)) {
      go(*input);
    }
  }
};

}  // namespace ttt::test
