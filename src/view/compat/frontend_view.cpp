#include "controller/match/prompt.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/view/line/line_view.hpp"
#include "ttt/view/screen/screen_view.hpp"
#include "view/frontend.hpp"
#include "view/line/line_mode.hpp"

namespace ttt::view {
namespace {

constexpr const char* beyond_lobby = "that cannot be opened from here";

/// A job that would only look again is left undone.
std::optional<nav::Input> look_up(const nav::Job& job, const Lobby& lobby) {
  using Answer = std::optional<nav::Input>;
  return visit_cases(
      job,
      [&](const nav::FindSaved& it) {
        const auto match =
            lobby.saved_match ? lobby.saved_match(visitor_of(it.options)) : std::nullopt;
        return Answer{nav::FoundSaved{
            match ? std::optional{nav::SavedMatch{*match, {}, std::chrono::system_clock::now()}}
                  : std::nullopt}};
      },
      [&](const nav::FindRooms& it) {
        return it.after.count() == 0
                   ? Answer{lobby.rooms ? lobby.rooms() : std::vector<RoomChoice>{}}
                   : std::nullopt;
      },
      [](const nav::UpdateProgress&) { return Answer{nav::FoundProgress{}}; },
      [&](const nav::Recall&) {
        return Answer{
            nav::Recalled{lobby.recent_matches ? lobby.recent_matches() : std::vector<Match>{},
                          lobby.login_name ? lobby.login_name() : default_name(Mark::X),
                          lobby.default_room ? lobby.default_room() : "game"}};
      },
      [](const auto&) { return Answer{nav::Failed{beyond_lobby}}; });
}

nav::Playing& put_in_play(nav::Navigation& navigation, const State& state) {
  if (nav::at<nav::Playing>(navigation) == nullptr) {
    navigation.stack = {{nav::Playing{state}}};
  }
  auto& playing = std::get<nav::Playing>(navigation.stack.back().place);
  playing.state = state;
  return playing;
}

}  // namespace

LineView::LineView(bool at_terminal, std::function<void(std::string_view)> output, bool grid)
    : FrontendView{std::make_shared<LineMode>(at_terminal, std::move(output), grid)} {}

ScreenView::ScreenView(std::unique_ptr<Terminal> terminal)
    : FrontendView{full_screen_on(std::move(terminal))} {}

FrontendView::FrontendView(std::shared_ptr<Frontend> frontend)
    : frontend_{std::move(frontend)},
      navigation_{std::make_shared<nav::Navigation>(
          nav::Navigation{.full_screen = frontend_->is_full_screen()})} {}

bool FrontendView::wants_input() const { return frontend_->wants_input(); }
void FrontendView::receive(std::string_view bytes) { frontend_->receive(bytes); }
void FrontendView::suspend() { frontend_->suspend(); }
void FrontendView::refresh() { frontend_->refresh(); }
void FrontendView::close(const State& state) { frontend_->close(state); }
std::optional<std::chrono::milliseconds> FrontendView::wake_after() const {
  return frontend_->wake_after();
}

std::optional<Plan> FrontendView::ask_plan(Plan plan, const Lobby& lobby, const Wait& wait) {
  nav::Transition next{{{.plan = std::move(plan), .shared_account = lobby.shared_account},
                        frontend_->is_full_screen()}};
  next.navigation.options.given =
      lobby.recalls_settings ? std::set<std::string>{} : std::set<std::string>{"--game"};
  next.navigation.stack = {{nav::Opening{next.navigation.options}}};
  if (next.navigation.full_screen) {
    nav::go_home(next);
  }
  next.navigation.stack.back().problem = lobby.problem;
  const auto is_complete = [&](const nav::Opening* it) {
    return it != nullptr && (next.navigation.full_screen || !nav::lacks_names(it->asked.plan));
  };
  while (!is_complete(nav::at<nav::Opening>(next.navigation))) {
    if (!next.effects.empty() && std::holds_alternative<nav::Exit>(next.effects.back())) {
      return std::nullopt;
    }
    const auto job = wanted_job(next.navigation);
    auto input =
        next.effects.empty() ? frontend_->next_input(next.navigation) : nav::Failed{beyond_lobby};
    if (input || (job && (input = look_up(*job, lobby)))) {
      next = navigate(std::move(next.navigation), *input);
    } else {
      frontend_->present(next.navigation);
      wait();
    }
  }
  return nav::at<nav::Opening>(next.navigation)->asked.plan;
}

bool FrontendView::confirm(const std::string& question, const Wait& wait) {
  const nav::Navigation asking{.stack = {{nav::Opening{.notice = question, .is_question = true}}}};
  std::optional<nav::Input> answer;
  while (!(answer = frontend_->next_input(asking))) {
    frontend_->present(asking);
    wait();
  }
  return std::get<nav::Intent>(*answer) == nav::Intent::Yes;
}

void FrontendView::open(const State& state, Scheme scheme) {
  navigation_->stack = {{nav::Playing{.state = state, .scheme = scheme}}};
  frontend_->show(*navigation_, nav::NewBoard{scheme});
}

std::optional<Command> FrontendView::next_command(const State& state) {
  nav::Playing& playing = put_in_play(*navigation_, state);
  auto input = due(*navigation_);
  input = input ? input : frontend_->next_input(*navigation_);
  const auto event = input ? event_for(playing, *input) : std::nullopt;
  if (input && !event && playing.study) {
    *navigation_ = navigate(std::move(*navigation_), *input).navigation;
    return next_command(state);
  }
  return event ? std::optional{std::get<Entered>(*event).command} : std::nullopt;
}

void FrontendView::tell(const State& state, const Effect& effect) {
  nav::Playing& playing = put_in_play(*navigation_, state);
  playing.retry = ends_retry(effect) ? std::nullopt : playing.retry;
  if (const auto* review = std::get_if<Review>(&effect);
      review != nullptr && navigation_->full_screen) {
    playing.study =
        update(begin_study(state.match, sides_here(state), playing.scheme), Judgement{*review});
    return;
  }
  if (ends_study(effect)) {
    playing.study.reset();
  }
  frontend_->show(*navigation_, effect);
}

void FrontendView::warn(const std::string& warning) {
  const nav::Navigation nowhere{.stack = {{}}};
  frontend_->show(navigation_->stack.empty() ? nowhere : *navigation_, nav::Warning{warning});
}

void FrontendView::present(const State& state) {
  put_in_play(*navigation_, state);
  frontend_->present(*navigation_);
}

}  // namespace ttt::view
