#pragma once

#include <utility>
#include <variant>

namespace ttt {

/// A value, or the reason why there is none. It stands in for C++23's `std::expected`.
template <typename Value, typename Error>
class [[nodiscard]] Result {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a function returns either side as it is.
  Result(Value value) : content_{std::in_place_index<0>, std::move(value)} {}
  Result(Error error) : content_{std::in_place_index<1>, std::move(error)} {}
  // NOLINTEND(google-explicit-constructor)

  explicit operator bool() const { return content_.index() == 0; }
  const Value& operator*() const& { return std::get<0>(content_); }
  Value operator*() && { return std::get<0>(std::move(content_)); }
  const Value* operator->() const { return &std::get<0>(content_); }
  [[nodiscard]] const Error& error() const { return std::get<1>(content_); }

  bool operator==(const Result&) const = default;

 private:
  std::variant<Value, Error> content_;
};

}  // namespace ttt
