#pragma once

// Who is let in, and the limits that the manual states. Nothing here does I/O or reads a clock.

#include <algorithm>
#include <chrono>
#include <deque>
#include <string>

namespace ttt::server {

using Clock = std::chrono::steady_clock;

// A stranger is a caller who has yet to start a game. A class may arrive at once from one address,
// and each has to answer the client's question about the host key.
inline constexpr std::size_t max_strangers = 64;
inline constexpr std::size_t max_strangers_of_one_origin = 32;
inline constexpr std::chrono::seconds time_to_log_in{30};

inline constexpr std::ptrdiff_t max_wrong_codes = 10;
inline constexpr std::chrono::minutes wrong_codes_last{1};

/// Curses takes memory for each cell.
inline constexpr int max_columns = 500;
inline constexpr int max_rows = 200;

/// For each process. The game's own limits keep it well below this.
inline constexpr std::size_t max_memory = std::size_t{256} << 20U;

/// The listener's answer to a connection that has heard a code.
enum class Verdict : char { Welcome, WrongCode, TooManyGuesses, Full };

/// As it may be written down from a voice: in either case, with hyphens or without, and with the
/// letters that a code never has for the digits that they look like.
[[nodiscard]] inline std::string plain_code(std::string code) {
  std::erase(code, '-');
  for (char& sign : code) {
    sign = sign >= 'A' && sign <= 'Z' ? static_cast<char>(sign - 'A' + 'a') : sign;
  }
  std::ranges::replace(code, 'o', '0');
  std::ranges::replace(code, 'i', '1');
  std::ranges::replace(code, 'l', '1');
  return code;
}

/// Both are plain. The time taken tells nothing about where they differ.
[[nodiscard]] inline bool is_same_code(const std::string& code, std::string given) {
  volatile bool differs = code.empty() || given.size() != code.size();
  given.resize(code.size());
  for (std::size_t at = 0; at < code.size(); ++at) {
    differs = (static_cast<int>(differs) | (code[at] ^ given[at])) != 0;
  }
  return !differs;
}

/// The wrong codes that have come lately.
class Guesses {
 public:
  /// An origin that has had its guesses is refused even with the right code, or else the refusals
  /// would tell it which one that is.
  Verdict judge(const std::string& origin, bool is_right, Clock::time_point now) {
    while (!wrong_.empty() && now - wrong_.front().time >= wrong_codes_last) {
      wrong_.pop_front();
    }
    if (std::ranges::count(wrong_, origin, &Guess::origin) >= max_wrong_codes) {
      return Verdict::TooManyGuesses;
    }
    if (!is_right) {
      wrong_.push_back({origin, now});
    }
    return is_right ? Verdict::Welcome : Verdict::WrongCode;
  }

 private:
  struct Guess {
    std::string origin;
    Clock::time_point time;
  };

  std::deque<Guess> wrong_;
};

/// A client chooses its terminal and its locale. Their values name files, so each must be a plain
/// name, which leads nowhere but to the system's own.
[[nodiscard]] inline bool may_set(const std::string& name, const std::string& value) {
  constexpr const char* plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._+@-";
  return (name == "TERM" || name == "LANG" || name == "LC_ALL" || name == "LC_CTYPE") &&
         !value.empty() && value.size() <= 64 && !value.starts_with('.') &&
         value.find_first_not_of(plain) == std::string::npos;
}

}  // namespace ttt::server
