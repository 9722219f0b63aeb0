#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "ttt/view/screen/canvas.hpp"
#include "view/dialog.hpp"
#include "view/screen/terminal/keyboard.hpp"

namespace ttt::view {

/// All that a screen may know besides itself.
struct Context {
  Size window;
  Time time;  ///< Of the key or the news in hand.
  const Plan& plan;
  const Lobby& lobby;
  const State* state = nullptr;  ///< While a match is being played.
};

struct Outcome;

/// Holds any screen, as a value.
///
/// A screen is a copyable type with `press` and `paint` as below, and with `hear`, `wanted`, `job`,
/// `pending` and `takes_text` if it needs them. It does no I/O and never waits.
class Screen {
 public:
  template <typename Value>
  requires(!std::same_as<Value, Screen>) explicit Screen(Value value)
      : held_{std::make_unique<Held<Value>>(std::move(value))} {}

  Screen(const Screen& other) : held_{other.held_->copy()} {}
  Screen(Screen&&) = default;
  Screen& operator=(const Screen& other) { return *this = Screen{other}; }
  Screen& operator=(Screen&&) = default;
  ~Screen() = default;

  Outcome press(const Key& key, const Context& context);
  void paint(Canvas& canvas, const Context& context) const { held_->paint(canvas, context); }
  void hear(const News& news, const Context& context) { held_->hear(news, context); }
  [[nodiscard]] std::optional<Lookup> wanted() const { return held_->wanted(); }
  [[nodiscard]] std::optional<Job> job() const { return held_->job(); }

  /// What an earlier key still asks for.
  std::optional<Request> pending(const Context& context) { return held_->pending(context); }
  [[nodiscard]] bool takes_text() const { return held_->takes_text(); }

 private:
  // NOLINTNEXTLINE(cppcoreguidelines-special-member-functions): only `copy` copies one.
  struct Any {
    virtual ~Any() = default;
    [[nodiscard]] virtual std::unique_ptr<Any> copy() const = 0;
    virtual Outcome press(const Key& key, const Context& context) = 0;
    virtual void paint(Canvas& canvas, const Context& context) const = 0;
    virtual void hear(const News& news, const Context& context) = 0;
    [[nodiscard]] virtual std::optional<Lookup> wanted() const = 0;
    [[nodiscard]] virtual std::optional<Job> job() const = 0;
    virtual std::optional<Request> pending(const Context& context) = 0;
    [[nodiscard]] virtual bool takes_text() const = 0;
  };

  template <typename Value>
  struct Held;

  std::unique_ptr<Any> held_;
};

struct Back {};

/// A screen that is closed and opened again under the same name is as it was left. One without a
/// name is forgotten.
struct Open {
  std::string name;
  Screen screen;
};

/// What a key led to: nothing beyond the screen, another screen, or work for the program.
struct Outcome : std::variant<std::monostate, Back, Open, Request> {
  using variant::variant;
};

inline Outcome Screen::press(const Key& key, const Context& context) {
  return held_->press(key, context);
}

template <typename Value>
struct Screen::Held final : Any {
  explicit Held(Value screen) : value{std::move(screen)} {}

  [[nodiscard]] std::unique_ptr<Any> copy() const override { return std::make_unique<Held>(value); }
  Outcome press(const Key& key, const Context& context) override {
    return value.press(key, context);
  }
  void paint(Canvas& canvas, const Context& context) const override {
    value.paint(canvas, context);
  }

  void hear(const News& news, const Context& context) override {
    if constexpr (requires { value.hear(news, context); }) {
      value.hear(news, context);
    }
  }

  [[nodiscard]] std::optional<Lookup> wanted() const override {
    if constexpr (requires { value.wanted(); }) {
      return value.wanted();
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Job> job() const override {
    if constexpr (requires { value.job(); }) {
      return value.job();
    }
    return std::nullopt;
  }

  std::optional<Request> pending(const Context& context) override {
    if constexpr (requires { value.pending(context); }) {
      return value.pending(context);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool takes_text() const override {
    if constexpr (requires { value.takes_text(); }) {
      return value.takes_text();
    }
    return false;
  }

  Value value;
};

/// For a screen where no text is being typed.
[[nodiscard]] inline bool is_quit(const Key& key) {
  return key.is(U'q') || key == Key{Key::Kind::Control, U'D'};
}

}  // namespace ttt::view
