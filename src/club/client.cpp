#include "ttt/club/client.hpp"

#include <unistd.h>

#include <csignal>
#include <utility>

#include "call.hpp"
#include "protocol.hpp"
#include "ttt/controller/match/controller.hpp"
#include "ttt/os/deadline.hpp"
#include "ttt/os/environment.hpp"

namespace ttt::club {
namespace {

/// Lets `ttt-sshd`, if that is what started this game, know whether a silent link would keep
/// anybody waiting.
void report_to_connection(bool is_awaited) {
  if (text::parse_number<pid_t>(os::environment("TTT_CONNECTION")) == getppid()) {
    kill(getppid(), is_awaited ? SIGURG : SIGCONT);
  }
}

}  // namespace

Client::Client(Hello hello) : hello_{std::move(hello)}, connection_{call_club(hello_)} {
  report_to_connection(false);
}

void Client::tell_whereabouts() {
  connection_.send(club_line("at", here_.is_in_lobby, here_.match.value_or(MatchId{}), is_silent_));
}

void Client::follow(const Whereabouts& here) {
  const Whereabouts before = std::exchange(here_, here);
  if (before.match != here.match) {
    room_.reset();
    reader_.reset();
    command_.reset();
    has_arrived_ = false;
    std::erase_if(events_, [](const Event& it) { return !std::holds_alternative<ClubAnswer>(it); });
    report_to_connection(here.match.has_value());
  }
  if (before != here) {
    tell_whereabouts();
  }
}

void Client::ask(const AskClub& request) {
  ++unanswered_;
  // No name or PIN is anywhere near this long, and no line may be much longer.
  const std::string text = request.text.substr(0, text::max_line_bytes / 2);
  connection_.send(
      club_line("ask", request.what, request.terms, text.substr(0, text.find_first_of("\r\n"))));
}

void Client::ask(const Command& command) {
  command_ = command;
  connection_.send("play\t" + room::request_line(command));
}

void Client::transfer(bool is_silent) {
  if (std::exchange(is_silent_, is_silent) != is_silent) {
    tell_whereabouts();
  }
  connection_.transfer();
}

void Client::describe(RoomState& room) const {
  if (room_) {
    room.watchers = room_->watchers;
    room.silent = room_->silent;
  }
}

std::optional<Event> Client::next_event() {
  while (events_.empty()) {
    if (const auto line = connection_.take_line()) {
      line->text.find('\t') != std::string::npos ? hear(line->text) : hear_in_match(line->text);
    } else if (connection_.has_ended()) {
      reconnect();
    } else {
      return std::nullopt;
    }
  }
  Event event = std::move(events_.front());
  events_.pop_front();
  return event;
}

Event Client::await_event() {
  std::optional<Event> event = next_event();
  for (; !event; event = next_event()) {
    os::wait_until(std::chrono::steady_clock::time_point::max(), {}, {interest()});
    connection_.transfer();
  }
  return *std::move(event);
}

/// What was asked may or may not have been done, so nothing is asked again. The club sends the
/// lobby and the match anew, and they show which it was.
void Client::reconnect() {
  connection_ = call_club(hello_);
  update_ = {};
  room_.reset();
  reader_.reset();
  for (; unanswered_ > 0; --unanswered_) {
    events_.emplace_back(
        ClubAnswer{ClubAnswer::Kind::Refused, "The club has restarted. Try again."});
  }
  tell_whereabouts();
}

void Client::hear(const std::string& line) {
  Fields fields{line};
  const std::string word = fields.text();
  if (word == "bye") {
    throw std::runtime_error{fields.rest()};
  }
  if (word == "answer") {
    const ClubAnswer answer{fields.number<ClubAnswer::Kind>(), fields.text(), fields.rest()};
    hello_ =
        answer.kind == ClubAnswer::Kind::Welcome ? Hello{Role::Returning, answer.text} : hello_;
    --unanswered_;
    events_.emplace_back(answer);
  } else if (word == "news" || word == "warning") {
    events_.emplace_back(ClubNews{fields.rest(), word == "warning"});
  } else if (word != "match" && word != "no-match") {
    read_into(update_, word, fields);
    if (word == "end") {
      events_.emplace_back(std::exchange(update_, {}));
    }
  } else if (fields.number<MatchId>() != here_.match) {
    room_.reset();
  } else if (word == "match") {
    room_ = {.own_seat = mark_words.find(fields.text()),
             .reach = Reach::Club,
             .is_tournament = fields.number<bool>()};
    reader_.emplace();
  } else {
    events_.emplace_back(Failed{fields.rest()});
  }
}

void Client::hear_in_match(const std::string& line) {
  if (!room_) {
    return;
  }
  const auto notice = room::parse_notice(line);
  if (!notice && reader_) {
    std::ignore = reader_->read(line);
  } else if (!notice) {
    events_.emplace_back(Acted{*record::parse_action(line)});
  } else {
    visit_cases(
        *notice, [&](room::Ready) { arrive(); },
        [&](room::WatcherCount it) { room_->watchers = it.count; },
        [&](room::SilentSeats it) { room_->silent = it.silent; },
        [&](Presence it) {
          room_->connected[it.mark] = it.connected;
          if (has_arrived_) {
            events_.emplace_back(it);
          }
        },
        [&](room::Answer it) {
          if (const auto command = std::exchange(command_, std::nullopt)) {
            events_.emplace_back(Answered{it.refusal, *command});
          }
        },
        [&](const Offer& it) { events_.emplace_back(it); },
        [&](Declined it) { events_.emplace_back(it); },
        [&](const Said& it) { events_.emplace_back(it); }, [](const auto& /*only for rooms*/) {});
  }
}

void Client::arrive() {
  const Match match = std::exchange(reader_, std::nullopt).value().finish()->match;
  if (!std::exchange(has_arrived_, true)) {
    events_.emplace_back(Started{begin(match, room_)});
    return;
  }
  if (const auto command = std::exchange(command_, std::nullopt)) {
    events_.emplace_back(Answered{std::nullopt, *command});
  }
  events_.emplace_back(Replaced{match});
}

}  // namespace ttt::club
