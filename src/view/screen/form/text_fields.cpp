#include "ttt/text/strings.hpp"
#include "view/screen/form/fields.hpp"

namespace ttt::view {
namespace {

using Cause = std::optional<std::string>;

/// A visitor to a shared account has given a name already, and gets the first person's seat.
Plan with_visitor_seated(Plan plan) {
  const Mark seat = plan.computer.x ? Mark::O : Mark::X;
  if (lacks_name(plan, seat)) {
    plan.names[seat] = plan.own_name;
  }
  return plan;
}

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

Cause read_name(const std::string& typed, std::optional<Name>& name, bool may_be_empty) {
  const auto parsed = Name::parse(typed);
  name = parsed ? std::optional{*parsed} : std::nullopt;
  return parsed || (may_be_empty && text::trim(typed).empty()) ? Cause{} : parsed.error();
}

bool gives_length(Field field, const Terms& terms) {
  return terms.best_of == (field == Field::BestOf);
}

/// A match has a number of rounds or is a best-of, so the row that was written last counts.
void take_length(FormAnswers& answers, Field field, const std::string& text) {
  Plan& plan = answers.plan;
  const bool best_of = field == Field::BestOf && !text::trim(text).empty();
  if (text::trim(text).empty() && !gives_length(field, plan.terms)) {
    return;
  }
  answers.typed[field == Field::BestOf ? Field::Rounds : Field::BestOf] = "";
  if (!plan.start_chosen && best_of != plan.terms.best_of) {
    plan.terms.start = best_of ? Start::Alternate : Start::X;
  }
  plan.terms.best_of = best_of;
}

}  // namespace

std::string text_of(const FormAnswers& answers, Field field) {
  if (const auto typed = answers.typed.find(field); typed != answers.typed.end()) {
    return typed->second;
  }
  const Plan& plan = answers.plan;
  switch (field) {
    case Field::NameX:
    case Field::NameO:
      return seat_name(with_visitor_seated(plan), field == Field::NameX ? Mark::X : Mark::O).text();
    case Field::OwnName:
      return (plan.own_name ? *plan.own_name : answers.lobby.login_name()).text();
    case Field::NewRoom:
      return plan.room.empty() || plan.room.find('/') != std::string::npos ? "game" : plan.room;
    case Field::Invited: {
      std::string names;
      for (const std::string& name : plan.invited) {
        names += (names.empty() ? "" : " ") + name;
      }
      return names;
    }
    case Field::Seed:
      return plan.seed ? std::to_string(*plan.seed) : "";
    case Field::Size:
      return to_string(plan.terms.rules.size());
    case Field::Rounds:
    case Field::BestOf:
      return plan.terms.rounds && gives_length(field, plan.terms)
                 ? std::to_string(*plan.terms.rounds)
                 : "";
    default:
      return "";
  }
}

void take_text(FormAnswers& answers, Field field, const std::string& text) {
  answers.typed[field] = text;
  if (field == Field::Rounds || field == Field::BestOf) {
    take_length(answers, field, text);
  } else if (const auto rules = rules_of_size(text);
             field == Field::Size && rules && rules->size() != answers.plan.terms.rules.size()) {
    adopt_rules(answers.plan, *rules);
  }
}

std::optional<std::string> read_into(Plan& plan, const FormAnswers& answers, Field field) {
  const std::string typed = text_of(answers, field);
  switch (field) {
    case Field::NameX:
    case Field::NameO:
      return read_name(typed, field == Field::NameX ? plan.names.x : plan.names.o, true);
    case Field::Visitor:
    case Field::OwnName:
      return read_name(typed, plan.own_name, field == Field::OwnName);
    case Field::NewRoom:
      plan.room = typed;
      break;
    case Field::OpenRoom:
      if (answers.rooms.empty()) {
        return "no room is open to you; Enter looks again";
      }
      plan.room = answers.rooms.at(answers.room).address;
      break;
    case Field::Invited:
      plan.invited = text::split_list(typed);
      break;
    case Field::Seed:
      return read_optional(typed, plan.seed) ? Cause{} : "the seed must be a whole number";
    case Field::Size:
      return rules_of_size(typed) ? Cause{} : rules_of_size(typed).error();
    case Field::Rounds:
    case Field::BestOf:
      if (gives_length(field, plan.terms) &&
          (!read_optional(typed, plan.terms.rounds) || plan.terms.rounds == 0 ||
           plan.terms.rounds > Terms::max_rounds)) {
        return "rounds go from 1 to " + std::to_string(Terms::max_rounds);
      }
      break;
    default:
      break;
  }
  return std::nullopt;
}

}  // namespace ttt::view
