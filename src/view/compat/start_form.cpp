// The form as it was released: it looks things up itself, and can ask about everything at once.

#include "ttt/view/screen/start_form.hpp"

#include "ttt/view/wording.hpp"
#include "view/screen/form/form_screen.hpp"

namespace ttt::view {
namespace {

bool is_guest(const Plan& plan) { return plan.venue == Venue::Join || plan.venue == Venue::Watch; }

/// Everything is the form that the answers so far call for, opened out.
Form form_of(const FormAnswers& answers) {
  const Plan& plan = answers.plan;
  Form form{.topic = answers.topic,
            .options = {.plan = plan, .shared_account = answers.lobby.shared_account},
            .typed = answers.typed,
            .shows_more = answers.shows_more,
            .asked_for_guests = answers.asked_for_guests};
  if (answers.lobby.shared_account && !plan.own_name) {
    form.topic = Topic::Visitor;
  } else if (answers.topic == Topic::Everything) {
    const Topic here = plan.computer.x || plan.computer.o ? Topic::Computer : Topic::TwoPlayers;
    const Topic in_room = is_guest(plan) ? Topic::Guest : Topic::Host;
    form.topic = plan.venue == Venue::Here ? here : in_room;
    form.options.plan.own_board = form.shows_more = form.asked_for_guests = true;
  }
  return form;
}

const Setting& setting_with(std::string_view flag) {
  return *std::ranges::find(settings(), flag, [](const Setting& it) { return it.flag.name; });
}

std::vector<std::chrono::milliseconds> think_times(const Plan& plan) {
  using namespace std::chrono_literals;
  const std::set times{200ms, 1000ms, 5000ms, plan.think};
  return {times.begin(), times.end()};
}

/// Those of the rows that the game's own forms no longer have.
std::vector<FormRow> retired_rows(const FormAnswers& answers) {
  const Plan& plan = answers.plan;
  const auto text_in = [&](Field field, const std::string& value) {
    return answers.typed.contains(field) ? answers.typed.at(field) : value;
  };
  const int rounds = plan.terms.best_of ? plan.terms.rounds.value_or(0) : 0;
  std::vector<FormRow> rows{{Field::BestOf, "Best of", "", "no limit"}};
  rows.back().text = text_in(Field::BestOf, rounds > 0 ? std::to_string(rounds) : "");
  if (plan.computer.x || plan.computer.o) {
    FormRow& think = rows.emplace_back(FormRow{Field::Think, "Thinks"});
    for (const auto time : think_times(plan)) {
      think.chosen = time == plan.think ? think.options.size() : think.chosen;
      think.options.push_back(std::to_string(time.count()) + " ms");
    }
    rows.push_back({Field::Seed, "Seed", "", "random"});
    rows.back().text = text_in(Field::Seed, plan.seed ? std::to_string(*plan.seed) : "");
  }
  return rows;
}

/// Their text is read as their flag's would be.
Cause read_retired(Plan& plan, Field field, const std::string& text) {
  Options options{.plan = plan};
  Cause cause;
  if (!text::trim(text).empty()) {
    cause = setting_with(field == Field::Seed ? "--seed" : "--best-of").read(options, text);
  } else if (field == Field::Seed) {
    options.plan.seed.reset();
  } else if (plan.terms.best_of) {
    setting_for(Field::Rounds)->clear(options.plan);
  }
  plan = options.plan;
  return cause;
}

template <typename Edit>
void edit_answers(FormAnswers& answers, const Edit& edit) {
  Form form = form_of(answers);
  const auto visitor = answers.plan.own_name;
  apply(form, edit);
  answers.plan = form.options.plan;
  answers.plan.own_name = form.topic == Topic::Visitor ? visitor : answers.plan.own_name;
  answers.typed = form.typed;
  answers.shows_more = form.shows_more;
}

}  // namespace

FormRow captioned_row(Field field) {
  const std::map<Field, std::string> own{{Field::Resume, "Resume"},  {Field::Venue, "Play"},
                                         {Field::OpenRoom, "Room"},  {Field::Computer, "Computer"},
                                         {Field::BestOf, "Best of"}, {Field::Think, "Thinks"},
                                         {Field::Seed, "Seed"}};
  if (own.contains(field)) {
    return {field, own.at(field)};
  }
  const FormRow row = row_of({.options = {.plan = {.own_board = true}}}, field);
  return {field, row.label, row.help, row.placeholder};
}

StartForm::StartForm(Topic topic, Plan plan, Lobby lobby)
    : answers_{topic, std::move(plan), std::move(lobby)} {
  answers_.plan.resume = false;
  settle();
}

void StartForm::settle() {
  Form form = form_of(answers_);
  const Lobby& lobby = answers_.lobby;
  const std::string& room = answers_.plan.room;
  if (form.topic != Topic::Visitor) {
    fill_in(form, answers_.plan, lobby.login_name ? lobby.login_name() : default_name(Mark::X),
            room.empty() || room.find('/') != std::string::npos ? "game" : room);
    answers_.plan = form.options.plan;
  }
  if (form.topic == Topic::Guest && answers_.topic == Topic::Everything) {
    answers_.rooms = lobby.rooms();
    answers_.room = 0;
  }
}

std::string StartForm::title() const { return title_of({answers_.topic, {.plan = answers_.plan}}); }

void StartForm::look_for_saved_match() {
  if (const Form form = form_of(answers_); form.topic != Topic::Visitor) {
    answers_.saved = answers_.lobby.saved_match(visitor_of(form.options));
  }
}

std::vector<FormRow> StartForm::rows() const {
  const Form form = form_of(answers_);
  std::vector<FormRow> rows;
  const auto add = [&](Field field, std::vector<std::string> options, std::size_t chosen) {
    rows.push_back({field, captioned_row(field).label, "", "", std::move(options), chosen});
  };
  const bool everything = answers_.topic == Topic::Everything && form.topic != Topic::Visitor;
  if (everything && answers_.saved) {
    add(Field::Resume, {score_line(*answers_.saved)}, 0);
  }
  if (everything) {
    add(Field::Venue, {"here", "host a room", "join", "watch"},
        static_cast<std::size_t>(answers_.plan.venue));
  }
  for (const Field field : fields_of(form)) {
    if (!everything || (field != Field::Game && field != Field::Role && field != Field::Begin)) {
      rows.push_back(row_of(form, field));
    }
    if (field == Field::Rounds) {
      std::ranges::copy(retired_rows(answers_), std::back_inserter(rows));
    }
  }
  if (everything && is_guest(answers_.plan)) {
    std::vector<std::string> rooms;
    std::ranges::transform(answers_.rooms, std::back_inserter(rooms), &RoomChoice::address);
    add(Field::OpenRoom, rooms.empty() ? std::vector<std::string>{"none is open"} : rooms,
        answers_.room);
  } else if (everything && answers_.plan.venue == Venue::Here) {
    const PerMark<bool> seats = answers_.plan.computer;
    add(Field::Computer, {"none", "O", "X", "both"}, (seats.x ? 2U : 0U) + (seats.o ? 1U : 0U));
  }
  return rows;
}

Field StartForm::first_question() const {
  const Form form = form_of(answers_);
  const Plan& plan = answers_.plan;
  if (answers_.topic == Topic::Everything && form.topic != Topic::Visitor &&
      plan.venue != Venue::Here) {
    return is_guest(plan) ? Field::OpenRoom : Field::NewRoom;
  }
  const bool lacks_only_o = !lacks_name(plan, Mark::X) && lacks_name(plan, Mark::O);
  return lacks_only_o && answers_.topic == Topic::Everything && form.topic != Topic::Visitor
             ? Field::NameO
             : fields_of(form).front();
}

void StartForm::choose(Field field, std::size_t option) {
  edit_answers(answers_, Choose{field, option});
  if (field == Field::Think) {
    answers_.plan.think = think_times(answers_.plan).at(option);
  } else if (field == Field::Venue) {
    answers_.plan.venue = static_cast<Venue>(option);
    settle();
  } else if (field == Field::Computer) {
    answers_.plan.computer = {.x = option >= 2, .o = option % 2 == 1};
  }
  answers_.room = field == Field::OpenRoom ? option : answers_.room;
}

void StartForm::write(Field field, const std::string& text) {
  edit_answers(answers_, Write{field, text});
  const bool is_retired = field == Field::BestOf || field == Field::Seed;
  const bool is_taken = is_retired ? !read_retired(answers_.plan, field, text) : !text.empty();
  if (is_taken && (field == Field::BestOf || field == Field::Rounds)) {
    answers_.typed.erase(field == Field::BestOf ? Field::Rounds : Field::BestOf);
  }
}

Result<std::optional<Plan>, StartForm::Problem> StartForm::submit(Field focus) {
  for (const FormRow& row : retired_rows(answers_)) {
    Plan trial = answers_.plan;
    if (const Cause cause =
            row.options.empty() ? read_retired(trial, row.field, row.text) : Cause{}) {
      return Problem{row.field, *cause};
    }
  }
  Form form = form_of(answers_);
  form.options.plan.resume = focus == Field::Resume;
  const auto options = focus == Field::Resume ? form.options : ttt::submit(form);
  answers_.asked_for_guests = form.asked_for_guests;
  if (!options) {
    return Problem{form.focus, options.error()};
  }
  Plan plan = options->plan;
  if (answers_.topic == Topic::Everything && form.topic == Topic::Visitor) {
    answers_.plan = plan;
    look_for_saved_match();
    settle();
    return std::optional<Plan>{};
  }
  if (answers_.topic == Topic::Everything && is_guest(plan) && !plan.resume) {
    if (answers_.rooms.empty()) {
      settle();  // Nobody should enter a room that they have not seen listed.
      if (answers_.rooms.empty()) {
        return Problem{Field::OpenRoom, "no room is open to you; Enter looks again"};
      }
      return std::optional<Plan>{};
    }
    plan.room = answers_.rooms.at(answers_.room).address;
  }
  return std::optional{plan};
}

}  // namespace ttt::view
