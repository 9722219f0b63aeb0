#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "harness/process.hpp"
#include "ttt/text/charset.hpp"

namespace ttt::test {

/// A temporary folder that holds all that a test's programs touch: home, records and rooms.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  [[nodiscard]] std::string path(std::string_view name) const { return root_ / name; }

  /// The built game, with these arguments and changes to its environment. An empty value unsets.
  [[nodiscard]] Launch ttt(const Arguments& arguments, const Environment& changes = {}) const;

  /// The same for another Unix user, who gets a home and a copy of the game. Needs root.
  [[nodiscard]] Launch ttt_as(uid_t user, const Arguments& arguments) const;

  /// Any program, in the same environment.
  [[nodiscard]] Launch command(const Arguments& arguments, const Environment& changes = {}) const;

  /// Copies a program to where every user can run it, which a build folder may not be.
  [[nodiscard]] std::string share(const std::filesystem::path& program) const;

  /// The automatic records, oldest first.
  [[nodiscard]] std::vector<std::filesystem::path> records() const;

 private:
  std::filesystem::path root_;
};

[[nodiscard]] std::string read_file(const std::filesystem::path& path);
/// The text in UTF-16, with no byte-order mark unless it starts with one.
[[nodiscard]] inline std::string to_utf16(std::string_view text, bool big_endian) {
  return text::convert(text, text::utf8, big_endian ? "UTF-16BE" : "UTF-16LE");
}

void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace ttt::test
