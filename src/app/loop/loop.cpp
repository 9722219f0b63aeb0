#include "app/loop/loop.hpp"

#include <ctime>

#include "app/match/saved.hpp"
#include "app/ssh/access.hpp"
#include "app/study/effects.hpp"
#include "os/public_error.hpp"
#include "ttt/model/visit.hpp"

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

void publish(Setup& held, const State& state, const Effect& effect) {
  if (held.ssh) {
    keep_code_with_match(*held.ssh, state.match, effect);
  }
  if (held.record_anew && std::holds_alternative<Replaced>(effect)) {
    held.recorder = held.record_anew();
  }
  if (held.link) {
    held.link->publish(state, effect);
  }
}

}  // namespace

/// What goes wrong with a file or a room is an input like any other.
template <typename Work>
Loop::Reply Loop::guarded(Work work) const {
  try {
    return work();
  } catch (const view::TerminalGone&) {
    throw;
  } catch (const std::runtime_error& error) {
    if (navigation_.options.shared_account &&
        dynamic_cast<const os::PublicError*>(&error) == nullptr) {
      return nav::Failed{
          "that cannot be done just now; the match may be open on another connection"};
    }
    return nav::Failed{text::printable(error.what())};
  }
}

void Loop::begin(nav::Transition first) {
  if (first.navigation.options.shared_account) {
    jobs_.limit_tables(table_bytes_of_a_visitor);
  }
  carry_out(std::move(first));
  if (const Reply today = exit_ ? std::nullopt : date_report()) {
    send(*today);
  }
  if (!exit_) {
    console_.dialog().present(navigation_);  // Before any job starts, which keeps start-up light.
  }
}

void Loop::send(const nav::Input& input) { carry_out(navigate(std::move(navigation_), input)); }

void Loop::carry_out(nav::Transition next) {
  navigation_ = std::move(next.navigation);
  std::vector<nav::Input> replies;
  for (const nav::Effect& effect : next.effects) {
    if (Reply reply = guarded([&] { return perform(effect); })) {
      if (std::holds_alternative<nav::Failed>(replies.emplace_back(*std::move(reply)))) {
        break;
      }
    }
  }
  for (const nav::Input& reply : replies) {
    send(reply);
  }
  if (exit_ && exit_->failure) {
    throw std::runtime_error{*exit_->failure};
  }
}

Loop::Reply Loop::perform(const nav::Effect& effect) {
  if (!match_) {
    jobs_.follow(std::nullopt);  // A look at the rooms may change the working folder for a moment.
  }
  Reply reply;
  visit_cases(
      effect,
      [&](const nav::StartMatch& it) { reply = hold(set_up(it, console_.is_full_screen())); },

      [&](const nav::Record& it) { reply = write(match_.value().recorder, it); },
      [&](const nav::Publish& it) {
        publish(match_.value(), nav::at<nav::Playing>(navigation_)->state, it.effect);
      },
      [&](const nav::Show& shown) { console_.dialog().show(navigation_, shown); },
      [&](const nav::CloseMatch&) {
        jobs_.follow(std::nullopt);
        jobs_.forget();
        match_.value().recorder.secure();
        reply = standing();
        match_.reset();
      },
      [&](const nav::Delete& it) { reply = delete_match(it); },
      [&](const nav::UpdateProgress& it) { reply = update_progress(it, {}); },
      [&](const nav::Import& it) { reply = import_pasted(it); },
      [&](const nav::SaveGame& it) { reply = save_game(it.match); },
      [&](const nav::Exit& it) { exit_ = it; });
  return reply;
}

nav::Started Loop::hold(Setup setup) {
  const Setup& held = match_.emplace(std::move(setup));
  return {held.state, held.closed, held.warnings};
}

nav::Closed Loop::standing() const {
  const auto file = match_.value().recorder.path();
  const bool needs_file =
      file && !match_->state.room &&
      (match_->way_back.empty() || !record::stays_latest(record::state_folder(), *file));
  return {file, needs_file ? record::resume_command(*file) : match_->way_back,
          std::chrono::system_clock::now()};
}

/// The front end goes before the rest, so that a script's lines are taken at the same points on
/// every run.
bool Loop::step() {
  Reply input = match_ ? room_report() : date_report();
  input = input ? input : due(navigation_);
  input = input ? input : console_.dialog().next_input(navigation_);
  input = input ? input : guarded([&] { return from_outside(); });
  if (input) {
    send(*input);
  }
  return input.has_value();
}

Loop::Reply Loop::from_outside() {
  jobs_.follow(wanted_job(navigation_));
  if (auto answer = jobs_.take()) {
    auto* setup = std::get_if<Setup>(&*answer);
    return setup != nullptr ? hold(std::move(*setup)) : std::get<nav::Input>(*std::move(answer));
  }
  auto event = link() != nullptr ? link()->next_event(nav::at<nav::Playing>(navigation_)->state)
                                 : std::nullopt;
  return event ? *std::move(event) : room_report();
}

/// A match has no use for the date, and starts sooner without the time zone's file.
Loop::Reply Loop::date_report() const {
  const Day today = match_ ? navigation_.today : local_date();
  return today != navigation_.today ? Reply{nav::Today{today}} : std::nullopt;
}

Loop::Reply Loop::room_report() const {
  const auto* playing = nav::at<nav::Playing>(navigation_);
  if (link() == nullptr || !playing->state.room) {
    return std::nullopt;
  }
  RoomState room = *playing->state.room;
  link()->describe(room);
  return room != playing->state.room ? Reply{room} : std::nullopt;
}

void Loop::sleep() {
  console_.dialog().present(navigation_);
  std::vector<pollfd> watched = link() != nullptr ? link()->interests() : std::vector<pollfd>{};
  watched.push_back({jobs_.descriptor(), POLLIN, 0});
  console_.wait(watched, link() != nullptr ? link()->timeout() : std::nullopt);
  const auto transfer = [&] {
    link()->transfer(watched);
    return Reply{};
  };
  if (const Reply failure = link() != nullptr ? guarded(transfer) : std::nullopt) {
    send(*failure);
  }
}

}  // namespace ttt::app
