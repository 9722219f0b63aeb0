// A program written against the first release. It must compile and pass for ever: never edit it.
//
// It pins what the headers promise, and not what is free to change: the full screen's look, the
// wording outside line mode's fixed lines, and the number of an enumeration's values.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "ttt/app/arguments.hpp"
#include "ttt/app/console.hpp"
#include "ttt/app/options.hpp"
#include "ttt/app/session.hpp"
#include "ttt/app/setup.hpp"
#include "ttt/app/signals.hpp"
#include "ttt/app/tasks.hpp"
#include "ttt/app/thinker.hpp"
#include "ttt/controller/controller.hpp"
#include "ttt/controller/decision.hpp"
#include "ttt/controller/effect.hpp"
#include "ttt/controller/event.hpp"
#include "ttt/controller/state.hpp"
#include "ttt/engine/budget.hpp"
#include "ttt/engine/defence.hpp"
#include "ttt/engine/deliberation.hpp"
#include "ttt/engine/engine.hpp"
#include "ttt/engine/geometry.hpp"
#include "ttt/engine/inquiry.hpp"
#include "ttt/engine/move_order.hpp"
#include "ttt/engine/planner.hpp"
#include "ttt/engine/position.hpp"
#include "ttt/engine/small_set.hpp"
#include "ttt/engine/solver.hpp"
#include "ttt/engine/table.hpp"
#include "ttt/model/action.hpp"
#include "ttt/model/advice.hpp"
#include "ttt/model/board.hpp"
#include "ttt/model/mark.hpp"
#include "ttt/model/match.hpp"
#include "ttt/model/name.hpp"
#include "ttt/model/notation.hpp"
#include "ttt/model/position.hpp"
#include "ttt/model/result.hpp"
#include "ttt/model/round.hpp"
#include "ttt/model/rules.hpp"
#include "ttt/model/visit.hpp"
#include "ttt/os/environment.hpp"
#include "ttt/os/file_descriptor.hpp"
#include "ttt/os/file_lock.hpp"
#include "ttt/os/wakeup.hpp"
#include "ttt/record/codec.hpp"
#include "ttt/record/reader.hpp"
#include "ttt/record/record_file.hpp"
#include "ttt/record/recorder.hpp"
#include "ttt/record/store.hpp"
#include "ttt/room/address.hpp"
#include "ttt/room/connection.hpp"
#include "ttt/room/door.hpp"
#include "ttt/room/guest.hpp"
#include "ttt/room/host.hpp"
#include "ttt/room/link.hpp"
#include "ttt/room/protocol.hpp"
#include "ttt/room/users.hpp"
#include "ttt/room/visit.hpp"
#include "ttt/text/keywords.hpp"
#include "ttt/text/line_splitter.hpp"
#include "ttt/text/strings.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/advice_wording.hpp"
#include "ttt/view/line/line_view.hpp"
#include "ttt/view/line/transcript.hpp"
#include "ttt/view/plan.hpp"
#include "ttt/view/printed_board.hpp"
#include "ttt/view/screen/board_painter.hpp"
#include "ttt/view/screen/canvas.hpp"
#include "ttt/view/screen/form_row.hpp"
#include "ttt/view/screen/geometry.hpp"
#include "ttt/view/screen/key.hpp"
#include "ttt/view/screen/key_decoder.hpp"
#include "ttt/view/screen/layout.hpp"
#include "ttt/view/screen/mark_art.hpp"
#include "ttt/view/screen/match_captions.hpp"
#include "ttt/view/screen/match_help.hpp"
#include "ttt/view/screen/match_keys.hpp"
#include "ttt/view/screen/match_painter.hpp"
#include "ttt/view/screen/match_ui.hpp"
#include "ttt/view/screen/screen_view.hpp"
#include "ttt/view/screen/start_form.hpp"
#include "ttt/view/screen/start_painter.hpp"
#include "ttt/view/screen/start_screen.hpp"
#include "ttt/view/screen/terminal.hpp"
#include "ttt/view/screen/text_fit.hpp"
#include "ttt/view/screen/widgets.hpp"
#include "ttt/view/view.hpp"
#include "ttt/view/wording.hpp"

namespace ttt::released {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Kind = view::Key::Kind;

constexpr view::Size window{80, 24};

Name name(std::string_view text) { return *Name::parse(text); }
Cell cell(int number) { return Rules{}.cell_at(number - 1); }

Match match_after(std::initializer_list<int> numbers) {
  Match match = start_match(Terms{Rules{}, Start::X, std::nullopt},
                            {Seat{name("Alice")}, Seat{name("Bob"), Occupant::Person, UserId{}}},
                            ComputerSettings{Level::Medium, 1000ms, 0});
  for (const int number : numbers) {
    match = after(match, Move{match.round.board().turn(), cell(number)});
  }
  return match;
}

Match won_match() { return match_after({1, 4, 2, 5, 3}); }

std::string text_of(const view::Canvas& canvas) {
  std::string text;
  for (const view::Canvas::Run& run : canvas.runs) {
    text += run.span.text;
  }
  return text;
}

/// Compiles only while the variant holds exactly these alternatives, in this order.
template <typename... Alternatives>
struct Exactly {
  static std::size_t visit(const std::variant<Alternatives...>& variant) {
    return visit_cases(variant, [&](const Alternatives& /*held*/) { return variant.index(); }...);
  }
};

TEST(Released, NoVariantGrows) {
  EXPECT_EQ((Exactly<Move, Resignation, Undo, Redo, NextRound, LevelChange, Seating>::visit(
                Action{LevelChange{Level::Hard}})),
            5);
  EXPECT_EQ((Exactly<Cell, Level, Verb>::visit(Command{Verb::Quit})), 2);
  EXPECT_EQ((Exactly<Cell, Hint, Review>::visit(Finding{Review{}})), 2);
  EXPECT_EQ((Exactly<Entered, GuestAsked, Found, Action, Offer, Declined, Presence, Left, Displaced,
                     Answered, Replaced>::visit(Event{Replaced{won_match()}})),
            10);
  EXPECT_EQ((Exactly<Happened, Refused, AnswerGuest, AskHost, Hint, Review, Offer, Declined,
                     Presence, Left, Displaced, Replaced>::visit(Effect{Displaced{}})),
            10);
  EXPECT_EQ(
      (Exactly<Refusal, Actions, Offer, Declined, Search::Purpose, Left>::visit(Decision{Left{}})),
      5);
  EXPECT_EQ((Exactly<room::Denial, room::Listing, room::Ready, room::Answer, Offer, Declined,
                     Presence, Left, Displaced>::visit(room::Notice{Displaced{}})),
            8);
  EXPECT_EQ((Exactly<room::Silence, room::Welcome, room::Listing, room::Denial>::visit(
                room::Reply{room::Denial::Full})),
            3);
  EXPECT_EQ((Exactly<view::Playing, view::ReadingHelp, view::Confirming, view::Reviewing>::visit(
                view::MatchUi{}.mode)),
            0);
}

TEST(Released, NoKeywordTableGrows) {
  EXPECT_THAT(mark_words.words, ElementsAre("x", "o"));
  EXPECT_THAT(start_words.words, ElementsAre("x", "o", "alternate"));
  EXPECT_THAT(value_words.words, ElementsAre("loss", "draw", "win"));
  EXPECT_THAT(scheme_words.words, ElementsAre("number", "coordinates", "letter"));
  EXPECT_THAT(proposal_words.words, ElementsAre("undo", "redo", "rematch"));
  EXPECT_THAT(verb_words.words, ElementsAre("undo", "redo", "resign", "rematch", "agree", "decline",
                                            "hint", "review", "quit"));
  EXPECT_EQ(level_words.choices(), "easy, medium or hard");
  EXPECT_EQ(level_words.find(" HARD "), Level::Hard);
  EXPECT_EQ(level_words[Level::Easy], "easy");
}

TEST(Released, Text) {
  EXPECT_EQ(text::fold(text::trim(" A  b ")), "a b");
  EXPECT_EQ(text::split_word("a b c").rest, "b c");
  EXPECT_THAT(text::split_list("a, b"), ElementsAre("a", "b"));
  EXPECT_EQ(text::parse_number<int>("010"), 10);
  EXPECT_EQ(text::quote(text::printable("\x1b")), "\"\\x1b\"");
  EXPECT_EQ(text::shell_word("a b"), "'a b'");
  EXPECT_EQ(text::as_sentence("yes"), "Yes.");
  EXPECT_EQ(text::encode(text::decode("é")), "é");
  EXPECT_TRUE(text::decode_front("\xC3").cut_short);
  EXPECT_TRUE(text::is_utf8("é") && text::is_digits("1") && text::is_blank(U' ') &&
              text::is_control(U'\n') && text::is_direction_override(0x202E));
  text::LineSplitter lines;
  lines.feed(text::to_utf16("\uFEFFone\r\ntwo", false));
  lines.finish();
  EXPECT_EQ(lines.take(), text::Line{"one"});
  EXPECT_EQ(lines.peek()->text, "two");
}

TEST(Released, Boards) {
  const Rules rules = *Rules::make(parse_size("4x5").value(), 3);
  EXPECT_EQ(to_string(rules.size()), "4x5");
  EXPECT_EQ(rules.cells().size(), 20);
  EXPECT_EQ(label(rules.centre(), scheme_for(rules, std::nullopt), rules), "3,3");
  EXPECT_EQ(*parse_cell("e", Scheme::Letter, Rules{}), cell(5));
  EXPECT_EQ(parse_cell("0", Scheme::Number, rules).error().kind, CellError::Kind::OffBoard);
  EXPECT_TRUE(serves(Scheme::Number, rules) && capacity(Scheme::Number) >= 81);
  EXPECT_EQ(last_label(Scheme::Number, rules).size(), widest_label(Scheme::Number, rules));

  const Board board = *parse_position("XX./OO./...", 3, Mark::X);
  EXPECT_EQ(board.play(cell(1)).error(), MoveError::Taken);
  EXPECT_EQ(free_cells(board).size(), 9 - board.mark_count());
  EXPECT_TRUE(completes_line(board, cell(6), other(board.turn())));
  EXPECT_THAT(winning_cells(*board.play(cell(3))), ElementsAre(cell(1), cell(2), cell(3)));
  EXPECT_EQ(opening_board({.start = Start::Alternate}, 2), (Board{Rules{}, Mark::O}));
}

TEST(Released, Matches) {
  const Match won = won_match();
  EXPECT_EQ(score(won), (Score{{1, 0}, 0}));
  EXPECT_EQ(check(won, Resignation{Mark::O}), Refusal::RoundOver);
  EXPECT_EQ(round_number(after(won, NextRound{})), 2);
  EXPECT_TRUE(has_begun(won) && has_both_players(won));
  EXPECT_FALSE(is_unfinished(won) || is_complete(won) || has_computer(won));
  Round round = won.round;
  round.undo();
  EXPECT_EQ(round.undone().front(), (Step{Mark::X, cell(3), won.round.board()}));
  EXPECT_EQ(round.board(), round.board_before(round.moves().size()));
  round.redo();
  EXPECT_EQ(round.winner(), Mark::X);
  EXPECT_EQ(default_name(Mark::O).text(), "Player 2");
}

TEST(Released, TheController) {
  const State start = begin(match_after({}));
  EXPECT_TRUE(awaits_move_here(start) && plays_here(start, Mark::O) && has_player_here(start));
  EXPECT_EQ(decide(start, Verb::Undo, std::nullopt), Decision{Refusal::NothingToUndo});
  const auto [state, effects] = update(start, Entered{cell(5)});
  EXPECT_THAT(effects, ElementsAre(Effect{Happened{Move{Mark::X, cell(5)}, state.match}}));

  const Offer offer{guest_mark, Proposal::Undo};
  const State asked = begin(state.match, RoomState{"alice/lunch", host_mark, {true, true}, offer});
  EXPECT_EQ(offer_to_answer(asked), offer);
  EXPECT_TRUE(is_asked_to_allow(asked) && host_can_answer(asked));
  EXPECT_FALSE(own_offer(asked) || is_watching(asked) || is_answer_due(asked));
}

TEST(Released, TheEngine) {
  const engine::Limits limits{1000ms, std::stop_token{}};
  const Board board = *parse_position("XX./OO./...");
  EXPECT_EQ(engine::evaluate(Board{}, limits).proved(), Value::Draw);
  EXPECT_EQ(engine::analyze(board, limits).best, cell(3));
  EXPECT_EQ(for_opponent(engine::best_move(board, limits, 1).value).proved(), Value::Loss);
  EXPECT_EQ(engine::choose_move(board, Level::Medium, limits, 1), cell(3));
  EXPECT_EQ(engine::hint(board, limits).reason, Hint::Reason::Wins);
  EXPECT_EQ(engine::review(won_match().round, limits).decisive, 1);
  EXPECT_EQ((engine::Deliberation{board, limits, 0}.best_move().cell), cell(3));
}

TEST(Released, TheEnginesParts) {
  using namespace engine;
  Position position{*parse_position("XO./.../...")};
  Budget budget{{1000ms}, Rules{}};
  Solver solver{position, budget, table_size(1000ms, position.free_count())};
  EXPECT_EQ(solver.answer(Question{Mark::X, Mark::X, 9, Scope::All}), true);
  Study study{Mark::X, Mark::X};
  study.advance(solver, position, next_slice(first_slice) * 100);
  EXPECT_EQ(study.bounds().proved(), Value::Win);
  EXPECT_GT(potential(position, Mark::X, 4), 0);
  EXPECT_FALSE(potential_defends(position, Mark::X, 4, true) ||
               pairing_defends(position, Mark::X, 4));
  EXPECT_EQ(MoveQueue(position, position.free_squares(), Mark::X, glance_weights(), 8).next(), 8);
  Table<int> table{2};
  table.store(7, 1);
  EXPECT_EQ(table.find(7), 1);

  const Trial centre{position, position.geometry().square_of(cell(5)), Mark::X};
  EXPECT_EQ(position.threats(Mark::X).first, 8);
  budget.allow_until(0.05);
  EXPECT_EQ(Planner(position, solver, budget, 1024).rank({2, 8}, Mark::O).size(), 2);
}

TEST(Released, TheRecordsLines) {
  record::Record kept{record::Heading{match_after({}), std::nullopt, std::nullopt}};
  record::append(kept, *record::parse_action("move x 2,2"));
  EXPECT_EQ(record::to_text(kept),
            "ttt record " + std::to_string(record::format_version) +
                "\nsize 3x3\nwin 3\nstart x\nthink 1000\nseat x person Alice\nseat o person Bob\n" +
                record::to_line(Move{Mark::X, cell(5)}));
  EXPECT_EQ(*record::parse_record(record::to_text(kept)), kept);
  EXPECT_EQ(record::parse_cell_text(record::cell_text(cell(6))), cell(6));
  EXPECT_EQ(record::parse_seat("login 7 Bob", Mark::O)->user, UserId{7});
  EXPECT_EQ(record::parse_room_name("Lunch"), "lunch");
  record::Reader reader;
  EXPECT_EQ(reader.read("ttt record 1"), record::Fault{});
  EXPECT_FALSE(std::move(reader).finish());
}

TEST(Released, TheRoomsLines) {
  const room::Hello hello{room::Errand::Join, name("Bob")};
  EXPECT_EQ(room::to_line(hello),
            "hello " + std::to_string(room::protocol_version) + " join Bob\n");
  EXPECT_EQ(*room::parse_hello("hello 1 join Bob"), hello);
  EXPECT_EQ(room::to_line(room::parse_notice("refused taken").value()), "refused taken\n");
  EXPECT_EQ(room::request_line(room::parse_request("move 1,2").value()), "move 1,2\n");
  EXPECT_TRUE(room::is_occupied(room::Denial::Occupied));
}

TEST(Released, Wording) {
  const State won = begin(won_match());
  const Match& match = won.match;
  EXPECT_EQ(view::player(match, Mark::O), "Bob (O)");
  EXPECT_EQ(view::step_line(match, match.round.steps().back(), Scheme::Number),
            "Alice (X) plays 3.");
  EXPECT_EQ(view::result_line(match), "Alice (X) wins.");
  EXPECT_EQ(view::score_line(match), "Score: Alice 1, Bob 0, draws 0.");
  EXPECT_EQ(view::refusal_line(won, {Refusal::Taken, cell(1)}, Scheme::Number),
            view::not_played("1 is taken by Alice (X)"));
  EXPECT_THAT(view::cell_error_line("z", {}, Scheme::Number, Rules{}),
              HasSubstr(view::cell_form(Scheme::Number, Rules{})));
  EXPECT_THAT(view::undo_line(after(match, Undo{}), Scheme::Letter), HasSubstr("Alice"));
  EXPECT_THAT(view::news_line(won, Declined{Mark::O}).value(), HasSubstr("Bob"));
  EXPECT_THAT(view::absence_line(begin(match, RoomState{"alice/lunch", Mark::X})).value(),
              HasSubstr(view::join_command({"alice/lunch"})));
  EXPECT_THAT(view::hint_line({cell(7), Hint::Reason::Wins}, Scheme::Number, Rules{}),
              HasSubstr("7"));
  const Review review = engine::review(match.round, {});
  EXPECT_THAT(view::effect_text(won, review, Scheme::Number),
              testing::AllOf(HasSubstr(view::review_line(match, review, 1, Scheme::Number)),
                             HasSubstr(view::review_summary(match, review))));
  EXPECT_THAT(view::opening_text(won, Scheme::Number),
              testing::AllOf(HasSubstr(view::welcome_line(match, Mark::X)),
                             HasSubstr(view::round_title(match)), HasSubstr(view::goal(Rules{})),
                             HasSubstr(view::printed_board(match.round.board(), Scheme::Number))));
  EXPECT_THAT(view::position_text(won, Scheme::Number),
              HasSubstr(view::spoken_board(match.round.board(), Scheme::Number)));
  EXPECT_THAT(view::help_text(won, Scheme::Number), HasSubstr("quit"));
}

TEST(Released, Drawing) {
  const view::Layout layout = view::lay_out(Rules{}, Scheme::Number, window).value();
  EXPECT_EQ(view::cell_under(layout, Rules{}, view::area_of(layout, cell(9)).centre()), cell(9));
  EXPECT_TRUE(view::needed_window(Rules{}, Scheme::Number, {1, 1}).holds(view::smallest_window));
  EXPECT_EQ(view::mark_art(Mark::X, {7, 3}, false).size(), 3);
  EXPECT_THAT(view::wrap(view::shorten(view::clip("one two", 9), 9), 4), ElementsAre("one", "two"));
  EXPECT_EQ(view::drawable("ab").size(), view::width_of("ab"));

  view::Canvas canvas{window, false};
  view::paint_board(canvas, layout, {Board{}, Scheme::Letter, cell(5), std::nullopt});
  EXPECT_THAT(text_of(canvas), HasSubstr("e"));
  canvas.runs.clear();
  EXPECT_EQ(canvas.put({0, 0}, view::game_title()).x, view::width_of(view::game_title()));
  view::paint_key_bar(canvas, {{"k", "key", 0}}, 1);
  EXPECT_EQ(view::paint_paragraph(canvas, 1, 2, "paragraph", view::bold), 1);
  view::paint_notice(canvas, "notice");
  view::paint_too_small(canvas, {99, 98});
  for (const char* part : {"key", "paragraph", "notice", "99x98"}) {
    EXPECT_THAT(text_of(canvas), HasSubstr(part));
  }
}

TEST(Released, TheMatchScreen) {
  State state = begin(match_after({}));
  view::MatchUi ui = view::opening_ui(state, Scheme::Number);
  std::optional<Command> command;
  for (const view::Key& key : view::KeyDecoder{}.feed("7\r", {})) {
    command = view::press(ui, state, key, window);
  }
  ASSERT_EQ(command, Command{cell(7)});
  const Transition next = update(state, Entered{*command});
  state = next.state;
  view::absorb(ui, state, next.effects.front());
  EXPECT_THAT(view::last_move_caption(ui, state, 16), HasSubstr("7"));
  EXPECT_THAT(view::turn_caption(ui, state, 80).front().text, HasSubstr("Bob"));
  view::absorb(ui, state, Refused{Refusal::Taken, cell(7)});
  EXPECT_THAT(view::message_caption(ui, state).text, HasSubstr("taken"));
  EXPECT_THAT(view::key_hints(ui, state),
              testing::Contains(testing::Field(&view::KeyHint::key, "q")));
  EXPECT_EQ(view::with_short_names(state, 3).match.seats.x.name, name("Ali"));
  EXPECT_EQ(view::hidden_help_lines(ui, state, {200, 200}), 0);

  view::Canvas board{window};
  view::paint_match(board, ui, state);
  EXPECT_THAT(text_of(board), HasSubstr("Alice"));
  view::Canvas help{window};
  view::paint_help(help, ui, state, 0);
  EXPECT_FALSE(help.runs.empty());
}

view::Lobby lobby() {
  return {false, [] { return name("alice"); },
          [](const std::optional<Name>& /*visitor*/) { return std::optional{match_after({5})}; },
          [] {
            return std::vector<view::RoomChoice>{{"bob/lunch", "Bob is waiting."}};
          },
          ""};
}

TEST(Released, TheStartForm) {
  view::StartForm form{view::Plan{}, lobby()};
  form.look_for_saved_match();
  EXPECT_EQ(form.rows().front().field, view::Field::Resume);
  EXPECT_TRUE((*form.submit(view::Field::Resume))->resume);

  form.write(form.first_question(), "Alice");
  form.choose(view::Field::Computer, 1);
  form.write(view::Field::Size, "2");
  EXPECT_EQ(form.submit(view::Field::Size).error().field, view::Field::Size);
  form.write(view::Field::Size, "4x5");
  const view::Plan plan = (*form.submit(view::Field::Size)).value();
  EXPECT_EQ(view::seat_name(plan, Mark::X), name("Alice"));
  EXPECT_TRUE(plan.computer.o && !view::lacks_name(plan, Mark::O));
  EXPECT_EQ(plan.terms.rules.size(), (BoardSize{4, 5}));

  form.choose(view::Field::Venue, static_cast<std::size_t>(view::Venue::Join));
  EXPECT_EQ((*form.submit(view::Field::OpenRoom))->room, "bob/lunch");

  const view::FormScene scene{{view::captioned_row(view::Field::Seed)}, 0, false, "problem"};
  view::Canvas canvas{window};
  view::paint_form(canvas, scene);
  EXPECT_THAT(text_of(canvas), HasSubstr("problem"));
  EXPECT_EQ(view::hit_test(scene, window, canvas.caret.value()).value().row, 0);
}

TEST(Released, TheStartScreen) {
  view::StartScreen screen{view::Plan{.names = {name("Alice"), std::nullopt}}, lobby()};
  screen.offer_saved_match();
  screen.press({Kind::Character, U'B'}, window);
  view::Canvas canvas{window};
  screen.paint(canvas);
  EXPECT_THAT(text_of(canvas), HasSubstr("Alice"));
  screen.press({Kind::Enter}, window);
  ASSERT_TRUE(screen.is_done());
  EXPECT_EQ(screen.plan().value().names.o, name("B"));
}

/// Another program's view, which overrides just what was pure.
class OwnView final : public view::View {
 public:
  [[nodiscard]] bool wants_input() const override { return true; }
  void receive(std::string_view bytes) override { log += bytes; }
  std::optional<view::Plan> ask_plan(view::Plan plan, const view::Lobby& /*lobby*/,
                                     const view::Wait& /*wait*/) override {
    return plan;
  }
  bool confirm(const std::string& /*question*/, const view::Wait& /*wait*/) override {
    return true;
  }
  void open(const State& /*state*/, Scheme /*scheme*/) override {}
  std::optional<Command> next_command(const State& /*state*/) override { return Verb::Quit; }
  void tell(const State& /*state*/, const Effect& /*effect*/) override {}
  void warn(const std::string& warning) override { log += warning; }
  void present(const State& /*state*/) override {}
  void close(const State& /*state*/) override {}

  std::string log;
};

/// Another program's link, likewise.
class OwnLink final : public room::Link {
 public:
  [[nodiscard]] std::vector<pollfd> interests() const override { return {}; }
  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const override { return 0ms; }
  void transfer(std::span<const pollfd> /*polled*/) override { has_polled_ = true; }
  std::optional<Event> next_event(const State& /*state*/) override {
    return has_polled_ ? std::optional<Event>{Left{guest_mark}} : std::nullopt;
  }
  void publish(const State& /*state*/, const Effect& /*effect*/) override {}

 private:
  bool has_polled_ = false;
};

TEST(Released, AViewOfOnesOwn) {
  OwnView own;
  view::View& view = own;
  view.suspend();
  view.receive("typed");
  view.refresh();
  EXPECT_EQ(own.log, "typed");
  static_assert(std::is_base_of_v<view::View, view::ScreenView> &&
                std::is_constructible_v<view::ScreenView, std::unique_ptr<view::Terminal>>);
}

/// Gives the process a home, a folder for rooms, and files in place of its input and output.
class ReleasedProgram : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = fs::temp_directory_path() / "ttt-test-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
    setenv("XDG_STATE_HOME", folder_.c_str(), 1);
    setenv("TTT_ROOM_DIR", folder_.c_str(), 1);
  }

  void TearDown() override { fs::remove_all(folder_); }

  /// Returns what the work printed.
  std::string with_input(std::string_view input, const std::function<void()>& work) {
    std::ofstream{folder_ / "input"} << input;
    const os::FileDescriptor real_input{fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)};
    dup2(os::FileDescriptor{::open((folder_ / "input").c_str(), O_RDONLY)}.get(), STDIN_FILENO);
    testing::internal::CaptureStdout();
    EXPECT_NO_THROW(work());
    dup2(real_input.get(), STDIN_FILENO);
    return testing::internal::GetCapturedStdout();
  }

  static app::Options options(std::vector<std::string> words) {
    return *app::read_options(*app::parse_arguments(std::move(words)));
  }

  fs::path folder_;
};

TEST_F(ReleasedProgram, Descriptors) {
  const os::FileDescriptor file{::open((folder_ / "file").c_str(), O_RDWR | O_CREAT, 0600)};
  EXPECT_TRUE(os::write_all(file.get(), "text") && os::try_lock(file));
  EXPECT_TRUE(os::is_locked(os::FileDescriptor{::open((folder_ / "file").c_str(), O_RDONLY)}));
  EXPECT_THROW(os::fail("succeed"), std::system_error);
  EXPECT_EQ(os::environment("TTT_ROOM_DIR"), room::rooms_root());
  const os::Wakeup wakeup;
  pollfd readable{wakeup.descriptor(), POLLIN, 0};
  wakeup.ring();
  EXPECT_EQ(poll(&readable, 1, 0), 1);
  wakeup.clear();
  EXPECT_EQ(poll(&readable, 1, 0), 0);
}

TEST_F(ReleasedProgram, RecordFiles) {
  const record::Record fresh{{match_after({})}};
  {
    record::Recorder recorder = record::Recorder::automatic(record::state_folder(), fresh);
    recorder.write(std::vector<Action>{Move{Mark::X, cell(5)}});
    EXPECT_EQ(recorder.take_warning(), std::nullopt);
    EXPECT_TRUE(record::peek(recorder.path().value()).error().in_play);
  }
  const record::Latest latest = app::latest_unfinished(std::nullopt);
  EXPECT_EQ(latest.record.value().match, match_after({5}));
  EXPECT_THAT(app::damage_warnings(latest, {}), testing::IsEmpty());
  EXPECT_FALSE(app::open_record(latest.path).file.append("undo\n"));
  EXPECT_EQ(app::resume_file(latest.path).state.match.round.undone().size(), 1);
  EXPECT_THROW(record::check_save_path(latest.path), std::runtime_error);

  record::Recorder::to_file(folder_ / "own.ttt", fresh).write_closed();
  record::link_into(record::state_folder(), folder_ / "own.ttt");
  EXPECT_TRUE(record::find_latest(record::state_folder(), [](const record::Record& it) {
                return it.closed;
              }).record);
  EXPECT_TRUE(record::create_in(record::state_folder(), record::to_text(fresh)));
}

TEST_F(ReleasedProgram, PlaysAndAnalyzes) {
  EXPECT_THAT(with_input("Alice\nBob\n1\n4\n2\n5\n3\nn\n", [] { app::play(options({})); }),
              HasSubstr("\nAlice (X) wins.\nScore: Alice 1, Bob 0, draws 0.\nPlay again? (y/n) "));
  EXPECT_THAT(with_input("",
                         [] {
                           app::print_analysis(options({"analyze", "XX./OO./..."}));
                         }),
              testing::StartsWith("status: x-to-move\nvalue: win\nbest: 1,3\n"));
  EXPECT_THAT(with_input("", app::print_rooms), HasSubstr("ttt host"));
  EXPECT_TRUE(app::scheme_misfit(Scheme::Number, *Rules::make({19, 19})));
  EXPECT_EQ(app::fatal_signal(), 0);
}

TEST_F(ReleasedProgram, AViewsQuestionsWaitForTheirAnswers) {
  with_input("", [] {
    view::LineView view{false};
    const view::Wait wait = [&] { view.receive("y\n"); };
    EXPECT_EQ(view.ask_plan({}, lobby(), wait).value().names.o, name("y"));
    EXPECT_TRUE(view.confirm("Sure?", wait));
    EXPECT_EQ(view::Terminal::open(view::Features{true, true, true}), nullptr);
  });
}

TEST_F(ReleasedProgram, ASessionRunsToItsEndAndIsResumed) {
  with_input("5\nquit\n", [] {
    const app::Options given = options({"--p1", "Alice", "--computer", "o", "--plain"});
    app::Console console{given};
    {
      app::Session session{app::new_match(given, true), console};
      session.run(Scheme::Number);
      EXPECT_EQ(session.way_back(), "ttt resume");
    }
    EXPECT_EQ(app::resume_latest(given, console).value().state.match.round.moves().size(), 2);
  });
}

TEST_F(ReleasedProgram, ASessionTakesALinkOfOnesOwn) {
  with_input("", [] {
    app::Console console{options({"--plain"})};
    app::Setup setup{begin(match_after({5}), RoomState{"alice/lunch", host_mark, {true, true}}),
                     std::make_unique<OwnLink>(), app::recorder_for({}, {{won_match()}}, false)};
    app::Session session{std::move(setup), console};
    session.run(Scheme::Number);
    EXPECT_TRUE(session.state().ended);
  });
}

TEST_F(ReleasedProgram, AThinkerFindsAMove) {
  Match match = match_after({1, 4, 2});
  match.seats.o.occupant = Occupant::Computer;
  app::Thinker thinker{0ms};
  thinker.follow(begin(match));
  std::optional<Found> found;
  for (pollfd done{thinker.descriptor(), POLLIN, 0}; !found; found = thinker.take()) {
    poll(&done, 1, -1);
  }
  EXPECT_EQ(found->finding, Finding{cell(3)});
}

TEST_F(ReleasedProgram, ARoomIsHostedListedAndEntered) {
  with_input("", [] {
    app::Console console{options({"--plain"})};
    const room::Address address = *room::parse_address("lunch");
    EXPECT_EQ(room::knock(address).error(), room::Unreachable::Closed);
    app::Setup hosted = app::host_room(options({"host", "lunch"}), console).value();
    EXPECT_FALSE(room::Door::claim(address.room));
    const std::jthread host{[&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        std::vector<pollfd> polled = hosted.link->interests();
        poll(polled.data(), polled.size(), 10);
        hosted.link->transfer(polled);
        hosted.link->next_event(hosted.state);
      }
    }};
    EXPECT_EQ(room::open_rooms().at(0).address, room::to_string(address));
    room::Visit visit{*room::knock(address), {room::Errand::List, std::nullopt}};
    const room::Reply reply = visit.await(std::chrono::steady_clock::now() + room::reply_time);
    EXPECT_EQ(std::get<room::Listing>(reply).host, room::login_name(room::own_user()));
    EXPECT_TRUE(is_watching(app::enter_room(options({"watch", "lunch"}), console).value().state));
  });
}

}  // namespace
}  // namespace ttt::released
