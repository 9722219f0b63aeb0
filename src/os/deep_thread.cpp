#include "ttt/os/deep_thread.hpp"

#include <exception>
#include <new>
#include <utility>

namespace ttt::os {

DeepThread::DeepThread(std::function<void(const std::stop_token&)> work) : work_{std::move(work)} {
  const auto start = [](void* object) -> void* {
    const DeepThread& self = *static_cast<DeepThread*>(object);
    self.work_(self.stop_.get_token());
    return nullptr;
  };
  pthread_attr_t attributes{};
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  const int error = pthread_create(&thread_, &attributes, start, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) {
    throw std::bad_alloc{};
  }
}

DeepThread::~DeepThread() {
  stop_.request_stop();
  pthread_join(thread_, nullptr);
}

void on_deep_stack(const std::function<void()>& work) {
  std::exception_ptr thrown;
  {
    const DeepThread thread{[&](const std::stop_token& /*stop*/) {
      try {
        work();
      } catch (...) {
        thrown = std::current_exception();
      }
    }};
  }
  if (thrown) {
    std::rethrow_exception(thrown);
  }
}

}  // namespace ttt::os
