#include "harness/piped.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <stdexcept>

namespace ttt::test {
namespace {

using Clock = std::chrono::steady_clock;

void collect(os::FileDescriptor& pipe, std::string& text) {
  const std::string bytes = read_some(pipe.get());
  text += bytes;
  if (bytes.empty()) {
    pipe = {};
  }
}

}  // namespace

Piped::Pipe Piped::make_pipe(bool we_write) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    os::fail("make a pipe");
  }
  const int ours = ends.at(we_write ? 1 : 0);
  fcntl(ours, F_SETFL, O_NONBLOCK);
  return {os::FileDescriptor{ours}, os::FileDescriptor{ends.at(we_write ? 0 : 1)}};
}

Piped::Piped(const Launch& launch)
    : process_{launch, {input_.theirs.get(), output_.theirs.get(), errors_.theirs.get()}} {
  input_.theirs = {};
  output_.theirs = {};
  errors_.theirs = {};
}

void Piped::pump(std::chrono::milliseconds wait) {
  std::array<pollfd, 3> streams{{{output_.ours.get(), POLLIN, 0},
                                 {errors_.ours.get(), POLLIN, 0},
                                 {unsent_.empty() ? -1 : input_.ours.get(), POLLOUT, 0}}};
  poll(streams.data(), static_cast<nfds_t>(streams.size()), static_cast<int>(wait.count()));
  if (streams[0].revents != 0) {
    collect(output_.ours, out_);
  }
  if (streams[1].revents != 0) {
    collect(errors_.ours, err_);
  }
  if (streams[2].revents != 0) {
    const ssize_t sent = write(input_.ours.get(), unsent_.data(), unsent_.size());
    unsent_.erase(0, sent < 0 ? unsent_.size() : static_cast<std::size_t>(sent));
  }
}

void Piped::send(std::string_view input) {
  unsent_ = input;
  for (const auto deadline = Clock::now() + patience; !unsent_.empty(); pump(patience)) {
    if (Clock::now() > deadline) {
      throw std::runtime_error{"the input was not read; the output is:\n" + out_ + err_};
    }
  }
}

void Piped::await(std::string_view text) {
  for (const auto deadline = Clock::now() + patience; out_.find(text, awaited_) > out_.size();
       pump(patience)) {
    if (Clock::now() > deadline || (!output_.ours && !errors_.ours)) {
      throw std::runtime_error{"never saw \"" + std::string{text} + "\" in:\n" + out_ + err_};
    }
  }
  awaited_ = out_.find(text, awaited_) + text.size();
}

Outcome Piped::finish() {
  for (const auto deadline = Clock::now() + patience; output_.ours || errors_.ours;
       pump(patience)) {
    if (Clock::now() > deadline) {
      throw std::runtime_error{"the program did not end; its output is:\n" + out_ + err_};
    }
  }
  return {process_.wait(), out_, err_};
}

std::size_t occurrences(const std::string& text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

Outcome run(const Launch& launch, std::string_view input) {
  Piped program{launch};
  program.send(input);
  program.close_input();
  return program.finish();
}

void run_tool(const Launch& launch) {
  if (const Outcome outcome = run(launch); outcome.exit != Exit{}) {
    throw std::runtime_error{launch.arguments.front() + " failed: " + outcome.err};
  }
}

}  // namespace ttt::test
