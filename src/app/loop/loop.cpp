#include "loop/loop.hpp"

#include <ctime>
#include <system_error>

#include "match/saved.hpp"
#include "study/import.hpp"
#include "ttt/controller/match/controller.hpp"
#include "ttt/os/public_error.hpp"
#include "ttt/record/history.hpp"
#include "ttt/ssh/access.hpp"
#include "ttt/text/strings.hpp"

namespace ttt::app {
namespace {

/// Many may think at once.
constexpr std::size_t table_bytes_of_a_visitor = std::size_t{24} << 20U;

Day local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return std::chrono::year{1900 + local.tm_year} / (1 + local.tm_mon) / local.tm_mday;
}

/// Nothing tells a process that it was stopped with SIGSTOP, or that its machine was paused, except
/// that it wakes much later than it asked to.
bool was_stopped(room::Duration slept, std::optional<Millis> timeout) {
  return timeout && slept > *timeout + Millis{500};
}

/// Most errors name a path, which a visitor to a shared account must not see.
std::string cause_for_a_visitor(const std::runtime_error& error) {
  if (dynamic_cast<const os::PublicError*>(&error) != nullptr) {
    return error.what();
  }
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  return "that cannot be done just now: " + (system != nullptr
                                                 ? text::fold(system->code().message())
                                                 : "a file that it needs cannot be used");
}

}  // namespace

/// What goes wrong with a file or a room is an event like any other.
template <typename Work>
Loop::Reply Loop::guarded(Work work) const {
  try {
    return work();
  } catch (const view::TerminalGone&) {
    throw;
  } catch (const std::runtime_error& error) {
    const bool is_visitor = navigation_.settings.preferences.shared_account;
    return Failed{text::printable(is_visitor ? cause_for_a_visitor(error) : error.what())};
  }
}

void Loop::begin(nav::Transition first) {
  if (first.navigation.settings.preferences.shared_account) {
    jobs_.limit_tables(table_bytes_of_a_visitor);
  }
  carry_out(std::move(first));
  if (const Reply today = exit_ ? std::nullopt : date_report()) {
    send(*today);
  }
  if (!exit_) {
    console_.frontend().present(navigation_);  // Before any job starts, which keeps start-up light.
  }
}

void Loop::send(const Event& event) { carry_out(navigate(std::move(navigation_), event)); }

void Loop::carry_out(nav::Transition next) {
  navigation_ = std::move(next.navigation);
  if (club_ && !navigation_.stack.empty()) {
    club_->follow(whereabouts(navigation_));
  }
  std::vector<Event> replies;
  for (const Effect& effect : next.effects) {
    if (Reply reply = guarded([&] { return perform(effect); })) {
      if (std::holds_alternative<Failed>(replies.emplace_back(*std::move(reply)))) {
        break;
      }
    }
  }
  for (const Event& reply : replies) {
    send(reply);
  }
  if (exit_ && exit_->failure) {
    throw std::runtime_error{*exit_->failure};
  }
}

Loop::Reply Loop::perform(const Effect& effect) {
  if (!match_) {
    jobs_.follow(std::nullopt);  // A look at the rooms may change the working folder for a moment.
  }
  Reply reply;
  visit_cases(
      effect, [&](const StartMatch& it) { reply = hold(set_up(it)); },
      [&](const Save& it) { reply = write(match_.value().recorder, it); },
      [&](const CloseMatch&) {
        jobs_.follow(std::nullopt);
        jobs_.forget();
        match_.value().recorder.force_to_disk();
        reply = standing();
        match_.reset();
      },
      [&](const Delete& it) { reply = delete_match(it); },
      [&](const CheckQuota& it) {
        reply = FoundQuota{record::match_to_give_up(it.folder, member_quota)};
      },
      [&](const UpdateProgress& it) { reply = update_progress(it, {}); },
      [&](const Import& it) { reply = import_pasted(it); },
      [&](const SaveGame& it) { reply = save_game(it); },
      [&](const AskClub& it) { club_.value().ask(it); }, [&](const EndProgram& it) { exit_ = it; },
      [&](const auto& /*news*/) { tell(effect); });
  return reply;
}

void Loop::tell(const Effect& news) {
  if (const auto* playing = nav::at<nav::Playing>(navigation_);
      playing != nullptr && link() != nullptr) {
    Setup& held = match_.value();
    if (held.ssh) {
      ssh::keep_codes_with_match(*held.ssh, playing->state.match, news);
    }
    const bool is_next = std::holds_alternative<NextMatch>(news);
    if (held.record_anew && (is_next || std::holds_alternative<Replaced>(news))) {
      // In this order, a kill always leaves the room a match to go on with.
      record::Recorder earlier =
          std::exchange(held.recorder, held.record_anew(playing->state.match));
      if (is_next) {
        earlier.write_closed(record::replaced_word);
      }
    }
    held.link->publish(playing->state, news);
  } else if (const auto* request = std::get_if<AskHost>(&news)) {
    club_.value().ask(request->command);
  }
  console_.frontend().show(navigation_, news);
}

Started Loop::hold(Setup setup) {
  time_told_ = std::chrono::steady_clock::now();
  const Setup& held = match_.emplace(std::move(setup));
  return {held.state, held.closed, held.warnings};
}

Closed Loop::standing() const {
  const auto file = match_.value().recorder.path();
  const bool needs_file =
      file && !match_->state.room && !club_ &&
      (match_->way_back.empty() || !record::stays_latest(record::state_folder(), *file));
  return {file, needs_file ? record::resume_command(*file) : match_->way_back,
          std::chrono::system_clock::now()};
}

/// The front end goes before the rest, so that a script's lines are taken at the same points on
/// every run.
bool Loop::step() {
  Reply event = match_ ? room_report() : date_report();
  event = event ? event : due(navigation_);
  event = event ? event : console_.frontend().next_event(navigation_);
  event = event ? event : from_club();
  event = event ? event : guarded([&] { return from_outside(); });
  if (event) {
    send(*event);
  }
  return event.has_value();
}

/// This is not guarded, since a member whom the club dismisses has nowhere to turn back to.
Loop::Reply Loop::from_club() {
  Reply event = club_ ? club_->next_event() : std::nullopt;
  const auto* started = event ? std::get_if<Started>(&*event) : nullptr;
  return started != nullptr ? hold({started->state}) : event;
}

Loop::Reply Loop::from_outside() {
  jobs_.follow(wanted_job(navigation_));
  if (auto answer = jobs_.take()) {
    auto* setup = std::get_if<Setup>(&*answer);
    return setup != nullptr ? hold(std::move(*setup)) : std::get<Event>(*std::move(answer));
  }
  auto event = link() != nullptr ? link()->next_event(nav::at<nav::Playing>(navigation_)->state)
                                 : std::nullopt;
  return event ? *std::move(event) : room_report();
}

/// A match has no use for the date, and starts sooner without the time zone's file.
Loop::Reply Loop::date_report() const {
  const Day today = match_ ? navigation_.today : local_date();
  return today != navigation_.today ? Reply{Today{today}} : std::nullopt;
}

Loop::Reply Loop::room_report() const {
  const auto* playing = nav::at<nav::Playing>(navigation_);
  if (!match_ || !playing->state.room) {
    return std::nullopt;
  }
  RoomState room = *playing->state.room;
  link() != nullptr ? link()->describe(room) : club_.value().describe(room);
  if (match_->ssh) {
    room.invitation = invitation_of(*match_->ssh);
  }
  return room != playing->state.room ? Reply{room} : std::nullopt;
}

void Loop::pass_time(std::optional<Millis> timeout) {
  const auto time = std::chrono::floor<Millis>(std::chrono::steady_clock::now() - time_told_);
  time_told_ += time;
  send(Elapsed{time, was_stopped(time, timeout)});
}

void Loop::sleep() {
  console_.frontend().present(navigation_);
  std::vector<pollfd> watched = link() != nullptr ? link()->interests() : std::vector<pollfd>{};
  watched.push_back({jobs_.descriptor(), POLLIN, 0});
  if (club_) {
    watched.push_back(club_->interest());
  }
  const auto* playing = nav::at<nav::Playing>(navigation_);
  auto timeout = playing != nullptr ? wake_after(playing->state) : std::nullopt;
  if (const auto due = link() != nullptr ? link()->timeout() : std::nullopt) {
    timeout = std::min(*due, timeout.value_or(*due));
  }
  const auto fell_asleep = std::chrono::steady_clock::now();
  console_.wait(watched, timeout);
  const room::Duration slept = std::chrono::steady_clock::now() - fell_asleep;
  if (playing != nullptr) {
    pass_time(timeout);
  }
  if (club_) {
    club_->transfer(is_link_silent());
  }
  const auto transfer = [&] {
    link()->transfer(watched, was_stopped(slept, timeout) ? room::Duration{} : slept);
    link()->set_own_silence(is_link_silent());
    return Reply{};
  };
  if (const Reply failure = link() != nullptr ? guarded(transfer) : std::nullopt) {
    send(*failure);
  }
}

}  // namespace ttt::app
