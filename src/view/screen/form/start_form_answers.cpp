// How the start form reads what was typed into it.

#include <utility>

#include "ttt/text/strings.hpp"
#include "ttt/view/screen/start_form.hpp"

namespace ttt::view {
namespace {

/// Stores a number, or nothing for an empty text. Returns false for anything else.
template <typename Number>
bool read_optional(const std::string& typed, std::optional<Number>& number) {
  number = text::parse_number<Number>(text::fold(typed));
  return number || text::trim(typed).empty();
}

Result<Rules, std::string> rules_of_size(const std::string& typed) {
  const auto size = parse_size(typed);
  return size ? Rules::make(*size) : std::string{"write the size as 5 or as 5x7"};
}

}  // namespace

void StartForm::write(Field field, const std::string& text) {
  typed_[field] = text;
  if (const auto rules = rules_of_size(text);
      field == Field::Size && rules && rules->size() != plan_.terms.rules.size()) {
    adopt(*rules);
  }
}

/// Returns the cause if the row's text will not do.
std::optional<std::string> StartForm::read_into(Plan& plan, Field field) const {
  const std::string typed = text(field);
  const auto read_name = [&](std::optional<Name>& name) -> std::optional<std::string> {
    const auto parsed = Name::parse(typed);
    name = parsed ? std::optional{*parsed} : std::nullopt;
    const bool has_default = field != Field::Visitor && text::trim(typed).empty();
    return parsed || has_default ? std::nullopt : std::optional{parsed.error()};
  };
  switch (field) {
    case Field::NameX:
    case Field::NameO:
      return read_name(field == Field::NameX ? plan.names.x : plan.names.o);
    case Field::Visitor:
    case Field::OwnName:
      return read_name(plan.own_name);
    case Field::NewRoom:
      plan.room = typed;
      break;
    case Field::OpenRoom:
      if (rooms_.empty()) {
        return "no room is open to you; Enter looks again";
      }
      plan.room = rooms_.at(room_).address;
      break;
    case Field::Invited:
      plan.invited = text::split_list(typed);
      break;
    case Field::Seed:
      if (!read_optional(typed, plan.seed)) {
        return "the seed must be a whole number";
      }
      break;
    case Field::Size:
      if (const auto rules = rules_of_size(typed); !rules) {
        return rules.error();
      }
      break;
    case Field::Rounds:
      if (!read_optional(typed, plan.terms.rounds) || plan.terms.rounds == 0 ||
          plan.terms.rounds > Terms::max_rounds) {
        return "rounds go from 1 to " + std::to_string(Terms::max_rounds);
      }
      break;
    default:
      break;
  }
  return std::nullopt;
}

Result<std::optional<Plan>, StartForm::Problem> StartForm::submit(Field focus) {
  Plan plan = plan_;
  if (focus == Field::Resume) {
    plan.resume = true;
    return std::optional{plan};
  }
  if (rooms_.empty()) {
    look_for_rooms();
    if (!rooms_.empty()) {
      return std::optional<Plan>{};  // Nobody should enter a room that they have not seen listed.
    }
  }
  for (const Field field : fields()) {
    if (auto cause = read_into(plan, field)) {
      return Problem{field, *std::move(cause)};
    }
  }
  if (focus == Field::Visitor) {
    plan_ = plan;
    look_for_saved_match();
    return std::optional<Plan>{};
  }
  return std::optional{plan};
}

}  // namespace ttt::view
