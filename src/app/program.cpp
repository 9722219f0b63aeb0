#include "app/program.hpp"

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include "app/past_games.hpp"
#include "app/room_match.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/room/users.hpp"
#include "view/wording/puzzle.hpp"

namespace ttt::app {
namespace {

/// Enough to remember both a pair of players and a level, when the two kinds of match take turns.
constexpr std::size_t matches_recalled = 8;

bool shapes_the_match(const std::string& option) {
  constexpr std::array shaping{"--p1",    "--p2",     "--computer", "--level", "--think", "--seed",
                               "--start", "--rounds", "--best-of",  "--size",  "--win",   "--game"};
  return std::ranges::count(shaping, option) > 0;
}

/// What holds from one match to the next.
Options lasting(const Options& options) {
  const bool came_with_game =
      options.given.contains("--game") && !options.given.contains("--input");
  return {.plan = {.scheme = came_with_game ? std::nullopt : options.plan.scheme,
                   .save = options.plan.save,
                   .own_name = visitor_of(options),
                   .warns = options.plan.warns},
          .shared_account = options.shared_account};
}

Options for_another(const Match& match, const Options& last) {
  Options options = lasting(last);
  view::Plan& plan = options.plan;
  plan.names = {match.seats.x.name, match.seats.o.name};
  plan.computer = {is_computer(match, Mark::X), is_computer(match, Mark::O)};
  plan.terms = match.terms;
  plan.level = match.computer.level;
  plan.think = match.computer.think;
  plan.seed = last.plan.seed;
  plan.scheme = last.plan.scheme;
  return options;
}

PuzzleCourse course_for(const Options& options) {
  const view::Plan& plan = options.plan;
  PuzzleCourse course = plan.seed ? PuzzleCourse{.seed = *plan.seed} : view::daily_course();
  course.rules = options.given.contains("--game") ? std::optional{plan.terms.rules} : std::nullopt;
  course.rank =
      options.given.contains("--level") ? std::optional{rank_of(plan.level)} : std::nullopt;
  return course;
}

std::string parting_words(const Options& options, const std::optional<std::string>& way_back) {
  if (!way_back) {
    return "";
  }
  if (const auto visitor = visitor_of(options)) {
    return "To resume the match, connect again and give the name " + visitor->text() + ".\n";
  }
  const auto scheme = options.plan.scheme;
  return "To resume the match: " + *way_back + (scheme ? " --input " + scheme_words[*scheme] : "") +
         "\n";
}

}  // namespace

void Program::open_first() {
  const view::Plan& plan = options_.plan;
  if (options_.task == Task::Puzzle) {
    const PuzzleCourse course = course_for(options_);
    const auto scheme = plan.scheme;
    options_ = lasting(options_);
    if (console_.is_full_screen()) {
      show_home("");
    }
    console_.dialog().open_puzzles(course, scheme);
  } else if (options_.task == Task::Replay) {
    const view::RoundWanted round = round_to_replay(options_);
    is_done_ = !console_.is_full_screen();
    if (is_done_) {
      print_replay(options_, round.file);
    } else {
      options_ = lasting(options_);
      show_home("");
      console_.dialog().open_replay(round);
    }
  } else if (options_.task == Task::Play &&
             (options_.shared_account || lacks_name(plan, Mark::X) || lacks_name(plan, Mark::O))) {
    show_home("");
  } else {
    start(options_);
  }
}

void Program::run() {
  open_first();
  while (!is_done_) {
    try {
      if (!step()) {
        sleep();
      }
    } catch (const Interrupted&) {
      if (fatal_signal() != SIGINT) {  // Ctrl-C is a way to quit, and gets the same parting words.
        throw;
      }
      is_done_ = true;
    } catch (const view::TerminalGone&) {
      throw;
    } catch (const std::runtime_error& error) {
      // A visitor to a shared account has no shell to try again from.
      if (!has_menus_ || !attempt_) {
        throw;
      }
      turn_back(text::printable(error.what()));
    }
  }
  say_goodbye();
}

/// Deals with one thing that has happened, and returns false if nothing has.
bool Program::step() {
  if (!session_) {
    return step_outside_match();
  }
  if (!session_->state().ended) {
    return session_->step();
  }
  leave_match();
  return true;
}

bool Program::step_outside_match() {
  view::Dialog& dialog = console_.dialog();
  auto progress = entrance_ ? entrance_->advance() : std::monostate{};
  if (auto* setup = std::get_if<Setup>(&progress)) {
    play(std::move(*setup));
  } else if (const auto* takeover = std::get_if<Entrance::Takeover>(&progress)) {
    dialog.ask(takeover->question);
  } else if (const auto* delay = std::get_if<Entrance::Delay>(&progress)) {
    dialog.announce_wait(delay->text);
  } else if (const auto request = dialog.next_request()) {
    grant(*request);
  } else {
    console_.view().present_dialog();  // Before any lookup starts, which keeps start-up light.
    lookups_.follow(dialog.wanted(), options_);
    jobs_.follow(dialog.job(), visitor_of(options_));
    const auto news = dialog.job() ? jobs_.take() : lookups_.take();
    if (news) {
      dialog.hear(*news);
    }
    return news.has_value();
  }
  return true;
}

void Program::sleep() {
  if (session_) {
    session_->sleep();
  } else if (entrance_) {
    entrance_->sleep(console_);
  } else {
    lookups_.sleep(console_, jobs_.descriptor());
  }
}

void Program::grant(const view::Request& request) {
  visit_cases(
      request,
      [&](const view::Plan& plan) {
        Options options = options_;
        options.plan = plan;
        if (plan.venue == view::Venue::Host) {  // Its form has shown the rules, so they count.
          options.given.insert({"--game", "--size", "--win", "--rounds", "--start"});
        }
        start(std::move(options));
      },
      [&](const view::Introduction& introduction) {
        options_.plan.own_name = introduction.visitor;
        show_home("");
      },
      [&](view::YesOrNo answer) {
        if (answer.yes) {
          entrance_.value().take_over();
          console_.dialog().announce_wait("Taking over...");
        } else {
          turn_back("");
        }
      },
      [&](const view::Resumption& resumption) {
        attempt_ = lasting(options_);
        resume(resumable_in(resumption.file));
      },
      [&](view::Destination) { is_done_ = true; }, [](const Command& /*only in a match*/) {});
}

void Program::show_home(const std::string& message) {
  has_menus_ = console_.is_full_screen();
  const auto recent = [this] {
    std::vector<Match> matches =
        record::recent_matches(record::state_folder(), visitor_of(options_), matches_recalled);
    matches.insert(matches.end(), played_.begin(), played_.end());
    return matches;
  };
  console_.dialog().choose(
      options_.plan, {.shared_account = options_.shared_account,
                      .login_name = [] { return room::login_name(room::own_user()); },
                      .problem = message,
                      .recent_matches = recent,
                      .recalls_settings = std::ranges::none_of(options_.given, shapes_the_match),
                      .default_room = [this] { return default_room(visitor_of(options_)); }});
}

void Program::start(Options options) {
  attempt_ = std::move(options);
  const view::Plan& plan = attempt_->plan;
  lookups_.follow(std::nullopt, options_);
  if (!plan.resume && plan.venue == view::Venue::Here) {
    play(new_match(*attempt_, console_.is_full_screen()));
  } else if (!plan.resume) {
    entrance_.emplace(*attempt_);
    console_.dialog().announce_wait("Calling the room " + entrance_->address() + "...");
  } else if (has_menus_) {
    resume(lookups_.resumable().value());
  } else if (attempt_->file) {
    play(resume_file(*attempt_->file));
  } else if (const auto found = find_resumable(*attempt_)) {
    resume(*found);
  } else {
    throw std::runtime_error{found.error()};
  }
}

void Program::resume(const Resumable& match) {
  if (match.saved.room) {
    start(rehosting(match, options_));
  } else {
    play(resumed(match));
  }
}

void Program::play(Setup setup) {
  entrance_.reset();
  jobs_.follow(std::nullopt, std::nullopt);
  setup.state.warns = attempt_.value().plan.warns;
  std::optional<Scheme>& scheme = attempt_.value().plan.scheme;
  const Rules rules = setup.state.match.terms.rules;
  if (const auto misfit = scheme_misfit(scheme, rules)) {
    setup.warnings.push_back(*misfit + ", as this match now does");
    scheme.reset();
  }
  session_.emplace(std::move(setup), console_);
  session_->open(has_menus_ ? view::menu_scheme(rules, scheme) : scheme_for(rules, scheme));
}

void Program::leave_match() {
  using view::Destination;
  const Destination destination =
      console_.dialog().destination().value_or(has_menus_ ? Destination::Home : Destination::Shell);
  if (destination == Destination::Shell) {
    is_done_ = true;
    return;
  }
  const Options another = for_another(session_->state().match, attempt_.value());
  const std::string news = session_->last_news();
  put_match_aside();
  if (destination == Destination::NewMatch) {
    start(another);
  } else {
    show_home(news);
  }
}

/// Frees the record and the room, and keeps the match for the home screen to offer.
void Program::put_match_aside() {
  session_.value().leave();
  const State& state = session_->state();
  const auto way_back = session_->way_back();
  const bool is_own = !state.room || (own_seat(state) == host_mark && way_back);
  std::optional<Resumable> left;
  if (is_own && has_begun(state.match) && !is_complete(state.match)) {
    const auto room = state.room ? record::parse_room_name(attempt_->plan.room) : std::nullopt;
    left = {{state.match, room, std::chrono::system_clock::now()}, session_->file()};
  }
  lookups_.remember(std::move(left));
  if (!state.room || own_seat(state) == host_mark) {
    played_.push_back(state.match);
  }
  parting_ = parting_words(*attempt_, way_back);
  options_ = lasting(*std::exchange(attempt_, std::nullopt));
  session_.reset();
}

/// Returns to where the player came from, after a match has failed to start or to go on.
void Program::turn_back(const std::string& cause) {
  entrance_.reset();
  if (session_) {
    put_match_aside();
    show_home(text::as_sentence(cause));
    return;
  }
  attempt_.reset();
  console_.dialog().hear(view::Setback{cause});
  is_done_ = !has_menus_;
}

void Program::say_goodbye() {
  entrance_.reset();
  if (session_) {
    const State last = session_->state();
    put_match_aside();  // Before any write to a link that may be dead.
    console_.view().close(last);
  } else {
    console_.view().suspend();
  }
  view::print(parting_);
}

}  // namespace ttt::app
