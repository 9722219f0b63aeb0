#pragma once

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace ttt::engine {

/// About as many entries as a search of this length on this many free cells can use, and never
/// more than 2^22.
[[nodiscard]] inline std::size_t table_size(std::chrono::milliseconds think, int free_cells) {
  const std::uint64_t by_time =
      std::bit_ceil(static_cast<std::uint64_t>(std::max<std::int64_t>(think.count(), 1)) * 1024);
  const std::uint64_t by_cells = 1U << static_cast<unsigned>(std::clamp(free_cells, 10, 22));
  return static_cast<std::size_t>(std::min(by_time, by_cells));
}

/// A transposition table: what was found for positions, by their hashes. New entries evict old
/// ones. All-zero bytes must mean "nothing known".
template <typename Facts>
class Table {
 public:
  /// `size` is a power of two. With `calloc`, pages cost nothing until they are used.
  explicit Table(std::size_t size)
      // NOLINTNEXTLINE(cppcoreguidelines-no-malloc)
      : memory_{static_cast<Entry*>(std::calloc(size, sizeof(Entry))), &std::free} {
    if (!memory_) {
      throw std::bad_alloc{};
    }
    entries_ = {memory_.get(), size};
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  [[nodiscard]] Facts find(std::uint64_t hash) const {
    const Entry& entry = slot(hash);
    return entry.hash == hash ? entry.facts : Facts{};
  }

  void store(std::uint64_t hash, const Facts& facts) { slot(hash) = {hash, facts}; }

 private:
  static_assert(std::is_trivially_copyable_v<Facts> && sizeof(Facts) <= 8);

  struct Entry {
    std::uint64_t hash;
    Facts facts;
  };

  [[nodiscard]] Entry& slot(std::uint64_t hash) const {
    return entries_[static_cast<std::size_t>(hash & (entries_.size() - 1))];
  }

  std::unique_ptr<Entry, void (*)(void*)> memory_;
  std::span<Entry> entries_;
};

}  // namespace ttt::engine
