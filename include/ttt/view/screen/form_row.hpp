#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ttt/controller/options.hpp"

namespace ttt::view {

/// One line of a form: text to type, or a choice among options.
struct FormRow {
  Field field = Field::Venue;
  std::string label;
  std::string help;
  std::string placeholder;           ///< What an empty text means.
  std::vector<std::string> options;  ///< None for a text row.
  std::size_t chosen = 0;
  std::string text;
  std::vector<std::size_t> ticked;  ///< Options that are done with, such as the levels beaten.
};

/// A row with its label and help, and as yet no value.
[[nodiscard]] FormRow captioned_row(Field field);

}  // namespace ttt::view
