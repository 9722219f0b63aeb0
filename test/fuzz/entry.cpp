#include <clocale>
#include <span>

#include "fuzz/fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const bool has_locale = std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr;
  ttt::test::require(has_locale);
  const std::span bytes{data, size};
  ttt::test::fuzz(std::string{bytes.begin(), bytes.end()});
  return 0;
}
