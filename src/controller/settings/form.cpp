#include "controller/settings/form.hpp"

#include "model/games/games.hpp"

namespace ttt {
namespace {

std::vector<Field> page_of(const Form& form, SetOf<Topic> Question::*page) {
  std::vector<Field> fields;
  for (const Setting& setting : settings()) {
    const Question& row = setting.question;
    if ((row.*page).has(form.topic) && (row.applies == nullptr || row.applies(form.options))) {
      fields.push_back(row.field.value());
    }
  }
  return fields;
}

Cause take(Options& options, const Setting& setting, const std::string& text) {
  if (setting.clear == nullptr || !text::trim(text).empty()) {
    return setting.read(options, text);
  }
  setting.clear(options.plan);
  return std::nullopt;
}

std::string value_of(const Setting& setting, const Plan& plan) {
  if (setting.text != nullptr) {
    return setting.text(plan);
  }
  const Choices choices = setting.choices(plan);
  return choices.labels.at(choices.index());
}

}  // namespace

void fill_in(Form& form, Plan plan, const Name& login, const std::string& free_room) {
  const Mark seat = plan.computer.x ? Mark::O : Mark::X;
  const bool is_x_given = form.options.plan.names.x || plan.own_name;
  if (plan.venue != Venue::Here) {
    plan.own_name = plan.own_name.value_or(login);
  } else if (lacks_name(plan, seat)) {
    plan.names[seat] = plan.own_name;  // A visitor has given a name already.
  }
  plan.room = plan.venue == Venue::Host ? free_room : plan.room;
  plan.own_board = std::ranges::count(named_games(), plan.terms.rules, &NamedGame::rules) == 0;
  // A recalled name is only a suggestion, so it takes one that was given to skip the first row.
  const bool skips_x = form.topic == Topic::TwoPlayers && is_x_given && !form.options.plan.names.o;
  form.options.plan = std::move(plan);
  form.focus = skips_x ? Field::NameO : fields_of(form).front();
  form.is_ready = true;
}

void choose_game(Form& form, const Rules& rules) {
  Plan& plan = form.options.plan;
  if (std::exchange(plan.terms.rules, rules) == rules) {
    return;
  }
  plan.own_board = std::ranges::count(named_games(), rules, &NamedGame::rules) == 0;
  plan.win_implied = false;
  if (std::exchange(plan.scheme_implied, false) || (plan.scheme && !serves(*plan.scheme, rules))) {
    plan.scheme.reset();
  }
  form.typed.erase(Field::Size);
  form.focus = std::ranges::count(fields_of(form), form.focus) > 0 ? form.focus : Field::Game;
}

std::vector<Field> fields_of(const Form& form) {
  std::vector<Field> fields = page_of(form, &Question::first);
  if (const std::vector<Field> more = page_of(form, &Question::more); !more.empty()) {
    const std::vector<Field> rest = form.shows_more ? more : std::vector{Field::More};
    fields.insert(fields.end(), rest.begin(), rest.end());
    fields.push_back(Field::Begin);
  }
  return fields;
}

std::string text_of(const Form& form, const Setting& setting) {
  const auto typed = form.typed.find(setting.question.field.value());
  return typed != form.typed.end() ? typed->second : setting.text(form.options.plan);
}

std::string hidden_settings(const Form& form) {
  const Plan& plan = form.options.plan;
  const Plan usual{.computer = plan.computer, .terms = {plan.terms.rules}};
  std::vector<std::string> unusual;
  for (const Field field : page_of(form, &Question::more)) {
    const Setting& setting = *setting_for(field);
    if (value_of(setting, plan) != value_of(setting, usual)) {
      unusual.push_back(text::fold(setting.question.label) + ": " + value_of(setting, plan));
    }
  }
  return text::join(unusual, ", ");
}

void apply(Form& form, const Focus& focus) {
  form.focus = focus.field;
  form.selected = focus.selects;
}

void apply(Form& form, const Choose& choice) {
  apply(form, Focus{choice.field});
  if (choice.field == Field::More) {
    form.shows_more = true;
    form.focus = page_of(form, &Question::more).at(0);
  } else if (const Setting* setting = setting_for(choice.field);
             setting != nullptr && setting->choices != nullptr) {
    setting->read(form.options, setting->choices(form.options.plan).words.at(choice.choice));
    form.typed.erase(Field::Size);  // The choice may have brought a board of its own.
    form.suggests_level = form.suggests_level && choice.field != Field::Level;
  }
}

void apply(Form& form, const Write& write) {
  apply(form, Focus{write.field, write.selects});
  form.typed[write.field] = write.text;
  const Setting* setting = setting_for(write.field);
  if (setting != nullptr && setting->text != nullptr) {
    take(form.options, *setting,
         write.text);  // It may be half typed, so a cause waits for `submit`.
  }
}

Result<Options, std::string> submit(Form& form) {
  Options options = form.options;
  Plan& plan = options.plan;
  plan.invited.clear();  // Its row may have gone.
  for (const Field field : fields_of(form)) {
    const Setting* setting = setting_for(field);
    const bool is_text = setting != nullptr && setting->text != nullptr;
    if (Cause cause = is_text ? take(options, *setting, text_of(form, *setting)) : std::nullopt) {
      apply(form, Focus{field, false});
      return *std::move(cause);
    }
  }
  const bool nobody_can_come = form.topic == Topic::Host && plan.invited.empty() && !plan.open &&
                               !plan.by_ssh && !options.shared_account;
  if (nobody_can_come && !std::exchange(form.asked_for_guests, true)) {
    apply(form, Focus{Field::Invited, false});
    return std::string{"name a login to invite, or press Enter to let in only your own user"};
  }
  plan.terms_chosen = form.topic == Topic::Host;
  plan.room_suggested = form.topic == Topic::Host && !form.typed.contains(Field::NewRoom);
  return options;
}

}  // namespace ttt
