#include "ttt/view/plan.hpp"

namespace ttt::view {

Name seat_name(const Plan& plan, Mark mark) {
  if (const auto& given = plan.names[mark]) {
    return *given;
  }
  if (!plan.computer[mark]) {
    return default_name(mark);
  }
  return *Name::parse(plan.computer[other(mark)] ? "Computer " + symbol(mark) : "Computer");
}

bool lacks_name(const Plan& plan, Mark mark) { return !plan.names[mark] && !plan.computer[mark]; }

}  // namespace ttt::view
