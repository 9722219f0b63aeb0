#include "ttt/app/session.hpp"

#include "app/loop/loop.hpp"
#include "view/wording/places.hpp"

namespace ttt::app {

Session::Session(Setup setup, Console& console)
    : loop_{std::make_shared<Loop>(console)}, state_{setup.state} {
  open_ = [loop = loop_, started = loop_->hold(std::move(setup)),
           full_screen = console.is_full_screen()](Scheme scheme) {
    const nav::Opening opening{
        {.plan = {.scheme = scheme, .save = false, .warns = started.state.warns}}};
    loop->begin(navigate({.full_screen = full_screen, .stack = {{opening}}}, started));
  };
}

void Session::open(Scheme scheme) { open_(scheme); }

bool Session::step() {
  if (loop_->navigation().stack.empty() && !loop_->exit()) {
    open(Scheme::Number);
  }
  const bool has_stepped = !loop_->navigation().left && loop_->step();
  catch_up();
  return has_stepped;
}

void Session::sleep() {
  if (nav::at<nav::Playing>(loop_->navigation()) != nullptr) {
    loop_->sleep();
  }
}

void Session::run(Scheme scheme) {
  open(scheme);
  while (!state().ended) {
    if (!step()) {
      sleep();
    }
  }
}

void Session::leave() {
  if (!loop_->navigation().left) {
    loop_->send(nav::Intent::Interrupt);
  }
}

void Session::catch_up() {
  const auto& left = loop_->navigation().left;
  state_ = left ? left->state : nav::at<nav::Playing>(loop_->navigation())->state;
  last_news_ = left ? view::ending_lines(*left) : "";
}

std::optional<std::filesystem::path> Session::file() const {
  const auto& left = loop_->navigation().left;
  return left ? left->file : loop_->standing().file;
}

std::optional<std::string> Session::way_back() const {
  const nav::Navigation& navigation = loop_->navigation();
  const auto* playing = navigation.left ? nullptr : nav::at<nav::Playing>(navigation);
  const auto way =
      playing != nullptr ? nav::way_back(*playing, loop_->standing()) : navigation.way_back;
  return way ? std::optional{way->command} : std::nullopt;
}

}  // namespace ttt::app
