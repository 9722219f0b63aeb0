#pragma once

// Who is let in, and the limits that the manual states. Nothing here does I/O or reads a clock.

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "ttt/text/strings.hpp"

namespace ttt::server {

using Clock = std::chrono::steady_clock;

// A stranger is a caller who has yet to start a game. A class may arrive at once from one address,
// and each has to answer the client's question about the host key.
inline constexpr std::size_t max_strangers = 128;
inline constexpr std::size_t max_strangers_of_one_origin = 64;

/// The window is limited because curses takes memory for each cell.
inline constexpr int max_columns = 500;
inline constexpr int max_rows = 200;

/// This limit is for each process. The game's own limits keep it well below that.
inline constexpr std::size_t max_memory = std::size_t{256} << 20U;

/// The listener's answer to a connection that has heard a code. Wrong codes are not counted: a code
/// is far too long to guess, and a count would let one pupil's typing lock out a whole class.
enum class Verdict : char { Welcome, WrongCode, Full };

/// The form in which codes are compared. A code may have been written down from a voice, so case
/// and hyphens do not count, and a letter that no code has stands for the digit that it looks like.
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

/// Compares two plain codes, in a time that tells nothing about where they differ.
[[nodiscard]] inline bool is_same_code(const std::string& code, std::string given) {
  volatile bool differs = code.empty() || given.size() != code.size();
  given.resize(code.size());
  for (std::size_t at = 0; at < code.size(); ++at) {
    differs = (static_cast<int>(differs) | (code[at] ^ given[at])) != 0;
  }
  return !differs;
}

/// A client chooses its terminal and its locale. Their values name files, so each must be a plain
/// name, which leads nowhere but to the system's own.
[[nodiscard]] inline bool may_set(const std::string& name, const std::string& value) {
  constexpr const char* plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._+@-";
  return (name == "TERM" || name == "LANG" || name == "LC_ALL" || name == "LC_CTYPE") &&
         !value.empty() && value.size() <= 64 && !value.starts_with('.') &&
         value.find_first_not_of(plain) == std::string::npos;
}

inline constexpr std::array display_options{"--plain",    "--no-grid",  "--ascii",
                                            "--no-color", "--no-mouse", "--no-bell"};

/// The options for the game that a client's command asks for. They are copied from the list, so
/// nothing of the command itself goes any further. Empty if it has any other word.
[[nodiscard]] inline std::optional<std::vector<std::string>> options_in(std::string_view command) {
  std::vector<std::string> options;
  for (text::Split split = text::split_word(command); !split.word.empty();
       split = text::split_word(split.rest)) {
    const auto* option = std::ranges::find(display_options, split.word);
    if (option == display_options.end()) {
      return std::nullopt;
    }
    if (std::ranges::count(options, *option) == 0) {
      options.emplace_back(*option);
    }
  }
  return options;
}

}  // namespace ttt::server
