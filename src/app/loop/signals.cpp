#include "loop/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <tuple>

#include "ttt/view/terminal/terminal.hpp"

namespace ttt::app {
namespace {

/// All that the handlers touch.
struct Mailbox {
  std::atomic<const os::Wakeup*> wakeup = nullptr;
  std::atomic<int> fatal = 0;
  std::atomic<bool> stop = false;
  std::atomic<bool> redraw = false;
  std::atomic<bool> is_link_silent = false;
};

Mailbox mailbox;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

constexpr unsigned seconds_to_unwind = 1;

void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigfillset(&action.sa_mask);
  sigaction(signal, &action, nullptr);
}

/// What `nohup` or a shell chose to ignore stays ignored, and a sanitizer keeps its own handlers.
void set_handler_if_default(int signal, void (*handler)(int)) {
  struct sigaction current {};
  if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_DFL) {
    set_handler(signal, handler);
  }
}

void raise_by_default(int signal) {
  set_handler(signal, SIG_DFL);
  std::ignore = std::raise(signal);
}

void on_emergency(int signal) {
  view::Terminal::release_in_emergency();
  raise_by_default(mailbox.fatal != 0 ? mailbox.fatal.load() : signal);
}

void on_signal(int signal) {
  const int interrupted_error = errno;
  if (signal == SIGTSTP) {
    mailbox.stop = true;
  } else if (signal == SIGWINCH || signal == SIGCONT) {
    mailbox.redraw = true;
    mailbox.is_link_silent = false;
  } else if (signal == SIGURG) {
    mailbox.is_link_silent = true;
  } else if (int none = 0; mailbox.fatal.compare_exchange_strong(none, signal)) {
    alarm(seconds_to_unwind);
    // In the background, touching the terminal would stop the process again on its way out.
    set_handler(SIGTTOU, SIG_IGN);
    set_handler(SIGTTIN, SIG_IGN);
  }
  if (const os::Wakeup* wakeup = mailbox.wakeup) {
    wakeup->ring();
  }
  errno = interrupted_error;
}

}  // namespace

Signals::Signals() {
  mailbox.wakeup = &wakeup_;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP}) {
    set_handler_if_default(signal, on_signal);
  }
  for (const int signal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
    set_handler_if_default(signal, on_emergency);
  }
  set_handler(SIGWINCH, on_signal);
  set_handler(SIGCONT, on_signal);
  set_handler(SIGURG, on_signal);
  set_handler(SIGALRM, on_emergency);
}

Signals::~Signals() { mailbox.wakeup = nullptr; }

Signals::Pending Signals::take() {
  wakeup_.clear();
  return {.stop = mailbox.stop.exchange(false), .redraw = mailbox.redraw.exchange(false)};
}

void turn_write_signals_into_errors() {
  set_handler(SIGPIPE, SIG_IGN);
  set_handler(SIGXFSZ, SIG_IGN);
}

bool is_link_silent() { return mailbox.is_link_silent; }

int fatal_signal() { return mailbox.fatal; }

void raise_fatal_signal() {
  if (mailbox.fatal != 0) {
    raise_by_default(mailbox.fatal);
  }
}

void stop_process() {
  raise_by_default(SIGTSTP);
  set_handler(SIGTSTP, on_signal);
}

}  // namespace ttt::app
