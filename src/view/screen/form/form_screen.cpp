#include "view/screen/form/form_screen.hpp"

#include "view/games/games.hpp"
#include "view/wording/ladder.hpp"

namespace ttt::view {
namespace {

void add_ladder(std::vector<FormRow>& rows, const Plan& plan, const Progress& progress) {
  const Name name = person_in(plan);
  const std::string done = ladder_clause(progress, name, plan.terms.rules);
  for (FormRow& row : rows) {
    const bool is_name = row.field == Field::NameX || row.field == Field::NameO;
    if (!done.empty() && (is_name || row.field == Field::Level)) {
      row.help = "In " + game_name(plan.terms.rules) + ", you have " + done + ".";
    }
    for (const LadderStep& step : progress.ladder) {
      if (row.field == Field::Level && step.name == name && step.rules == plan.terms.rules) {
        row.ticked.push_back(static_cast<std::size_t>(step.rank - 1));
      }
    }
  }
}

}  // namespace

std::string title_of(const Form& form) {
  switch (form.topic) {
    case Topic::TwoPlayers:
      return "Two players";
    case Topic::Computer:
      return "Play the computer";
    case Topic::Host:
      return form.options.plan.by_ssh ? "Play a friend by SSH" : "Host a room";
    case Topic::Guest:
      return "The room " + form.options.plan.room;
    default:
      return game_title().front().text;
  }
}

FormRow row_of(const Form& form, Field field) {
  if (field == Field::Begin) {
    return {.field = field, .options = {"[ Start ]"}};
  }
  if (field == Field::More) {
    // Nothing that differs from the usual may hide behind the row.
    const std::string hidden = hidden_settings(form);
    const char* help = "The length of the match, how cells are typed, and saving.";
    return {field, "More", help, "", {hidden.empty() ? "..." : hidden}};
  }
  const Setting& setting = *setting_for(field);
  const Question& question = setting.question;
  const Plan& plan = form.options.plan;
  FormRow row{field, std::string{question.label}, std::string{question.help},
              std::string{question.placeholder}};
  if (setting.text != nullptr) {
    row.text = text_of(form, setting);
  } else {
    row.options = setting.choices(plan).labels;
    row.chosen = setting.choices(plan).index();
  }
  if (field == Field::Game && !plan.own_board) {
    row.help = description_of(plan.terms.rules);
  } else if (form.topic == Topic::Computer && (field == Field::NameX || field == Field::NameO)) {
    row.label = "Your name";
  } else if (is_confined(form.options)) {
    row.help = "If your link drops, the same name brings you back to your seat.";
  }
  return row;
}

Screen screen_of(const Form& form, const Context& context) {
  FormScene scene{.selected = form.selected, .problem = context.problem, .title = title_of(form)};
  for (const Field field : fields_of(form)) {
    scene.focus = field == form.focus ? scene.rows.size() : scene.focus;
    scene.rows.push_back(row_of(form, field));
  }
  if (form.topic == Topic::Computer) {
    add_ladder(scene.rows, form.options.plan, context.navigation.progress);
  }
  const FormRow& row = scene.rows.at(scene.focus);
  const auto paint = [scene](Canvas& canvas, const Keys& keys) mutable {
    scene.keys = keys;
    paint_form(canvas, scene);
  };
  const auto press = [scene, &form](const Key& key, Size window) -> Pressed {
    return press_in_form(scene, form.options.plan, key, window);
  };
  HelpPage help{scene.title, row.help.empty() ? "" : row.label + ": " + row.help + "\n\n"};
  help.text += form.topic == Topic::Visitor ? "" : "Every row has an answer already.";
  const bool is_mid_text = !row.text.empty() && !form.selected;
  return {help, form_controls(scene), paint, press, row.options.empty(), is_mid_text};
}

}  // namespace ttt::view
