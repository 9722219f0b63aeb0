#pragma once

#include "ttt/view/screen/start_painter.hpp"
#include "view/screen/screen.hpp"

namespace ttt::view {

[[nodiscard]] std::string title_of(const Form& form);

/// For a setting, or one of the two buttons.
[[nodiscard]] FormRow row_of(const Form& form, Field field);

[[nodiscard]] std::vector<Control> form_controls(const FormScene& scene);

[[nodiscard]] std::optional<FormEdit> press_in_form(const FormScene& scene, const Plan& plan,
                                                    const Key& key, Size window);

}  // namespace ttt::view
