#include "ttt/room/guest.hpp"

#include <stdexcept>
#include <utility>

#include "os/deadline.hpp"
#include "os/public_error.hpp"
#include "record/versions.hpp"
#include "room/folders.hpp"
#include "ttt/model/visit.hpp"

namespace ttt::room {
namespace {

constexpr std::chrono::milliseconds retry_interval{150};

/// A running host answers within milliseconds.
constexpr std::chrono::seconds answer_time{1};

Verb verb_for(Proposal proposal) { return verb_words.find(proposal_words[proposal]).value(); }

}  // namespace

Guest::Guest(Address address, std::optional<Name> name, Visit visit, record::Record record)
    : address_{std::move(address)},
      name_{std::move(name)},
      visit_{std::move(visit)},
      record_{std::move(record)} {}

std::vector<pollfd> Guest::interests() const {
  std::vector<pollfd> all;
  if (visit_) {
    all.push_back(visit_->connection().interest());
  }
  if (visit_ && counter_) {
    all.push_back(counter_->interest());
  }
  return all;
}

std::optional<std::chrono::milliseconds> Guest::timeout() const {
  if (!visit_) {
    return retry_interval;
  }
  return host_is_silent_ ? std::nullopt : time_to_answer();
}

/// Empty unless an answer is awaited.
std::optional<std::chrono::milliseconds> Guest::time_to_answer() const {
  return request_ && welcomed_ ? std::optional{os::time_until(asked_ + answer_time)} : std::nullopt;
}

void Guest::transfer(std::span<const pollfd> polled) {
  if (!visit_) {
    reconnect();
    return;
  }
  if (polled.front().revents != 0) {
    visit_->connection().transfer();
  }
  if (counter_ && polled[1].revents != 0) {
    hear_watchers();
  }
  host_is_silent_ = time_to_answer() == std::chrono::milliseconds{0};
}

void Guest::describe(RoomState& room) const {
  room.watchers = counter_ ? watchers_ : 0;
  room.host_is_silent = host_is_silent_ && time_to_answer();
}

void Guest::follow_watchers() {
  follows_watchers_ = true;
  if (auto socket = knock(address_)) {
    counter_.emplace(*std::move(socket));
    counter_->send(to_line(Hello{Errand::Count, std::nullopt, record::since::watcher_count}));
  }
}

void Guest::hear_watchers() {
  Connection& counter = counter_.value();
  counter.transfer();
  while (const auto line = counter.take_line()) {
    watchers_ = parse_watchers(line->text).value_or(0);
  }
  if (counter.has_ended()) {
    counter_.reset();
  }
}

void Guest::reconnect() {
  auto visit = Visit::call(address_, {name_ ? Errand::Join : Errand::Watch, name_});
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
    events_.emplace_back(*action);
  } else if (const auto notice = parse_notice(line.text)) {
    hear(*notice);
  } else {
    reject_host();
  }
}

void Guest::hear(const Notice& notice) {
  visit_cases(
      notice,
      [&](const Answer& answer) {
        if (!request_) {
          reject_host();
        }
        events_.emplace_back(Answered{answer.refusal, *std::exchange(request_, std::nullopt)});
        events_.emplace_back(Presence{host_mark, true});  // News only if `catch_up` held it back.
      },
      [&](Denial) { /* The host hangs up next, and this side then reconnects. */ },
      [&](const Listing&) { reject_host(); }, [&](Ready) { reject_host(); },
      [&](const auto& fact) { events_.emplace_back(fact); });
}

void Guest::lose_host(const State& state) {
  if (const auto offer = own_offer(state); offer && !request_) {
    request_ = verb_for(offer->proposal);  // The host will have forgotten it.
  }
  visit_.reset();
  counter_.reset();
  welcomed_ = false;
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
  if (follows_watchers_) {
    follow_watchers();
  }
  const record::Record& latest = welcome->record;
  const bool unchanged = latest.history == record_.history && latest.heading == record_.heading;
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
  if (request_ && unchanged) {
    // The host counts as back only when it has answered, so nobody is asked the same thing twice.
    send_request(*request_);
    return;
  }
  if (request_) {
    events_.emplace_back(Answered{std::nullopt, *std::exchange(request_, std::nullopt)});
  }
  events_.emplace_back(Presence{host_mark, true});
}

void Guest::reject_host(Denial cause) const { throw os::PublicError{explain(cause, address_)}; }

void Guest::send_request(const Command& command) {
  asked_ = std::chrono::steady_clock::now();
  host_is_silent_ = false;
  visit_.value().connection().send(request_line(command));
}

void Guest::publish(const State& /*state*/, const Effect& effect) {
  const auto* ask = std::get_if<AskHost>(&effect);
  const bool leaving = effect == Effect{Left{guest_mark}} && name_;
  if (ask != nullptr) {
    request_ = ask->command;
  }
  if (visit_ && (leaving || (ask != nullptr && welcomed_))) {
    send_request(leaving ? Verb::Quit : ask->command);
  }
}

}  // namespace ttt::room
