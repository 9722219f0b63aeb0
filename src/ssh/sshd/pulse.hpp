#pragma once

#include <optional>

#include "sshd/admission.hpp"

namespace ttt::server {

/// A link that has dropped sends no word of it, so a quiet client is asked for a sign of life. Its
/// silence counts from that question. The first two times are fractions of the longest silence,
/// which make 4 and 3 seconds of a minute.
class Pulse {
 public:
  explicit Pulse(Clock::duration longest_silence) : longest_{longest_silence} {}

  void hear() {
    heard_ = Clock::now();
    asked_.reset();
  }
  void ask() { asked_ = Clock::now(); }

  /// While nobody waits for this client, it is asked only after half of the longest silence. A
  /// thousand idle members of a club would otherwise keep the machine busy.
  void set_resting(bool is_resting) { is_resting_ = is_resting; }

  [[nodiscard]] bool is_question_due() const { return !asked_ && Clock::now() >= next_change(); }
  [[nodiscard]] bool is_silent() const { return asked_ && Clock::now() >= *asked_ + longest_ / 20; }
  [[nodiscard]] bool has_stopped() const { return asked_ && Clock::now() >= *asked_ + longest_; }

  [[nodiscard]] Clock::time_point next_change() const {
    return asked_ ? *asked_ + (is_silent() ? longest_ : longest_ / 20)
                  : heard_ + longest_ / (is_resting_ ? 2 : 15);
  }

 private:
  Clock::duration longest_;
  Clock::time_point heard_ = Clock::now();
  std::optional<Clock::time_point> asked_;
  bool is_resting_ = false;
};

}  // namespace ttt::server
