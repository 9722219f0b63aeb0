#include "screen/form/form_screen.hpp"

#include "ttt/view/games/games.hpp"
#include "ttt/view/wording/ladder.hpp"

namespace ttt::view {
namespace {

void add_ladder(std::vector<FormRow>& rows, const MatchRequest& request, const Progress& progress) {
  const Name name = person_in(request);
  const std::string done = ladder_clause(progress, name, request.terms.rules);
  for (FormRow& row : rows) {
    const bool is_name = row.field == Field::NameX || row.field == Field::NameO;
    if (!done.empty() && (is_name || row.field == Field::Level)) {
      row.help = text::format("In {}, you have {}.", game_name(request.terms.rules), done);
    }
    if (row.field == Field::Level) {
      for (const LadderStep& step : ladder_of(progress, name, request.terms.rules)) {
        row.ticked.push_back(static_cast<std::size_t>(number_of(step.level) - 1));
      }
    }
  }
}

}  // namespace

std::string title_of(const Form& form) {
  switch (form.kind) {
    case FormKind::TwoPlayers:
      return "Two players";
    case FormKind::Computer:
      return "Play the computer";
    case FormKind::Host:
      return form.settings.request.by_ssh ? "Play a friend by SSH" : "Host a room";
    case FormKind::Guest:
      return "The room " + form.settings.request.room;
    case FormKind::NextMatch:
      return "Propose a new match";
    case FormKind::Challenge:
      return "Challenge " + form.settings.request.names.o.value().text();
    case FormKind::Tournament:
      return "Begin a tournament";
    default:
      return game_title().front().text;
  }
}

FormRow row_of(const Form& form, Field field) {
  if (field == Field::Begin) {
    const char* other = form.kind == FormKind::Challenge ? "[ Challenge ]" : "[ Start ]";
    return {.field = field, .options = {form.kind == FormKind::NextMatch ? "[ Propose ]" : other}};
  }
  if (field == Field::More) {
    // Nothing that differs from the usual may hide behind the row.
    const std::string hidden = hidden_settings(form);
    const char* help = "Settings that few matches need.";
    return {field, "More", help, "", {hidden.empty() ? "..." : hidden}};
  }
  const Setting& setting = *setting_for(field);
  const Question& question = setting.question;
  const MatchRequest& request = form.settings.request;
  FormRow row{field, std::string{question.label}, std::string{question.help},
              std::string{question.placeholder}};
  if (setting.text != nullptr) {
    row.text = text_of(form, setting);
    row.has_steps = setting.step != nullptr;
  } else {
    row.options = setting.choices(form.settings).labels;
    row.chosen = setting.choices(form.settings).index();
  }
  if (field == Field::Game && !request.own_board) {
    row.help = description_of(request.terms.rules);
  } else if (form.kind == FormKind::Computer && (field == Field::NameX || field == Field::NameO)) {
    row.label = "Your name";
  } else if (field == Field::OwnName && request.by_ssh) {
    row.help = "Type a name. If it is your login, your friend sees \"Host\".";
  }
  return row;
}

Screen screen_of(const Form& form, const Context& context) {
  FormScene scene{.selected = form.selected, .problem = context.problem, .title = title_of(form)};
  for (const Field field : fields_of(form)) {
    scene.focus = field == form.focus ? scene.rows.size() : scene.focus;
    scene.rows.push_back(row_of(form, field));
  }
  if (form.kind == FormKind::Computer) {
    add_ladder(scene.rows, form.settings.request, context.navigation.progress);
  }
  const FormRow& row = scene.rows.at(scene.focus);
  const auto paint = [scene](Canvas& canvas, const Controls& keys) mutable {
    scene.keys = keys;
    paint_form(canvas, scene);
  };
  const auto press = [scene, &form](const Key& key, Size window) -> Pressed {
    return press_in_form(scene, form.settings, key, window);
  };
  HelpPage help{scene.title,
                row.help.empty() ? "" : text::format("{}: {}\n\n", row.label, row.help)};
  help.text += form.kind == FormKind::Visitor ? "" : "Every row has an answer already.";
  const bool is_mid_text = !row.text.empty() && !form.selected;
  return {help, form_controls(scene), paint, press, row.options.empty(), is_mid_text};
}

}  // namespace ttt::view
