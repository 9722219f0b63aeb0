#include "ttt/controller/options.hpp"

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

namespace ttt::app {

std::optional<std::string> scheme_misfit(std::optional<Scheme> scheme, const Rules& rules) {
  if (!scheme || serves(*scheme, rules)) {
    return std::nullopt;
  }
  return "the " + scheme_words[*scheme] + " scheme labels at most " +
         std::to_string(capacity(*scheme)) + " cells, and a " + to_string(rules.size()) +
         " board has " + std::to_string(rules.cell_count()) +
         "; use --input letter or --input coordinates";
}

std::optional<Name> visitor_of(const Options& options) {
  return options.shared_account ? options.plan.own_name : std::nullopt;
}

}  // namespace ttt::app
