#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/form_row.hpp"
#include "ttt/view/screen/widgets.hpp"

namespace ttt::view {

struct FormScene {
  std::vector<FormRow> rows;
  std::size_t focus = 0;
  bool selected = false;
  std::string problem;
  std::string title;
  std::vector<KeyHint> keys;
};

void paint_form(Canvas& canvas, const FormScene& scene);

struct FormHit {
  std::size_t row = 0;
  std::optional<std::size_t> option;
};

[[nodiscard]] std::optional<FormHit> hit_test(const FormScene& scene, Size window, Point point);

}  // namespace ttt::view
