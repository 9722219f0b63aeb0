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

}  // namespace ttt
