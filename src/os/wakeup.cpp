#include "ttt/os/wakeup.hpp"

#include <sys/eventfd.h>

namespace ttt::os {

Wakeup::Wakeup() : counter_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)} {
  if (!counter_) {
    fail("create an event descriptor");
  }
}

void Wakeup::ring() const noexcept { eventfd_write(counter_.get(), 1); }

void Wakeup::clear() const noexcept {
  eventfd_t rings = 0;
  eventfd_read(counter_.get(), &rings);
}

}  // namespace ttt::os
