#pragma once

#include <utility>
#include <variant>

namespace ttt {

template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

/// Calls the case that takes what the variant holds. A missing case does not compile.
template <typename Variant, typename... Cases>
decltype(auto) visit_cases(const Variant& variant, Cases... cases) {
  return std::visit(Overloaded<Cases...>{std::move(cases)...}, variant);
}

/// A variant that is copied, moved and destroyed by code in one source file. For a variant of many
/// alternatives, compiling that code takes seconds in every file that uses it. A header declares
/// its `OneOf` as an `extern template`, and one source file instantiates it.
template <typename Variant>
struct OneOf : Variant {
  using Variant::Variant;
  OneOf(const OneOf& other);
  OneOf(OneOf&& other) noexcept;
  OneOf& operator=(const OneOf& other);
  OneOf& operator=(OneOf&& other) noexcept;
  ~OneOf();
};

template <typename Variant>
OneOf<Variant>::OneOf(const OneOf& other) = default;
template <typename Variant>
OneOf<Variant>::OneOf(OneOf&& other) noexcept = default;
template <typename Variant>
OneOf<Variant>& OneOf<Variant>::operator=(const OneOf& other) = default;
template <typename Variant>
OneOf<Variant>& OneOf<Variant>::operator=(OneOf&& other) noexcept = default;
template <typename Variant>
OneOf<Variant>::~OneOf() = default;

}  // namespace ttt
