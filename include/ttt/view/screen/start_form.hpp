#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ttt/view/plan.hpp"
#include "ttt/view/screen/form_row.hpp"

namespace ttt::view {

/// All that a form has been told so far.
struct FormAnswers {
  Topic topic = Topic::Everything;
  Plan plan;
  Lobby lobby;
  std::map<Field, std::string> typed;
  std::vector<std::chrono::milliseconds> think_times;
  bool own_board = false;  ///< Rather than a game with a name.
  bool shows_more = false;
  std::optional<Match> saved;
  std::vector<RoomChoice> rooms;
  std::size_t room = 0;
  bool asked_for_guests = false;
};

/// A form's questions and answers, apart from keys and drawing.
class StartForm {
 public:
  StartForm(Topic topic, Plan plan, Lobby lobby);
  StartForm(Plan plan, Lobby lobby)
      : StartForm{Topic::Everything, std::move(plan), std::move(lobby)} {}

  [[nodiscard]] Topic topic() const { return answers_.topic; }
  [[nodiscard]] std::string title() const;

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
  friend class StartScreen;

  void settle();

  FormAnswers answers_;
};

}  // namespace ttt::view
