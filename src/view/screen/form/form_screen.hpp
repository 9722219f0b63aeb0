#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "screen/drawing/drawing.hpp"
#include "screen/screen.hpp"
#include "ttt/controller/settings/settings.hpp"
#include "ttt/view/terminal/canvas.hpp"

namespace ttt::view {

/// One line of a form: text to type, or a choice among options.
struct FormRow {
  Field field{};
  std::string label;
  std::string help;
  std::string placeholder;           ///< What an empty text means.
  std::vector<std::string> options;  ///< None for a text row.
  std::size_t chosen = 0;
  std::string text;
  std::vector<std::size_t> ticked;  ///< The options that have a tick, such as the levels beaten.
  bool has_steps = false;           ///< True if Left and Right change the text.
};

struct FormScene {
  std::vector<FormRow> rows;
  std::size_t focus = 0;
  bool selected = false;
  std::string problem;
  std::string title;
  Controls keys;
};

void paint_form(Canvas& canvas, const FormScene& scene);

struct FormHit {
  std::size_t row = 0;
  std::optional<std::size_t> option;
};

[[nodiscard]] std::optional<FormHit> hit_test(const FormScene& scene, Size window, Point point);

[[nodiscard]] std::string title_of(const Form& form);

/// The row for a setting, or for one of the two buttons.
[[nodiscard]] FormRow row_of(const Form& form, Field field);

[[nodiscard]] Controls form_controls(const FormScene& scene);

[[nodiscard]] Pressed press_in_form(const FormScene& scene, const Settings& settings,
                                    const Key& key, Size window);

}  // namespace ttt::view
