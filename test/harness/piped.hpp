#pragma once

#include <string>
#include <string_view>

#include "harness/process.hpp"

namespace ttt::test {

struct Outcome {
  Exit exit;
  std::string out;
  std::string err;
};

/// A program with pipes for its three streams.
class Piped {
 public:
  explicit Piped(const Launch& launch);

  void send(std::string_view input);
  void close_input() { input_.ours = {}; }
  void close_output() { output_.ours = {}; }

  /// Waits for the text to appear after the last one that was waited for.
  void await(std::string_view text);

  /// Waits for the program to end, and leaves its input open.
  Outcome finish();

  /// Takes in what has been written, waiting at most this long for something.
  void pump(std::chrono::milliseconds wait);

  [[nodiscard]] const std::string& out() const { return out_; }
  [[nodiscard]] const std::string& err() const { return err_; }
  Process& process() { return process_; }

 private:
  struct Pipe {
    os::FileDescriptor ours;
    os::FileDescriptor theirs;
  };

  static Pipe make_pipe(bool we_write);

  Pipe input_ = make_pipe(true);
  Pipe output_ = make_pipe(false);
  Pipe errors_ = make_pipe(false);
  Process process_;
  std::string unsent_;
  std::string out_;
  std::string err_;
  std::size_t awaited_ = 0;
};

[[nodiscard]] std::size_t occurrences(const std::string& text, std::string_view part);

/// Runs a program on this input to its end.
Outcome run(const Launch& launch, std::string_view input = "");

/// Runs a program that only prepares a test. Throws, with its errors, if it fails.
void run_tool(const Launch& launch);

}  // namespace ttt::test
