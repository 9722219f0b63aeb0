#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace ttt::engine {

/// A set of small numbers that, unlike `std::bitset`, visits its members quickly.
template <std::size_t Capacity>
class SmallSet {
 public:
  void insert(std::size_t number) {
    words_[number / 64] |= bit(number);
    used_words_ |= bit(number / 64);
  }

  void erase(std::size_t number) {
    if ((words_[number / 64] &= ~bit(number)) == 0) {
      used_words_ &= ~bit(number / 64);
    }
  }

  [[nodiscard]] bool contains(std::size_t number) const {
    return (words_[number / 64] & bit(number)) != 0;
  }

  [[nodiscard]] bool empty() const { return used_words_ == 0; }

  SmallSet& operator|=(const SmallSet& more) {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      words_[word] |= more.words_[word];
    }
    used_words_ |= more.used_words_;
    return *this;
  }

  SmallSet& operator&=(const SmallSet& kept) {
    used_words_ = 0;
    for (std::size_t word = 0; word < words_.size(); ++word) {
      words_[word] &= kept.words_[word];
      used_words_ |= words_[word] != 0 ? bit(word) : 0;
    }
    return *this;
  }

  /// In rising order. The set must not change meanwhile.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::uint64_t used = used_words_; used != 0; used &= used - 1) {
      const auto word = static_cast<std::size_t>(std::countr_zero(used));
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit(
            static_cast<std::uint16_t>(word * 64 + static_cast<unsigned>(std::countr_zero(bits))));
      }
    }
  }

 private:
  static_assert(Capacity <= std::size_t{64} * 64);

  static constexpr std::uint64_t bit(std::size_t number) { return std::uint64_t{1} << number % 64; }

  std::array<std::uint64_t, (Capacity + 63) / 64> words_{};
  std::uint64_t used_words_ = 0;
};

}  // namespace ttt::engine
