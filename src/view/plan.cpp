#include "ttt/view/plan.hpp"

namespace ttt::view {

Name seat_name(const Plan& plan, Mark mark) {
  if (const auto& given = plan.names[mark]) {
    return *given;
  }
  if (!plan.computer[mark]) {
    return default_name(mark);
  }
  return *Name::parse(plan.computer[other(mark)] ? (mark == Mark::X ? "Computer 1" : "Computer 2")
                                                 : "Computer");
}

Scheme menu_scheme(const Rules& rules, std::optional<Scheme> wanted) {
  return !wanted && is_large(rules) ? Scheme::Letter : scheme_for(rules, wanted);
}

bool lacks_name(const Plan& plan, Mark mark) { return !plan.names[mark] && !plan.computer[mark]; }

}  // namespace ttt::view
