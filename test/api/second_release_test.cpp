// A program written against the second release, for what its headers gained since the first. It
// must compile and pass for ever: never edit it.
//
// Like the first, it pins what the headers promise, and not the look or the wording.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <thread>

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

namespace ttt::second_release {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using view::Field;
using Kind = view::Key::Kind;

constexpr view::Size window{80, 24};

Name name(std::string_view text) { return *Name::parse(text); }
Cell cell(int number) { return Rules{}.cell_at(number - 1); }

Match match_after(std::initializer_list<int> numbers, const Terms& terms = {}) {
  Match match = start_match(terms, {Seat{name("Alice")}, Seat{name("Bob")}});
  for (const int number : numbers) {
    advance(match, Move{match.round.board().turn(), cell(number)});
  }
  return match;
}

Match against_computer(std::initializer_list<int> numbers) {
  Match match = match_after(numbers);
  match.seats.o.occupant = Occupant::Computer;
  return match;
}

std::string text_of(const view::Canvas& canvas) {
  std::string text;
  for (const view::Canvas::Run& run : canvas.runs) {
    text += run.span.text;
  }
  return text;
}

view::Lobby lobby() {
  return {false,
          [] { return name("alice"); },
          [](const std::optional<Name>&) { return std::optional<Match>{}; },
          [] {
            return std::vector<view::RoomChoice>{{"bob/lunch", "open", true, "Bob", std::nullopt}};
          },
          "",
          [] { return std::vector<Match>{}; },
          true,
          [] { return std::string{"game"}; }};
}

std::vector<Field> fields_of(const view::StartForm& form) {
  std::vector<Field> fields;
  for (const view::FormRow& row : form.rows()) {
    fields.push_back(row.field);
  }
  return fields;
}

template <typename... Enumerators>
bool count_from(int first, Enumerators... each) {
  return ((static_cast<int>(each) == first++) && ...);
}

TEST(SecondRelease, EnumeratorsKeepTheirValues) {
  using app::Task;
  using view::Destination;
  using view::Topic;
  using Idea = Hint::Idea;
  EXPECT_TRUE(count_from(0, Game::Classic, Game::Ultimate, Game::Misere, Game::Vanishing));
  EXPECT_TRUE(count_from(3, Level::Two, Level::Four, Level::Five, Level::Six, Level::Seven));
  EXPECT_TRUE(count_from(3, MoveError::WrongBoard, MoveError::BoardClosed));
  EXPECT_TRUE(count_from(16, Refusal::WrongBoard, Refusal::BoardClosed, Refusal::Risky));
  EXPECT_TRUE(count_from(0, Idea::None, Idea::Threatens, Idea::Builds, Idea::Hinders,
                         Idea::TakesBoard, Idea::Sends));
  EXPECT_TRUE(count_from(0, Reach::OtherUsers, Reach::OwnUser, Reach::SharedAccount));
  EXPECT_TRUE(count_from(8, Task::History, Task::Replay, Task::Puzzle, Task::Engine));
  EXPECT_TRUE(count_from(6, room::Errand::Count) && count_from(6, room::Denial::TooLong));
  EXPECT_TRUE(count_from(0, Destination::Shell, Destination::Home, Destination::NewMatch));
  EXPECT_TRUE(count_from(0, Topic::Everything, Topic::Visitor, Topic::TwoPlayers, Topic::Computer,
                         Topic::Host, Topic::Guest));
  EXPECT_TRUE(count_from(20, Field::Game, Field::BestOf, Field::Role, Field::More, Field::Begin,
                         Field::Warn));
  EXPECT_TRUE(count_from(13, Kind::Home, Kind::End, Kind::PageUp, Kind::PageDown, Kind::Keypad));
  EXPECT_TRUE(count_from(4, view::Tint::Win));
}

TEST(SecondRelease, Games) {
  const Board sent = *Board{Rules::of(Game::Ultimate)}.play({0, 1});
  EXPECT_EQ(sent.rules().game(), Game::Ultimate);
  EXPECT_EQ(sent.objection_to({8, 8}), MoveError::WrongBoard);
  EXPECT_EQ(legal_moves(sent).size(), 9);
  EXPECT_EQ(*parse_move("5", Scheme::Number, sent), (Cell{1, 4}));
  EXPECT_EQ(place_label(4, Scheme::Letter), "e");
  EXPECT_EQ(Rules::of(Game::Vanishing).move_limit(), 100);
  EXPECT_EQ(parse_position_of(Game::Misere, "XXX/OO./...", {}, Mark::X)->winner(), Mark::O);
}

TEST(SecondRelease, Boards) {
  const Board board = match_after({1, 4, 2}).round.board();
  const BoardState& state = board.state();
  EXPECT_EQ(state, (BoardState{Rules{}, Mark::O, std::nullopt, false, 3, state.marks, state.recent,
                               state.boards_won, state.boards_closed}));
  EXPECT_EQ(board.move_count(), 3);
  EXPECT_EQ(board.with_turn(Mark::X).turn(), Mark::X);
  EXPECT_THAT(winning_moves(*board.play(cell(9))), ElementsAre(cell(3)));
  EXPECT_THAT(completing_cells(board, Mark::X), ElementsAre(cell(3)));
  EXPECT_TRUE(loses_at_once(board, cell(9)));

  const Rules five = *Rules::make({15, 15});
  EXPECT_TRUE(is_large(five) && labels_edges(Scheme::Letter, five));
  EXPECT_EQ(column_label(7, Scheme::Letter), "h");
  EXPECT_EQ(view::menu_scheme(five, std::nullopt), Scheme::Letter);
}

TEST(SecondRelease, LevelsAndBestOf) {
  EXPECT_EQ(rank_of(levels_by_rank.back()), highest_rank);
  EXPECT_EQ(parse_level("4"), next_level(Level::Medium));
  EXPECT_EQ(to_string(Level::Four), "4");
  EXPECT_FALSE(has_name(Level::Four));
  EXPECT_THAT(level_choices, HasSubstr("easy"));
  Match won = against_computer({1, 4, 2, 5, 3});
  won.earlier_wins_running = 2;
  EXPECT_EQ(wins_running(won), 3);
  EXPECT_EQ(suggested_level(won), Level::Four);
  EXPECT_TRUE(is_complete(match_after({1, 4, 2, 5, 3}, Terms{Rules{}, Start::X, 1, true})));
}

TEST(SecondRelease, TheController) {
  State state = begin(against_computer({5, 1, 9, 2}));
  state.warns = true;
  const Transition warned = update(state, Entered{cell(4)});
  EXPECT_THAT(warned.effects, ElementsAre(Effect{Refused{Refusal::Risky, cell(4)}}));
  EXPECT_EQ(warned.state.warned_of, cell(4));
  EXPECT_TRUE(changes_shared_state(decide(state, cell(4), own_seat(state))));
  EXPECT_EQ(Retry::of(state.match, 1).moves_kept, 2);

  const RoomState silent{"alice/lunch", guest_mark, {true, true},  {}, true,
                         true,          2,          Reach::OwnUser};
  EXPECT_FALSE(is_answer_due(begin(match_after({}), silent)));
}

TEST(SecondRelease, TheEngine) {
  const Board board = match_after({1, 2}).round.board();
  const engine::Limits limits{1000ms, {},        100'000, engine::make_memory(),
                              9,      1U << 20U, true,    false};
  const Proof proof = engine::explained_move(board, limits).proof;
  EXPECT_EQ(proof.moves, 3);
  EXPECT_EQ(proof.line.size(), 5);
  const engine::Analysis analysis = engine::analyze(board, limits);
  EXPECT_TRUE(analysis.ranking.empty() && !analysis.proof.line.empty());

  const Hint hint = engine::hint(match_after({1, 4, 2, 5}).round.board(), limits);
  EXPECT_EQ(hint, (Hint{cell(3), Hint::Reason::Wins, hint.cells, hint.number, hint.idea}));
  const Review review{
      {MoveReview{{}, Mistake{cell(5), Value::Draw, {}}, {cell(1)}}}, {}, 0, cell(5)};
  EXPECT_EQ(review.first_lost, 0);
  EXPECT_EQ(review.unrefuted, review.moves.front().mistake.value().better);
}

TEST(SecondRelease, TheEnginesParts) {
  using namespace engine;
  const Board board = match_after({1, 4, 2, 5}).round.board();
  Position position{board};
  EXPECT_TRUE(position.holds(0, Mark::X));
  Budget budget{{1000ms}, Rules{}};
  budget.allow_overrun();
  budget.count(5);
  EXPECT_EQ(budget.nodes(), 5);
  Solver solver{position, budget, Table<int>{1024}.size()};
  EXPECT_FALSE(solver.rules_out_win(Mark::X, Mark::X, 1000));
  Inquiry inquiry{Mark::X, Mark::X};
  inquiry.advance(solver, position, 1000);
  EXPECT_EQ(inquiry.first_move(), 2);
  EXPECT_EQ(solver.winning_move(Mark::X), 2);
  EXPECT_EQ((Deliberation{board, {1000ms}, 0}.explained_move().cell), cell(3));

  SquareSet squares;
  squares |= position.free_squares();
  EXPECT_FALSE(squares.empty());
  squares &= SquareSet{};
  EXPECT_TRUE(squares.empty());
}

TEST(SecondRelease, TheRecordsLines) {
  static_assert(record::newest_format_version >= 2);
  record::Record kept{{against_computer({})}};
  EXPECT_EQ(record::version_of(kept), 1);
  record::append(kept, LevelChange{Level::Four});
  EXPECT_TRUE(kept.changes_to_unnamed_level);
  EXPECT_EQ(record::version_of(kept), 2);
  EXPECT_EQ(record::version_of(Action{LevelChange{Level::Four}}), 2);
  EXPECT_EQ(record::version_of(record::Record{{match_after({}, {Rules::of(Game::Misere)})}}), 2);
  EXPECT_EQ(*record::parse_record(record::to_text(kept), std::stop_token{}), kept);
  EXPECT_EQ(*record::parse_record_start(record::to_text(kept) + "mo"), kept);
  EXPECT_TRUE(record::goes_on(kept));
  EXPECT_FALSE(record::goes_on(match_after({1, 4, 2, 5, 3}), true));
  EXPECT_FALSE(record::Reader{}.is_over_limit());
  EXPECT_EQ(record::resume_command("a.ttt"), "ttt resume a.ttt");
}

TEST(SecondRelease, TheRoomsLines) {
  EXPECT_EQ(room::to_line(room::Hello{room::Errand::Count, std::nullopt, 2}), "hello 2 count\n");
  EXPECT_EQ(room::watchers_line(3), "watchers 3\n");
  EXPECT_EQ(room::parse_watchers("watchers 3"), 3);
  const std::string lines = room::to_line(room::Listing{name("Alice"), false, name("Bob")});
  EXPECT_EQ(room::parse_own_seat(lines.substr(0, lines.find('\n'))), name("Bob"));
}

TEST(SecondRelease, Connections) {
  std::array<int, 2> ends{};
  ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
  room::Connection near{os::FileDescriptor{ends[0]}};
  {
    room::Connection far{os::FileDescriptor{ends[1]}};
    near.send_backlog(std::make_shared<const std::string>("one\n"));
    EXPECT_TRUE(near.has_sent_all() && near.has_delivered_all());
    far.transfer();
    EXPECT_EQ(far.take_line().value().text, "one");
    EXPECT_GE(far.last_heard(), near.last_heard());
  }
  EXPECT_TRUE(near.is_abandoned());
}

TEST(SecondRelease, LineModeWithoutBoards) {
  const State state = begin(match_after({5}));
  const Effect moved = Happened{Move{Mark::X, cell(5)}, state.match};
  EXPECT_THAT(view::opening_text(state, Scheme::Number, false), Not(HasSubstr("|")));
  EXPECT_EQ(view::effect_text(state, moved, Scheme::Number, false), "Alice (X) plays 5.\n");
  EXPECT_THAT(view::help_text(state, Scheme::Number, false), HasSubstr("undo"));

  std::string printed;
  view::LineView lines{false, [&](std::string_view text) { printed += text; }, false};
  [[maybe_unused]] view::Dialog& dialog = lines.dialog();
  lines.open(state, Scheme::Number);
  lines.present_dialog();
  EXPECT_EQ(lines.wake_after(), std::nullopt);
  lines.receive("moves\n1\n");
  EXPECT_EQ(lines.next_command(state), Command{cell(1)});
  EXPECT_THAT(printed, HasSubstr("\nMoves: 5\n"));
}

TEST(SecondRelease, ALineViewGoesThroughAgreedRoundsAndRetries) {
  view::LineView lines{false, [](std::string_view /*text*/) {}};
  State state = begin(match_after({1, 4, 2, 5, 3}, Terms{Rules{}, Start::X, 2}));
  lines.open(state, Scheme::Number);
  EXPECT_EQ(lines.next_command(state), Command{Verb::Rematch});

  state = begin(match_after({1, 4, 2}));
  lines.open(state, Scheme::Number);
  lines.receive("retry 2\n");
  while (const auto command = lines.next_command(state)) {
    const Transition next = update(state, Entered{*command});
    state = next.state;
    lines.tell(state, next.effects.front());
  }
  EXPECT_EQ(state.match.round.moves().size(), 1);
}

TEST(SecondRelease, Keys) {
  view::KeyDecoder decoder{view::KeyDialect{{{"\x1b[H", Kind::Home}}, {}, true}};
  decoder.expect_text(false);
  EXPECT_THAT(decoder.feed("\x1b", {}), ElementsAre(view::Key{Kind::Escape}));
  EXPECT_THAT(decoder.feed("[H", {}), ElementsAre(view::Key{Kind::Home}));
  EXPECT_TRUE(decoder.took_back_escape());
  EXPECT_EQ((view::Key{Kind::Character, U'Q', {}, "", std::nullopt}.lowered()), U'q');
}

TEST(SecondRelease, Drawing) {
  const Rules largest = *Rules::make({19, 19});
  const view::Layout part = view::scrolled(view::lay_out(largest, Scheme::Letter, {30, 10}).value(),
                                           largest, {}, {18, 18});
  EXPECT_LT(view::cells_in_sight(part).rows, 19);
  EXPECT_TRUE(view::is_in_sight(part, {18, 18}) && part.corner != Cell{} && !part.one_panel);
  const view::CellShape boxes =
      view::lay_out(Rules::of(Game::Ultimate), Scheme::Number, window).value().cell;
  EXPECT_TRUE(boxes.boxed && boxes.box().holds(boxes.size));
  EXPECT_EQ(view::repeated("ab", 2), "abab");
  EXPECT_THAT(view::wrap("a " + view::unbroken("b c"), 3), ElementsAre("a", "b c"));

  view::Canvas canvas{window, true, {}, std::nullopt, true, false};
  view::paint_board(canvas, view::lay_out(Rules{}, Scheme::Number, window).value(),
                    {Board{}, Scheme::Number, std::nullopt, std::nullopt, false, {cell(1)}});
  view::paint_key_row(canvas, {view::KeyHint{"k", "key row", 1, true}}, 0);
  view::paint_footnote(canvas, "footnote");
  EXPECT_THAT(text_of(canvas), testing::AllOf(HasSubstr("key row"), HasSubstr("footnote")));
}

TEST(SecondRelease, TheMatchScreensKeysSayWhereAQuitLeads) {
  const State state = begin(match_after({5}));
  view::MatchUi ui = view::opening_ui(state, Scheme::Number);
  EXPECT_TRUE(view::layout_of(ui, state, window) && !view::is_column_key(ui, state, U'a'));
  EXPECT_EQ(view::press(ui, state, {Kind::Character, U'?'}, window), std::nullopt);
  EXPECT_TRUE(std::holds_alternative<view::ReadingHelp>(ui.mode));
  EXPECT_EQ(view::press(ui, state, {Kind::Escape}, window), std::nullopt);
  EXPECT_EQ(view::press(ui, state, {Kind::Escape}, window), std::nullopt);
  EXPECT_TRUE(std::get<view::Confirming>(ui.mode).to_home);
  EXPECT_EQ(view::press(ui, state, {Kind::Character, U'y'}, window), Command{Verb::Quit});
  EXPECT_EQ(ui.destination, view::Destination::Home);
}

TEST(SecondRelease, TheMatchScreenShowsAReviewWithKeysOfOnesOwn) {
  const State state = begin(match_after({1, 4, 2, 5, 3}));
  const Review review{std::vector<MoveReview>(5)};
  view::MatchUi ui{Scheme::Number,
                   {},
                   U"",
                   {},
                   "a warning",
                   view::Reviewing{review, 2, 0, false, true},
                   false,
                   view::Destination::Shell,
                   {},
                   std::nullopt,
                   view::Detour{U'h', {}},
                   false,
                   {},
                   std::nullopt,
                   std::vector<view::KeyHint>{{"z", "own key"}}};
  view::Canvas canvas{window};
  view::paint_match(canvas, ui, state);
  EXPECT_THAT(text_of(canvas), HasSubstr("own key"));
  ui.keys.reset();
  EXPECT_EQ(view::press(ui, state, {Kind::Character, U't'}, window), Command{Verb::Undo});
  EXPECT_EQ(ui.retry.value().moves_kept, 2);
}

TEST(SecondRelease, AFormHasATopic) {
  view::StartForm form{view::Topic::Computer, {.computer = {false, true}}, lobby()};
  EXPECT_EQ(form.topic(), view::Topic::Computer);
  EXPECT_FALSE(form.title().empty());
  EXPECT_THAT(fields_of(form), testing::IsSupersetOf({Field::Game, Field::More, Field::Begin}));
  form.choose(Field::Game, 1);
  form.choose(Field::More, 0);
  EXPECT_THAT(fields_of(form), Not(Contains(Field::More)));
  form.write(Field::BestOf, "3");
  form.choose(Field::Warn, 1);
  const view::Plan plan = (*form.submit(Field::Begin)).value();
  EXPECT_EQ(plan.terms, (Terms{Rules::of(Game::Ultimate), Start::Alternate, 3, true}));
  EXPECT_TRUE(plan.warns && !plan.start_chosen);
  EXPECT_EQ(view::captioned_row(Field::Role).field, Field::Role);

  view::StartForm guest{
      view::Topic::Guest, {.venue = view::Venue::Join, .room = "bob/tea"}, lobby()};
  guest.choose(Field::Role, 1);
  const view::Plan watching = (*guest.submit(Field::Begin)).value();
  EXPECT_EQ(watching.venue, view::Venue::Watch);
  EXPECT_EQ(watching.own_name, name("alice"));
  EXPECT_EQ(watching.room, "bob/tea");

  const view::FormAnswers answers{view::Topic::Host,
                                  {},
                                  lobby(),
                                  {{Field::Seed, "1"}},
                                  {1000ms},
                                  false,
                                  true,
                                  std::nullopt,
                                  {},
                                  0,
                                  false};
  EXPECT_TRUE(answers.shows_more);
}

TEST(SecondRelease, AFormsScreenReopens) {
  view::StartScreen screen{view::StartForm{view::Topic::TwoPlayers, {}, lobby()}};
  EXPECT_TRUE(screen.takes_text());
  screen.focus(Field::Begin);
  EXPECT_FALSE(screen.takes_text());
  screen.press({Kind::Enter}, window);
  ASSERT_TRUE(screen.is_done());
  screen.reopen("it would not do");
  EXPECT_FALSE(screen.is_done());
  view::Canvas canvas{window};
  screen.paint(canvas);
  view::paint_form(canvas, {{view::captioned_row(Field::Seed)}, 0, false, "", "Own title", {}});
  EXPECT_THAT(text_of(canvas), testing::AllOf(HasSubstr("would not do"), HasSubstr("Own title")));
}

TEST(SecondRelease, TheTerminalAndItsView) {
  static_assert(requires(view::Terminal & terminal, view::ScreenView & screen) {
    { terminal.blank_canvas() } -> std::same_as<view::Canvas>;
    { view::Terminal::key_dialect() } -> std::same_as<view::KeyDialect>;
    { screen.dialog() } -> std::same_as<view::Dialog&>;
    terminal.ring();
    screen.present_dialog();
    screen.wake_after();
  });
  EXPECT_FALSE((view::Features{true, true, true, false}.bell));
}

/// Gives the process folders and standard streams of its own.
class SecondReleaseProgram : public testing::Test {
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

TEST_F(SecondReleaseProgram, Options) {
  const app::Options replay = options({"replay", "a.ttt", "--round", "2", "--no-grid"});
  EXPECT_EQ(replay.task, app::Task::Replay);
  EXPECT_EQ(replay.file, "a.ttt");
  EXPECT_EQ(replay.round, 2);
  EXPECT_TRUE(replay.plain && !replay.grid);
  EXPECT_THAT(replay.given, ElementsAre("--no-grid", "--round"));
  const view::Plan plan = options({"--game", "gomoku", "--start", "o", "--warn"}).plan;
  EXPECT_EQ(plan.scheme, Scheme::Letter);
  EXPECT_TRUE(plan.start_chosen && plan.warns);
}

TEST_F(SecondReleaseProgram, ARecordFileIsWatchedCopiedAndRaised) {
  const fs::path path = *record::fresh_path_in(folder_);
  record::RecordFile file =
      *record::RecordFile::create(path, to_text(record::Record{{match_after({})}}));
  EXPECT_TRUE(file.is_intact() && !file.is_cut_short() && record::is_in_play(path));
  EXPECT_FALSE(file.raise_version());
  std::string first_line;
  std::getline(std::ifstream{path}, first_line);
  EXPECT_EQ(first_line, "ttt record " + std::to_string(record::newest_format_version));
  EXPECT_TRUE(record::look_at(path, {}) && record::peek_at_start(path) &&
              record::last_played(path));
  EXPECT_TRUE(record::peek(path, {}).error().in_play);
  EXPECT_TRUE(file.copy_to(folder_ / "copy"));
  record::retire(path);
  EXPECT_FALSE(file.is_intact());
}

TEST_F(SecondReleaseProgram, TheFolderOfRecords) {
  static_assert(record::records_kept <= record::records_kept_in_all);
  const fs::path folder = record::state_folder();
  Match hosted = match_after({});
  hosted.seats.x.occupant = Occupant::Login;
  hosted.seats.o = {default_name(Mark::O), Occupant::Nobody};
  {
    record::Recorder recorder = record::Recorder::to_file(folder_ / "own.ttt", {{hosted, "lunch"}});
    recorder.link_from(folder);
    recorder.secure();
  }
  const fs::path link = record::newest_first(folder).at(0);
  EXPECT_TRUE(record::stays_latest(folder, link));
  EXPECT_TRUE(record::latest_of_rooms(folder).contains("lunch"));
  EXPECT_THAT(record::recent_matches(folder, std::nullopt, 5), ElementsAre(hosted));
  const auto any = [](const auto&) { return true; };
  EXPECT_EQ(record::find_latest(folder, any, any, {}).path, link);
  record::remove_unless_in_play(link);
  EXPECT_TRUE(record::newest_first(folder).empty());
}

TEST_F(SecondReleaseProgram, ASessionIsRunAStepAtATime) {
  const std::string printed = with_input("5\n1\nquit\n", [] {
    const app::Options given = options({"--p1", "Alice", "--p2", "Bob", "--plain"});
    app::Console console{given};
    [[maybe_unused]] view::Dialog& dialog = console.dialog();
    app::Setup setup = app::new_match(given, true);
    EXPECT_FALSE(setup.closed);
    app::Session session{std::move(setup), console};
    session.open(Scheme::Number);
    while (!session.state().ended) {
      if (!session.step()) {
        session.sleep();
      }
    }
    session.leave();
    EXPECT_EQ(session.last_news(), "");
    EXPECT_EQ(record::look_at(session.file().value(), {})->match.round.moves().size(), 2);
  });
  EXPECT_THAT(printed, HasSubstr("\nBob (O) plays 1.\n"));
}

TEST_F(SecondReleaseProgram, PuzzlesAreATask) {
  EXPECT_THAT(with_input("",
                         [] {
                           app::play(options({"puzzle", "--seed", "1"}));
                         }),
              HasSubstr("to move and win in 1.\n"));
}

TEST_F(SecondReleaseProgram, ADoorIsMendedAndAGuestCountsWatchers) {
  with_input("", [] {
    const room::Address address = *room::parse_address("lunch");
    {
      room::Door door = room::Door::claim(address.room).value();
      fs::remove_all(room::folder_of(address.owner));
      door.mend();
      EXPECT_TRUE(room::Visit::call(address, {}));
    }
    app::Console console{options({"--plain"})};
    app::Setup hosted = app::host_room(options({"host", "lunch"}), console).value();
    const std::jthread host{[&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        std::vector<pollfd> polled = hosted.link->interests();
        poll(polled.data(), polled.size(), 10);
        hosted.link->transfer(polled);
        hosted.link->next_event(hosted.state);
      }
    }};
    app::Setup watched = app::enter_room(options({"watch", "lunch"}), console).value();
    auto& guest = dynamic_cast<room::Guest&>(*watched.link);
    guest.follow_watchers();
    for (RoomState& room = watched.state.room.value(); room.watchers != 1; guest.describe(room)) {
      std::vector<pollfd> polled = guest.interests();
      ASSERT_GT(poll(polled.data(), polled.size(), 40'000), 0);
      guest.transfer(polled);
    }
  });
}

}  // namespace
}  // namespace ttt::second_release
