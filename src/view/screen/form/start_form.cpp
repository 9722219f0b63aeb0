#include "ttt/view/screen/start_form.hpp"

#include <algorithm>
#include <utility>

#include "ttt/view/wording.hpp"

namespace ttt::view {
namespace {

using namespace std::chrono_literals;

std::vector<Scheme> schemes_for(const Rules& rules) {
  std::vector<Scheme> schemes{Scheme::Number, Scheme::Coordinates, Scheme::Letter};
  std::erase_if(schemes, [&](Scheme scheme) { return !serves(scheme, rules); });
  return schemes;
}

std::vector<int> win_lengths_for(const Rules& rules) {
  std::vector<int> lengths;
  for (int length = Rules::min_win_length; Rules::make(rules.size(), length); ++length) {
    lengths.push_back(length);
  }
  return lengths;
}

template <typename Item, typename Describe>
void offer(FormRow& row, const std::vector<Item>& items, const Item& chosen, Describe describe) {
  std::ranges::transform(items, std::back_inserter(row.options), describe);
  row.chosen = static_cast<std::size_t>(std::ranges::find(items, chosen) - items.begin());
}

template <typename Choice>
void offer(FormRow& row, std::vector<std::string> options, Choice chosen) {
  row.options = std::move(options);
  row.chosen = static_cast<std::size_t>(chosen);
}

/// A visitor to a shared account has given a name already, and gets the first person's seat.
Plan with_visitor_seated(Plan plan) {
  const Mark seat = plan.computer.x ? Mark::O : Mark::X;
  if (lacks_name(plan, seat)) {
    plan.names[seat] = plan.own_name;
  }
  return plan;
}

}  // namespace

StartForm::StartForm(Plan plan, Lobby lobby)
    : plan_{std::move(plan)}, lobby_{std::move(lobby)}, think_times_{200ms, 1000ms, 5000ms} {
  plan_.resume = false;
  if (std::ranges::count(think_times_, plan_.think) == 0) {
    think_times_.insert(std::ranges::lower_bound(think_times_, plan_.think), plan_.think);
  }
  look_for_rooms();
}

void StartForm::look_for_saved_match() {
  if (!asks_visitor()) {
    saved_ = lobby_.saved_match(lobby_.shared_account ? plan_.own_name : std::nullopt);
  }
}

std::vector<Field> StartForm::fields() const {
  if (asks_visitor()) {
    return {Field::Visitor};
  }
  const bool here = plan_.venue == Venue::Here;
  const bool host = plan_.venue == Venue::Host;
  const bool own_rules = here || host;
  const bool computer = here && (plan_.computer.x || plan_.computer.o);
  const bool own_login = !lobby_.shared_account;
  const std::vector<std::pair<Field, bool>> candidates{
      {Field::Resume, saved_.has_value()},
      {Field::Venue, true},
      {Field::NameX, here},
      {Field::NameO, here},
      {Field::OwnName, own_login && (host || plan_.venue == Venue::Join)},
      {Field::NewRoom, host},
      {Field::OpenRoom, !own_rules},
      {Field::Access, host && own_login},
      {Field::Invited, host && own_login && !plan_.open},
      {Field::Start, own_rules},
      {Field::Scheme, true},
      {Field::Computer, here},
      {Field::Level, computer},
      {Field::Think, computer},
      {Field::Seed, computer},
      {Field::Size, own_rules},
      {Field::WinLength, own_rules && win_lengths_for(plan_.terms.rules).size() > 1},
      {Field::Rounds, own_rules},
      {Field::Save, own_rules}};
  std::vector<Field> shown;
  for (const auto& [field, applies] : candidates) {
    if (applies) {
      shown.push_back(field);
    }
  }
  return shown;
}

std::vector<FormRow> StartForm::rows() const {
  std::vector<FormRow> all;
  std::ranges::transform(fields(), std::back_inserter(all), [this](Field it) { return row(it); });
  return all;
}

Field StartForm::first_question() const {
  if (asks_visitor()) {
    return Field::Visitor;
  }
  if (plan_.venue == Venue::Here) {
    return !lacks_name(plan_, Mark::X) && lacks_name(plan_, Mark::O) ? Field::NameO : Field::NameX;
  }
  return plan_.venue == Venue::Host ? Field::NewRoom : Field::OpenRoom;
}

FormRow StartForm::row(Field field) const {
  FormRow row = captioned_row(field);
  const Rules& rules = plan_.terms.rules;
  switch (field) {
    case Field::Resume: {
      const Match& match = saved_.value();
      row.options = {match.seats.x.name.text() + " v " + match.seats.o.name.text()};
      row.help = round_title(match) + ". " + score_line(match) + " " + row.help;
      break;
    }
    case Field::Venue:
      offer(row, {"here", "host a room", "join", "watch"}, plan_.venue);
      break;
    case Field::OpenRoom:
      std::ranges::transform(rooms_, std::back_inserter(row.options), &RoomChoice::address);
      row.chosen = room_;
      if (rooms_.empty()) {
        row.options = {"none is open"};
      } else {
        row.help = rooms_.at(room_).description;
      }
      break;
    case Field::Access:
      offer(row, {"invited users", "anyone here"}, plan_.open);
      break;
    case Field::Start:
      offer(row, {"X", "O", "alternate"}, plan_.terms.start);
      break;
    case Field::Scheme:
      offer(row, schemes_for(rules), scheme_for(rules, plan_.scheme),
            [](Scheme scheme) { return scheme_words[scheme]; });
      break;
    case Field::Computer:
      offer(row, {"none", "O", "X", "both"},
            (plan_.computer.x ? 2 : 0) + (plan_.computer.o ? 1 : 0));
      break;
    case Field::Level:
      offer(row, {Level::Easy, Level::Medium, Level::Hard}, plan_.level,
            [](Level level) { return level_words[level]; });
      break;
    case Field::Think:
      offer(row, think_times_, plan_.think,
            [](auto time) { return std::to_string(time.count()) + " ms"; });
      break;
    case Field::WinLength:
      offer(row, win_lengths_for(rules), rules.win_length(),
            [](int length) { return std::to_string(length); });
      break;
    case Field::Save:
      offer(row, {"yes", "no"}, !plan_.save);
      break;
    default:
      row.text = text(field);
  }
  return row;
}

std::string StartForm::text(Field field) const {
  if (const auto typed = typed_.find(field); typed != typed_.end()) {
    return typed->second;
  }
  switch (field) {
    case Field::NameX:
    case Field::NameO:
      return seat_name(with_visitor_seated(plan_), field == Field::NameX ? Mark::X : Mark::O)
          .text();
    case Field::OwnName:
      return (plan_.own_name ? *plan_.own_name : lobby_.login_name()).text();
    case Field::NewRoom:
      return plan_.room.empty() || plan_.room.find('/') != std::string::npos ? "game" : plan_.room;
    case Field::Invited: {
      std::string names;
      for (const std::string& name : plan_.invited) {
        names += (names.empty() ? "" : " ") + name;
      }
      return names;
    }
    case Field::Seed:
      return plan_.seed ? std::to_string(*plan_.seed) : "";
    case Field::Size:
      return to_string(plan_.terms.rules.size());
    case Field::Rounds:
      return plan_.terms.rounds ? std::to_string(*plan_.terms.rounds) : "";
    default:
      return "";
  }
}

void StartForm::choose(Field field, std::size_t option) {
  const Rules rules = plan_.terms.rules;
  switch (field) {
    case Field::Venue:
      plan_.venue = static_cast<Venue>(option);
      look_for_rooms();
      break;
    case Field::OpenRoom:
      room_ = option;
      break;
    case Field::Access:
      plan_.open = option == 1;
      break;
    case Field::Start:
      plan_.terms.start = static_cast<Start>(option);
      break;
    case Field::Scheme:
      plan_.scheme = schemes_for(rules).at(option);
      break;
    case Field::Computer:
      plan_.computer = {.x = option >= 2, .o = option % 2 == 1};
      break;
    case Field::Level:
      plan_.level = static_cast<Level>(option);
      break;
    case Field::Think:
      plan_.think = think_times_.at(option);
      break;
    case Field::WinLength:
      adopt(*Rules::make(rules.size(), win_lengths_for(rules).at(option)));
      break;
    case Field::Save:
      plan_.save = option == 0;
      break;
    default:
      break;
  }
}

void StartForm::adopt(const Rules& rules) {
  plan_.terms.rules = rules;
  if (plan_.scheme && !serves(*plan_.scheme, rules)) {
    plan_.scheme.reset();
  }
}

void StartForm::look_for_rooms() {
  if (plan_.venue == Venue::Join || plan_.venue == Venue::Watch) {
    rooms_ = lobby_.rooms();
    room_ = 0;
  }
}

}  // namespace ttt::view
