#include "view/screen/screens.hpp"

#include "text/scripts.hpp"
#include "view/screen/home/home_screen.hpp"
#include "view/screen/match/match_screen.hpp"
#include "view/screen/notice/notice_screen.hpp"
#include "view/screen/puzzle/puzzle_screen.hpp"
#include "view/screen/replay/replay_screen.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

constexpr const char* notice_name = "notice";

bool is_way_out(const Key& key) { return key.is(U'q') || key.kind == Key::Kind::Escape; }

bool starts_a_round(const Request& request) {
  const auto* command = std::get_if<Command>(&request);
  return command == nullptr || *command == Command{Verb::Rematch};
}

}  // namespace

std::optional<Key> Screens::receive(std::string_view bytes) {
  const Stack& stack = before_escape_ ? *before_escape_ : stack_;
  return keyboard_.feed(bytes, clock_(), !stack.empty() && stack.back().screen.takes_text());
}

std::optional<std::chrono::milliseconds> Screens::wake_after() const {
  return keyboard_.wake_after(clock_());
}

Context Screens::context(const State* state, Time time) const {
  return {window_, time, plan_, lobby_, state};
}

void Screens::paint(Canvas& canvas, const State* state) const {
  if (!stack_.empty()) {
    stack_.back().screen.paint(canvas, context(state, clock_()));
  }
  if (warns_of_layout_) {
    paint_footnote(canvas, layout_warning);
  }
}

void Screens::show(Screen screen) {
  stack_ = {{"", std::move(screen)}};
  closed_.clear();
  before_escape_.reset();
  destination_.reset();
  holds_keys_ = false;
}

void Screens::choose(const Plan& plan, const Lobby& lobby) {
  plan_ = plan;
  lobby_ = lobby;
  const Context start = context(nullptr, clock_());
  show(first_screen(start));
  if (auto form = form_asked_for(start)) {
    stack_.push_back(*std::move(form));
  }
}

void Screens::ask(const std::string& question) {
  show_notice(Screen{NoticeScreen{question, true}});
}

void Screens::announce_wait(const std::string& text) { show_notice(Screen{NoticeScreen{text}}); }

void Screens::show_notice(Screen notice) {
  close_notice();
  stack_.push_back({notice_name, std::move(notice)});
}

void Screens::close_notice() {
  std::erase_if(stack_, [](const Open& open) { return open.name == notice_name; });
}

std::optional<Lookup> Screens::wanted() const {
  return stack_.empty() ? std::nullopt : stack_.back().screen.wanted();
}

std::optional<Job> Screens::job() const {
  return stack_.empty() ? std::nullopt : stack_.back().screen.job();
}

void Screens::open_puzzles(const PuzzleCourse& course, std::optional<Scheme> scheme) {
  stack_.push_back({"", puzzle_screen(course, scheme)});
}

void Screens::open_replay(const RoundWanted& round) {
  Screen replay = replay_screen(round);
  stack_.push_back({"", std::move(replay)});
}

void Screens::hear(const News& news, const State* state) {
  if (std::holds_alternative<Setback>(news)) {
    close_notice();
  }
  if (state != nullptr) {
    before_escape_.reset();  // The screen as it was would not fit the match as it is.
  }
  if (!stack_.empty()) {
    stack_.back().screen.hear(news, context(state, clock_()));
  }
}

std::optional<Command> Screens::next_command(const State& state) {
  if (const auto request = stack_.back().screen.pending(context(&state, clock_()))) {
    return std::get<Command>(*request);
  }
  // Keys that came in one burst with a command wait for the host's answer to it, unless one of them
  // is a way out.
  holds_keys_ = holds_keys_ && is_answer_due(state) && !keyboard_.holds(is_way_out);
  const auto request = holds_keys_ ? std::nullopt : next_request(&state);
  if (!request) {
    return std::nullopt;
  }
  if (const auto* destination = std::get_if<Destination>(&*request)) {
    destination_ = *destination;
    return Verb::Quit;
  }
  holds_keys_ = true;
  return std::get<Command>(*request);
}

std::optional<Request> Screens::next_request(const State* state) {
  // Keys that were typed ahead wait for the puzzle or the round that they are meant for.
  const auto awaits_job = [this] {
    const auto wanted = job();
    return wanted && !std::holds_alternative<ReviewWanted>(*wanted) && !keyboard_.holds(is_way_out);
  };
  while (const auto stroke =
             stack_.empty() || awaits_job() ? std::nullopt : keyboard_.take(clock_())) {
    const bool takes_back_escape = before_escape_ && (!stroke->key || goes_on_typing(*stroke->key));
    if (takes_back_escape) {
      stack_ = *std::move(before_escape_);
    }
    before_escape_.reset();
    if (stroke->key && !is_repeated_enter(*stroke->key, stroke->time, state)) {
      if (auto request = press(*stroke->key, context(state, stroke->time))) {
        return request;
      }
    }
  }
  return std::nullopt;
}

/// Whoever types on after Esc has closed a form did not mean to close it.
bool Screens::goes_on_typing(const Key& key) const {
  return key.kind == Key::Kind::Character && !is_quit(key) &&
         before_escape_.value().back().screen.takes_text();
}

/// An Enter that bounces or is held down would play the centre of the round that it started.
bool Screens::is_repeated_enter(const Key& key, Time time, const State* state) {
  const bool repeated = state != nullptr && key.kind == Key::Kind::Enter && starting_enter_ &&
                        time - *starting_enter_ < reaction_time;
  starting_enter_ = repeated ? std::optional{time} : std::nullopt;
  return repeated;
}

std::optional<Request> Screens::press(const Key& key, const Context& context) {
  if (key.kind == Key::Kind::Escape) {
    before_escape_ = stack_;
  }
  Screen& screen = stack_.back().screen;
  Key pressed = key;
  if (key.kind == Key::Kind::Character && !screen.takes_text()) {
    pressed.character = text::ascii_form(key.character);
  }
  warns_of_layout_ = !screen.takes_text() && text::is_from_another_layout(pressed.lowered());
  Outcome outcome = screen.press(pressed, context);
  if (auto* open = std::get_if<Open>(&outcome)) {
    if (auto left = closed_.extract(open->name); left && !open->name.empty()) {
      open->screen = std::move(left.mapped());
    }
    stack_.push_back(std::move(*open));
  } else if (std::holds_alternative<Back>(outcome) && stack_.size() > 1) {
    closed_.insert_or_assign(stack_.back().name, std::move(stack_.back().screen));
    stack_.pop_back();
  } else if (auto* request = std::get_if<Request>(&outcome)) {
    before_escape_.reset();
    if (std::holds_alternative<Plan>(*request)) {
      keyboard_.clear();  // What was typed at a form never reaches the board.
    }
    if (key.kind == Key::Kind::Enter && starts_a_round(*request)) {
      starting_enter_ = context.time;
    }
    return std::move(*request);
  }
  return std::nullopt;
}

}  // namespace ttt::view
