#include "ttt/controller/settings/form.hpp"

#include "ttt/model/games/games.hpp"

namespace ttt {
namespace {

std::vector<Field> page_of(const Form& form, SetOf<FormKind> Question::*page) {
  std::vector<Field> fields;
  for (const Setting& setting : all_settings()) {
    const Question& row = setting.question;
    if ((row.*page).has(form.kind) && (row.applies == nullptr || row.applies(form.settings))) {
      fields.push_back(row.field.value());
    }
  }
  return fields;
}

Cause take(Settings& settings, const Setting& setting, const std::string& text) {
  if (setting.clear == nullptr || !text::trim(text).empty()) {
    return setting.read(settings, text);
  }
  setting.clear(settings.request);
  return std::nullopt;
}

std::string value_of(const Setting& setting, const Settings& settings) {
  if (setting.text != nullptr) {
    return setting.text(settings);
  }
  const Choices choices = setting.choices(settings);
  return choices.labels.at(choices.index());
}

}  // namespace

void fill_in(Form& form, MatchRequest request, const Name& login, const std::string& free_room) {
  const Mark seat = request.computer.x ? Mark::O : Mark::X;
  const bool is_x_given = form.settings.request.names.x || request.own_name;
  if (request.venue != Venue::Here) {
    request.own_name = request.own_name.value_or(login);
  } else if (lacks_name(request, seat)) {
    request.names[seat] = request.own_name;  // A visitor has given a name already.
  }
  request.room = request.venue == Venue::Host ? free_room : request.room;
  request.own_board = named_game(request.terms.rules) == nullptr;
  // A recalled name is only a suggestion, so it takes one that was given to skip the first row.
  const bool skips_x =
      form.kind == FormKind::TwoPlayers && is_x_given && !form.settings.request.names.o;
  form.settings.request = std::move(request);
  form.focus = skips_x ? Field::NameO : fields_of(form).front();
  form.is_ready = true;
}

void choose_game(Form& form, const Rules& rules) {
  MatchRequest& request = form.settings.request;
  if (std::exchange(request.terms.rules, rules) == rules) {
    return;
  }
  request.own_board = named_game(rules) == nullptr;
  request.win_implied = false;
  const std::optional<Scheme> preferred = form.settings.preferences.scheme;
  request.scheme = preferred && serves(*preferred, rules) ? preferred : std::nullopt;
  form.typed.erase(Field::Size);
  form.focus = std::ranges::count(fields_of(form), form.focus) > 0 ? form.focus : Field::Game;
}

Form form_for_terms(FormKind kind, const Terms& terms) {
  Form form{kind};
  fill_in(form, {.venue = Venue::Join, .terms = terms}, default_name(Mark::X), "");
  return form;
}

std::vector<Field> fields_of(const Form& form) {
  std::vector<Field> fields = page_of(form, &Question::first);
  if (const std::vector<Field> more = page_of(form, &Question::more); !more.empty()) {
    const std::vector<Field> rest = form.shows_more ? more : std::vector{Field::More};
    fields.insert(fields.end(), rest.begin(), rest.end());
  }
  if (fields.size() > 1) {
    fields.push_back(Field::Begin);
  }
  return fields;
}

std::string text_of(const Form& form, const Setting& setting) {
  const auto typed = form.typed.find(setting.question.field.value());
  return typed != form.typed.end() ? typed->second : setting.text(form.settings);
}

std::string hidden_settings(const Form& form) {
  const MatchRequest& request = form.settings.request;
  const Settings usual{
      .request = {.computer = request.computer, .terms = {request.terms.rules.freestyle()}}};
  std::vector<std::string> unusual;
  for (const Field field : page_of(form, &Question::more)) {
    const Setting& setting = *setting_for(field);
    if (value_of(setting, form.settings) != value_of(setting, usual)) {
      unusual.push_back(text::fold(setting.question.label) + ": " +
                        value_of(setting, form.settings));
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
    setting->read(form.settings, setting->choices(form.settings).words.at(choice.choice));
    form.typed.erase(Field::Size);  // The choice may have brought a board of its own.
    form.suggests_level = form.suggests_level && choice.field != Field::Level;
  }
}

void apply(Form& form, const Write& write) {
  apply(form, Focus{write.field, write.selects});
  form.typed[write.field] = write.text;
  const Setting* setting = setting_for(write.field);
  if (setting != nullptr && setting->text != nullptr) {
    take(form.settings, *setting,
         write.text);  // It may be half typed, so a cause waits for `submit`.
  }
}

Result<Settings, std::string> submit(Form& form) {
  Settings settings = form.settings;
  MatchRequest& request = settings.request;
  request.invited.clear();  // Its row may have gone.
  for (const Field field : fields_of(form)) {
    const Setting* setting = setting_for(field);
    const bool is_text = setting != nullptr && setting->text != nullptr;
    if (Cause cause = is_text ? take(settings, *setting, text_of(form, *setting)) : std::nullopt) {
      apply(form, Focus{field, false});
      return *std::move(cause);
    }
  }
  if (request.terms.rules.rule() == Rule::Renju) {  // Its row has gone, and may have been recalled.
    request.terms.start = Start::X;
  }
  if (form.kind == FormKind::Tournament && !request.terms.clock) {
    apply(form, Focus{Field::Clock});
    return std::string{"a tournament needs a clock, so that nobody can stall it"};
  }
  const bool nobody_can_come =
      form.kind == FormKind::Host && request.invited.empty() && !request.open && !request.by_ssh;
  if (nobody_can_come && !std::exchange(form.asked_for_guests, true)) {
    apply(form, Focus{Field::Invited, false});
    return std::string{"name a login to invite, or press Enter to let in only your own user"};
  }
  if (form.kind == FormKind::Host) {  // The host has seen the rules, so even the defaults count.
    request.chosen = request.chosen + Field::Game + Field::Size + Field::WinLength + Field::Rounds +
                     Field::Rule + Field::Clock + Field::Start;
  }
  return settings;
}

}  // namespace ttt
