#include "ttt/view/screen/start_form.hpp"

#include <algorithm>
#include <utility>

#include "ttt/view/screen/widgets.hpp"
#include "view/games/games.hpp"
#include "view/screen/form/fields.hpp"

namespace ttt::view {

StartForm::StartForm(Topic topic, Plan plan, Lobby lobby)
    : answers_{topic, std::move(plan), std::move(lobby)} {
  using namespace std::chrono_literals;
  const Plan& given = answers_.plan;
  answers_.plan.resume = false;
  answers_.own_board = std::ranges::count(named_games(), given.terms.rules, &NamedGame::rules) == 0;
  auto& times = answers_.think_times = {200ms, 1000ms, 5000ms};
  if (std::ranges::count(times, given.think) == 0) {
    times.insert(std::ranges::lower_bound(times, given.think), given.think);
  }
  look_for_rooms();
}

std::string StartForm::title() const {
  switch (answers_.topic) {
    case Topic::TwoPlayers:
      return "Two players";
    case Topic::Computer:
      return "Play the computer";
    case Topic::Host:
      return "Host a room";
    case Topic::Guest:
      return "The room " + answers_.plan.room;
    default:
      return game_title().front().text;
  }
}

void StartForm::look_for_saved_match() {
  const Lobby& lobby = answers_.lobby;
  if (!asks_visitor(answers_)) {
    answers_.saved =
        lobby.saved_match(lobby.shared_account ? answers_.plan.own_name : std::nullopt);
  }
}

void StartForm::look_for_rooms() {
  if (std::ranges::count(fields_of(answers_), Field::OpenRoom) > 0) {
    answers_.rooms = answers_.lobby.rooms();
    answers_.room = 0;
  }
}

std::vector<FormRow> StartForm::rows() const {
  std::vector<FormRow> all;
  for (const Field field : fields_of(answers_)) {
    FormRow& row = all.emplace_back(captioned_row(field));
    offer_options(answers_, row);
    row.text = text_of(answers_, field);
    if (answers_.topic == Topic::Computer && (field == Field::NameX || field == Field::NameO)) {
      row.label = captioned_row(Field::OwnName).label;
    }
  }
  return all;
}

Field StartForm::first_question() const {
  const Plan& plan = answers_.plan;
  if (answers_.topic != Topic::Everything || asks_visitor(answers_)) {
    return fields_of(answers_).front();
  }
  if (plan.venue == Venue::Here) {
    return !lacks_name(plan, Mark::X) && lacks_name(plan, Mark::O) ? Field::NameO : Field::NameX;
  }
  return plan.venue == Venue::Host ? Field::NewRoom : Field::OpenRoom;
}

void StartForm::choose(Field field, std::size_t option) {
  take_option(answers_, field, option);
  if (field == Field::Venue) {
    look_for_rooms();
  }
}

void StartForm::write(Field field, const std::string& text) { take_text(answers_, field, text); }

Result<std::optional<Plan>, StartForm::Problem> StartForm::submit(Field focus) {
  Plan plan = answers_.plan;
  if (focus == Field::Resume) {
    plan.resume = true;
    return std::optional{plan};
  }
  if (answers_.rooms.empty()) {
    look_for_rooms();
    if (!answers_.rooms.empty()) {
      return std::optional<Plan>{};  // Nobody should enter a room that they have not seen listed.
    }
  }
  for (const Field field : fields_of(answers_)) {
    if (auto cause = read_into(plan, answers_, field)) {
      return Problem{field, *std::move(cause)};
    }
  }
  const bool nobody_can_come = answers_.topic == Topic::Host && plan.invited.empty() &&
                               !plan.open && !answers_.lobby.shared_account;
  if (nobody_can_come && !std::exchange(answers_.asked_for_guests, true)) {
    return Problem{Field::Invited,
                   "name a login to invite, or press Enter to let in only your own user"};
  }
  if (focus == Field::Visitor && answers_.topic == Topic::Everything) {
    answers_.plan = plan;
    look_for_saved_match();
    look_for_rooms();
    return std::optional<Plan>{};
  }
  return std::optional{plan};
}

}  // namespace ttt::view
