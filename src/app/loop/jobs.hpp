#pragma once

#include <exception>
#include <mutex>

#include "match/setup.hpp"
#include "ttt/controller/navigation/navigation.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/os/deep_thread.hpp"
#include "ttt/os/wakeup.hpp"
#include "ttt/room/folders.hpp"

namespace ttt::app {

/// A job's result. A call to a room gives a `Setup`, which owns files and so cannot be an event.
using Answer = std::variant<Event, Setup>;

/// Does one job at a time on a thread of its own, so that keys are answered meanwhile.
class Jobs {
 public:
  /// Starts or stops work, so as to match what is wanted.
  void follow(const std::optional<nav::Job>& wanted);

  /// Readable when `take` has something.
  [[nodiscard]] int descriptor() const { return wakeup_.descriptor(); }

  /// Rethrows what the job threw.
  std::optional<Answer> take();

  /// Frees what the engine has kept from move to move.
  void forget() { limits_.memory = engine::make_memory(); }

  void limit_tables(std::size_t bytes) { limits_.table_bytes = bytes; }

 private:
  using Report = Result<Answer, std::exception_ptr>;

  void post(Report report);

  std::optional<nav::Job> running_;
  engine::Limits limits_{.memory = engine::make_memory()};
  room::SettledRooms settled_rooms_;  ///< Only the job's thread touches this.
  os::Wakeup wakeup_;
  std::mutex mutex_;
  std::optional<Report> report_;  ///< A new report replaces one that was not taken in time.
  /// It is declared last, so that it ends before what it uses.
  std::optional<os::DeepThread> thread_;
};

}  // namespace ttt::app
