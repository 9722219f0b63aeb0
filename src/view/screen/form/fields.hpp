#pragma once

#include "ttt/view/screen/start_form.hpp"

// Which rows a form has, and what each shows and does.
namespace ttt::view {

[[nodiscard]] std::vector<Field> fields_of(const FormAnswers& answers);

/// Gives the row its options, if it is a choice.
void offer_options(const FormAnswers& answers, FormRow& row);
void take_option(FormAnswers& answers, Field field, std::size_t option);

[[nodiscard]] std::string text_of(const FormAnswers& answers, Field field);
void take_text(FormAnswers& answers, Field field, const std::string& text);

/// Returns the cause if the row's text will not do.
[[nodiscard]] std::optional<std::string> read_into(Plan& plan, const FormAnswers& answers,
                                                   Field field);

inline void adopt_rules(Plan& plan, const Rules& rules) {
  plan.terms.rules = rules;
  if (plan.scheme && !serves(*plan.scheme, rules)) {
    plan.scheme.reset();
  }
}

[[nodiscard]] inline bool asks_visitor(const FormAnswers& answers) {
  return answers.lobby.shared_account && !answers.plan.own_name;
}

}  // namespace ttt::view
