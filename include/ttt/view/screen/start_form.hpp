#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ttt/view/plan.hpp"
#include "ttt/view/screen/form_row.hpp"

namespace ttt::view {

/// The start screen's questions and answers, apart from keys and drawing.
class StartForm {
 public:
  StartForm(Plan plan, Lobby lobby);

  /// Adds a first row, if there is a match to resume.
  void look_for_saved_match();

  /// Only the rows that apply to the answers so far.
  [[nodiscard]] std::vector<FormRow> rows() const;

  /// The row that most needs an answer.
  [[nodiscard]] Field first_question() const;

  void choose(Field field, std::size_t option);
  void write(Field field, const std::string& text);

  struct Problem {
    Field field = Field::Venue;
    std::string cause;
  };

  /// What Enter on this row does. It has no plan yet when it only leads on to more questions.
  Result<std::optional<Plan>, Problem> submit(Field focus);

 private:
  [[nodiscard]] bool asks_visitor() const { return lobby_.shared_account && !plan_.own_name; }
  [[nodiscard]] std::vector<Field> fields() const;
  [[nodiscard]] FormRow row(Field field) const;
  [[nodiscard]] std::string text(Field field) const;
  [[nodiscard]] std::optional<std::string> read_into(Plan& plan, Field field) const;
  void adopt(const Rules& rules);
  void look_for_rooms();

  Plan plan_;
  Lobby lobby_;
  std::map<Field, std::string> typed_;
  std::vector<std::chrono::milliseconds> think_times_;
  std::optional<Match> saved_;
  std::vector<RoomChoice> rooms_;
  std::size_t room_ = 0;
};

}  // namespace ttt::view
