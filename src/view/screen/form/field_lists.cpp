#include <utility>

#include "view/screen/form/fields.hpp"

namespace ttt::view {
namespace {

struct FormPages {
  std::vector<Field> first;
  std::vector<Field> more;  ///< Behind one row, since most players never need them.
};

FormPages pages_of(Topic topic) {
  using enum Field;
  switch (topic) {
    case Topic::TwoPlayers:
      return {{NameX, NameO, Game, Size, WinLength}, {BestOf, Rounds, Start, Scheme, Save}};
    case Topic::Computer:
      return {{NameX, NameO, Game, Size, WinLength, Level, Start},
              {BestOf, Rounds, Warn, Scheme, Think, Seed, Save}};
    case Topic::Host:
      return {{OwnName, Invited, Access, Game, Size, WinLength, NewRoom},
              {BestOf, Rounds, Start, Scheme, Save}};
    case Topic::Guest:
      return {{OwnName, Role}, {Scheme}};
    case Topic::Visitor:
    case Topic::Everything:
      break;
  }
  return {{Resume, Venue, NameX, NameO, OwnName, NewRoom, OpenRoom, Access, Invited, Start, Scheme,
           Computer, Level, Think, Seed, Size, WinLength, Rounds, Save}};
}

bool applies(Field field, const FormAnswers& answers) {
  const Plan& plan = answers.plan;
  const bool here = plan.venue == Venue::Here;
  const bool host = plan.venue == Venue::Host;
  const bool own_login = !answers.lobby.shared_account;
  const bool everything = answers.topic == Topic::Everything;
  const bool own_board = (here || host) && (answers.own_board || everything);
  switch (field) {
    case Field::Resume:
      return answers.saved.has_value();
    case Field::NameX:
    case Field::NameO:
      return here && (everything || !plan.computer[field == Field::NameX ? Mark::X : Mark::O]);
    case Field::OwnName:
      return own_login && (host || plan.venue == Venue::Join || !everything);
    case Field::NewRoom:
      return host;
    case Field::OpenRoom:
      return !here && !host;
    case Field::Access:
      return host && own_login;
    case Field::Invited:
      return host && own_login && !plan.open;
    case Field::Computer:
      return here;
    case Field::Level:
    case Field::Think:
    case Field::Seed:
      return here && (plan.computer.x || plan.computer.o);
    case Field::Size:
      return own_board;
    case Field::WinLength:
      return own_board && Rules::make(plan.terms.rules.size(), Rules::min_win_length + 1);
    case Field::Start:
    case Field::Rounds:
    case Field::Save:
      return here || host;
    default:
      return true;
  }
}

}  // namespace

std::vector<Field> fields_of(const FormAnswers& answers) {
  if (asks_visitor(answers)) {
    return {Field::Visitor};
  }
  auto [fields, more] = pages_of(answers.topic);
  if (!more.empty()) {
    more = answers.shows_more ? more : std::vector{Field::More};
    fields.insert(fields.end(), more.begin(), more.end());
    fields.push_back(Field::Begin);
  }
  std::erase_if(fields, [&](Field field) { return !applies(field, answers); });
  return fields;
}

}  // namespace ttt::view
