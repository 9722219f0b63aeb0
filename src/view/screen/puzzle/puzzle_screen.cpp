#include "view/screen/puzzle/puzzle_screen.hpp"

#include "ttt/text/utf8.hpp"
#include "ttt/view/screen/board_painter.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "view/games/games.hpp"
#include "view/screen/match/board_keys.hpp"
#include "view/screen/match/match_panels.hpp"
#include "view/wording/puzzle.hpp"
#include "view/wording/wording.hpp"

namespace ttt::view {
namespace {

class PuzzleScreen {
 public:
  PuzzleScreen(const PuzzleCourse& course, std::optional<Scheme> scheme)
      : run_{course}, wanted_scheme_{scheme} {
    face_board();
  }

  Outcome press(const Key& pressed, const Context& context) {
    if (is_quit(pressed) || pressed.kind == Key::Kind::Escape) {
      return is_quit(pressed) ? Outcome{Request{Destination::Shell}} : Back{};
    }
    const auto layout = layout_of(ui_, State{run_.match()}, context.window);
    const Key key = as_meant(ui_, run_.match().terms.rules, pressed);
    if (!layout || run_.work() || choose_puzzle(key)) {
      return {};
    }
    if (run_.phase() == Phase::Solving) {
      solve(key, *layout);
    } else if (key.kind == Key::Kind::Enter || key.kind == Key::Kind::Click || key.is(U' ')) {
      run_.go_on();
      face_board();
    }
    return {};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const {
    const Round& round = run_.match().round;
    const auto layout = layout_of(ui_, State{run_.match()}, canvas.size);
    if (!layout) {
      paint_too_small(canvas, needed_window(round.board().rules(), ui_.scheme, canvas.size));
      return;
    }
    const bool solving = run_.phase() == Phase::Solving;
    paint_board(canvas, *layout,
                {round.board(), ui_.scheme, solving ? std::optional{ui_.cursor} : std::nullopt,
                 round.moves().empty() ? std::nullopt : round.moves().back().cell});
    const Point end = canvas.put_centred(layout->turn_row, turn_line());
    canvas.caret = solving ? std::optional{end} : std::nullopt;
    paint_key_bar(canvas, keys(), layout->key_rows);
    layout->side_panels ? paint_panels(canvas, *layout) : paint_lines(canvas, *layout);
  }

  void hear(const News& news, const Context& /*context*/) {
    if (const auto* puzzle = std::get_if<Puzzle>(&news)) {
      run_.take(*puzzle);
      face_board();
    } else if (const auto* answer = std::get_if<PuzzleAnswer>(&news)) {
      run_.take(*answer);
      ui_.cursor = cursor_on(run_.match().round.board(), ui_.cursor);
      ui_.focus = answer->reply;
      ui_.message = {"Right. " + symbol(other(run_.solver())) + " plays " +
                     label(answer->reply, ui_.scheme, run_.match().terms.rules) + ". Now win in " +
                     std::to_string(run_.moves_left()) + "."};
    }
  }

  [[nodiscard]] std::optional<Job> job() const { return job_of(run_); }

 private:
  using Phase = PuzzleRun::Phase;

  void face_board() {
    const Board& board = run_.match().round.board();
    ui_ = {.scheme = menu_scheme(board.rules(), wanted_scheme_),
           .cursor = cursor_on(board, board.rules().centre())};
  }

  /// Its letters come after those that name cells and columns.
  bool choose_puzzle(const Key& key) {
    if (key.is(U's')) {
      run_.skip();
    } else if (key.is(U'w')) {
      run_.change_game();
    } else if (key.is(U'>') || key.is(U'<')) {
      run_.change_rank(run_.rank() + (key.is(U'>') ? 1 : -1));
    }
    return run_.work().has_value();
  }

  void solve(const Key& key, const Layout& layout) {
    ui_.corner = layout.corner;
    const auto cell = press_on_board(ui_, run_.match().round.board(), key, layout);
    if (const auto refusal = cell ? run_.play(*cell) : std::nullopt) {
      ui_.message = {puzzle_refusal_line(run_, *refusal, cell.value(), ui_.scheme), bold};
    }
  }

  [[nodiscard]] Phrase turn_line() const {
    switch (run_.phase()) {
      case Phase::Setting:
        return {{"Setting a puzzle..."}};
      case Phase::Solved:
        return {{" Solved. ", {Tint::Win, true, true}}};
      case Phase::Failed:
        return {{"Not solved.", bold}};
      default:
        return {{task_line(run_) + " ", {tint_of(run_.solver()), true}}, {text::encode(ui_.typed)}};
    }
  }

  [[nodiscard]] Span message() const {
    if (run_.phase() == Phase::Failed) {
      return {verdict_line(run_, ui_.scheme), bold};
    }
    return run_.phase() == Phase::Solving ? ui_.message : Span{};
  }

  [[nodiscard]] std::vector<KeyHint> keys() const {
    const char* const onward = run_.phase() == Phase::Solved ? "next puzzle" : "try again";
    const bool has_ended = run_.phase() == Phase::Solved || run_.phase() == Phase::Failed;
    return {{"Enter", has_ended ? onward : "play"},
            {"s", "skip", 2},
            {"< >", "level", 4},
            {"w", "other game", 3},
            {"Esc", "back", 1},
            {"q", "quit", 5}};
  }

  [[nodiscard]] std::string title() const {
    return run_.is_puzzle_of_the_day() ? "Puzzle of the day" : "Puzzle";
  }

  void paint_panels(Canvas& canvas, const Layout& layout) const {
    const auto [left, right] = side_panels(layout, canvas.size);
    const auto paragraph = [&](const Rect& panel, int y, const Span& words) {
      for (const std::string& line : wrap(words.text, panel.width)) {
        canvas.put({y++, panel.left}, line, words.style);
      }
      return y;
    };
    const Rules& rules = run_.match().terms.rules;
    paragraph(left, paragraph(left, left.top, {title(), bold}),
              {game_name(rules) + "\nLevel " + std::to_string(run_.rank()) +
               "\n\nSolved in a row: " + std::to_string(run_.streak())});
    paragraph(right, right.top,
              message().text.empty() ? Span{description_of(rules), faint} : message());
  }

  void paint_lines(Canvas& canvas, const Layout& layout) const {
    canvas.put_centred(layout.board.top - 1, {{game_name(run_.match().terms.rules), bold},
                                              {"  " + std::to_string(run_.streak()) + " solved"}});
    const int rows = canvas.size.height - layout.turn_row - 1 - layout.key_rows;
    if (std::ssize(wrap(message().text, canvas.size.width)) > rows) {
      paint_footnote(canvas, message().text);
    } else {
      paint_paragraph(canvas, layout.turn_row + 1, rows, message().text, message().style);
    }
  }

  PuzzleRun run_;
  std::optional<Scheme> wanted_scheme_;
  MatchUi ui_;
};

}  // namespace

Screen puzzle_screen(const PuzzleCourse& course, std::optional<Scheme> scheme) {
  return Screen{PuzzleScreen{course, scheme}};
}

}  // namespace ttt::view
