#include "ttt/room/guest.hpp"

#include <stdexcept>
#include <utility>

#include "ttt/controller/match/controller.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/public_error.hpp"
#include "ttt/room/folders.hpp"

namespace ttt::room {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds retry_interval{150};

/// A running host answers within milliseconds.
constexpr std::chrono::seconds answer_time{1};

Command command_for(const Offer& offer) {
  constexpr std::array verbs{Verb::Undo, Verb::Redo, Verb::Rematch, Verb::Draw};
  return offer.proposal == Proposal::NewMatch ? Command{offer.terms}
                                              : verbs.at(static_cast<std::size_t>(offer.proposal));
}

}  // namespace

Guest::Guest(Address address, Hello hello, Visit visit, record::Record record)
    : address_{std::move(address)},
      hello_{std::move(hello)},
      visit_{std::move(visit)},
      record_{std::move(record)} {}

std::vector<pollfd> Guest::interests() const {
  return visit_ ? std::vector{visit_->connection().interest()} : std::vector<pollfd>{};
}

std::optional<std::chrono::milliseconds> Guest::timeout() const {
  if (!visit_) {
    return retry_interval;
  }
  if (patience_ && *patience_ > Duration{}) {
    return std::chrono::ceil<std::chrono::milliseconds>(*patience_);
  }
  return may_ping() ? std::optional{os::time_until(pinged_ + between_pings)} : std::nullopt;
}

void Guest::expect_line_within(Duration time) {
  patience_ = std::min(time, patience_.value_or(time));
}

bool Guest::may_ping() const {
  return hello_.purpose == Purpose::Join && welcomed_ && !is_silent_ && !patience_;
}

void Guest::ping() {
  pinged_ = Clock::now();
  if (!is_silent_) {
    expect_line_within(ping_grace);
  }
  visit_.value().connection().send(text::format("{}\n", is_silent_ ? silent_word : ping_word));
}

void Guest::set_own_silence(bool is_silent) {
  if (std::exchange(is_silent_, is_silent) != is_silent && hello_.purpose == Purpose::Join &&
      welcomed_) {
    ping();
  }
}

void Guest::transfer(std::span<const pollfd> /*polled*/, Duration listened) {
  if (!visit_) {
    reconnect();
    return;
  }
  // A poll that Ctrl-Z has interrupted reports nothing, though the host may have spoken since.
  if (visit_->connection().transfer()) {
    patience_.reset();
  } else if (patience_) {
    patience_ = std::max(Duration{}, *patience_ - listened);
  }
  // A ping goes a little early if the process is awake anyway, as it is while a clock runs.
  if (may_ping() && Clock::now() >= pinged_ + between_pings - std::chrono::seconds{1}) {
    ping();
  }
}

void Guest::describe(RoomState& room) const {
  room.watchers = watchers_;
  room.silent = told_silent_;
  room.silent[host_mark] = room.silent[host_mark] || patience_ == Duration{};
}

void Guest::reconnect() {
  auto visit = Visit::call(address_, hello_);
  if (visit) {
    visit_ = *std::move(visit);
  } else if (visit.error() == Unreachable::Closed && folder_for(address_)) {
    // A host that leaves keeps its folder. If that is gone too, a cleaner took it.
    events_.emplace_back(Left{host_mark});
  } else if (visit.error() == Unreachable::Unsafe) {
    throw std::runtime_error{explain(visit.error(), address_)};
  }
}

std::optional<Event> Guest::next_event(const State& state) {
  while (events_.empty() && visit_) {
    if (!welcomed_) {
      auto reply = visit_->advance();
      if (!reply) {
        break;
      }
      catch_up(*std::move(reply));
    } else if (const auto line = visit_->connection().take_line()) {
      hear(*line);
    } else if (visit_->connection().has_ended()) {
      lose_host(state);
    } else {
      break;
    }
  }
  // The host's record decides, should it have refused a claim that this screen has shown.
  if (events_.empty() && requests_.empty() && std::exchange(has_claimed_, false) &&
      state.match != record_.match) {
    return Replaced{record_.match};
  }
  if (events_.empty()) {
    return std::nullopt;
  }
  Event event = std::move(events_.front());
  events_.pop_front();
  return event;
}

void Guest::hear(const text::Line& line) {
  const auto action = record::parse_action(line.text);
  if (action && record_.history.size() > record::max_record_bytes) {
    reject_host(Denial::TooLong);
  } else if (action && !check(record_.match, *action)) {
    record::append(record_, *action);
    events_.emplace_back(Acted{*action});
  } else if (const auto notice = parse_notice(line.text)) {
    hear(*notice);
  } else {
    reject_host();
  }
}

void Guest::hear(const HostMessage& notice) {
  visit_cases(
      notice,
      [&](const Answer& answer) {
        if (requests_.empty()) {
          reject_host();
        }
        events_.emplace_back(Answered{answer.refusal, requests_.front()});
        requests_.pop_front();
        events_.emplace_back(Presence{host_mark, true});  // News only if `catch_up` held it back.
      },
      [&](WatcherCount it) { watchers_ = it.count; },
      [&](SilentSeats it) { told_silent_ = it.silent; },
      [&](const NextMatch& change) {
        record_ = {
            {match_after(record_.match, change), record_.heading.room, record_.heading.visitor}};
        events_.emplace_back(change);
      },
      [&](Denial denial) {
        if (denial == Denial::SentAway) {  // After any other, this side reconnects.
          reject_host(denial);
        }
      },
      [&](const Listing&) { reject_host(); }, [&](Ready) { reject_host(); },
      [&](const auto& fact) { events_.emplace_back(fact); });
}

void Guest::lose_host(const State& state) {
  if (const auto offer = own_offer(state); offer && requests_.empty()) {
    requests_.push_back(command_for(*offer));  // The host will have forgotten it.
  }
  visit_.reset();
  watchers_ = 0;
  told_silent_ = {};
  welcomed_ = false;
  patience_.reset();
  events_.emplace_back(Presence{host_mark, false});
}

/// Reports what was missed, and asks again for what never reached the match.
void Guest::catch_up(Reply reply) {
  if (std::holds_alternative<Silence>(reply)) {
    visit_.reset();
    return;
  }
  if (is_occupied(reply)) {
    events_.emplace_back(Displaced{});
    return;
  }
  auto* welcome = std::get_if<Welcome>(&reply);
  if (welcome == nullptr) {
    throw os::PublicError{explain(reply, address_)};
  }
  welcomed_ = true;
  const record::Record& latest = welcome->record;
  const bool unchanged = latest.heading == record_.heading &&
                         latest.match.round == record_.match.round &&
                         round_number(latest.match) == round_number(record_.match);
  if (latest.heading == record_.heading && latest.history.starts_with(record_.history)) {
    text::LineSplitter missed;
    missed.feed(std::string_view{latest.history}.substr(record_.history.size()));
    while (const auto line = missed.take()) {
      hear(*line);
    }
  } else {
    events_.emplace_back(Replaced{latest.match});
    record_ = latest;
  }
  events_.emplace_back(Presence{guest_mark, welcome->guest_connected});
  if (welcome->offer) {
    events_.emplace_back(*welcome->offer);
  }
  if (!requests_.empty() && unchanged) {
    // The host counts as back only when it has answered, so nobody is asked the same thing twice.
    for (const Command& request : requests_) {
      send_request(request);
    }
    return;
  }
  for (const Command& request : std::exchange(requests_, {})) {
    events_.emplace_back(Answered{std::nullopt, request});
  }
  events_.emplace_back(Presence{host_mark, true});
}

void Guest::reject_host(Denial cause) const { throw os::PublicError{explain(cause, address_)}; }

void Guest::send_request(const Command& command) {
  expect_line_within(answer_time);
  visit_.value().connection().send(request_line(command));
}

void Guest::publish(const State& /*state*/, const Effect& effect) {
  const auto* ask = std::get_if<AskHost>(&effect);
  const bool leaving = effect == Effect{Left{guest_mark}};
  if (ask != nullptr) {
    requests_.push_back(ask->command);
    has_claimed_ = has_claimed_ || is_claim(ask->command);
  }
  if (visit_ && (leaving || (ask != nullptr && welcomed_))) {
    send_request(leaving ? Verb::Quit : ask->command);
  }
}

}  // namespace ttt::room
