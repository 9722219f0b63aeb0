// Every key and every click, on every screen and in every focus, and then a random walk.

#include <gmock/gmock.h>

#include <random>

#include "support/explorer.hpp"

namespace ttt::test {
namespace {

using testing::HasSubstr;
using Steps = std::vector<std::string>;

constexpr const char* escape = "\x1b";
constexpr const char* unbound_key = "\x1d";
constexpr std::array sizes{view::smallest_window, view::Size{40, 20}, view::Size{80, 24}};

#ifdef TTT_SANITIZE
constexpr auto sizes_in_full = std::span{sizes}.first(1);  // All three would take it ten minutes.
#else
constexpr std::span sizes_in_full{sizes};
#endif

struct Scene {
  std::string name;
  Steps steps;
  bool is_question = false;  ///< Then any key is an answer.
  Visit visit = Visit::Own;
};

void PrintTo(const Scene& scene, std::ostream* out) { *out << scene.name; }  // NOLINT(*-naming)

std::vector<Scene> all_scenes() {
  const std::string local = "\r\r\r";
  const std::string rooms = down(2) + "\r";
  const std::string daily = down(3) + "\r";
  const std::string practice = down(4) + "\r";
  const std::string past = down(5) + "\r";
  const std::string won = "1\r4\r2\r5\r3\r";
  const std::string member = "Alice\r1234\r";
  std::vector<Scene> scenes{
      {"Home", {}},
      {"Entrance", {}, false, Visit::AsMember},
      {"Lobby", {member}, false, Visit::AsMember},
      {"Challenging", {member, down(4) + "\r"}, false, Visit::AsMember},
      {"Standings", {member, down(3) + "\r"}, false, Visit::AsMember},
      {"MembersHome", {member, down(2) + "\r"}, false, Visit::AsMember},
      {"ClubMatch", {member, down() + "\r"}, false, Visit::AsMember},
      {"Desk", {}, false, Visit::AsOrganiser},
      {"DeskAtAPlayer", {down()}, false, Visit::AsOrganiser},
      {"DeskAtARemovedName", {up()}, false, Visit::AsOrganiser},
      {"Removing", {"k"}, true, Visit::AsOrganiser},
      {"Tournament", {"b"}, false, Visit::AsOrganiser},
      {"MidText", {"\rAl"}},
      {"Rooms", {rooms}},
      {"Takeover", {rooms, down(3) + "\r", "\r"}},
      {"Daily", {daily}},
      {"EarlierDaySolved", {daily, "<", "t", "t", "\r"}},
      {"Practice", {practice, "w"}},
      {"Solution", {practice, "v"}},
      {"PastGames", {past}},
      {"MatchInPlay", {past, down()}},
      {"Deleting", {past, "d"}, true},
      {"NoPastGames", {past, "dy", up(), "dy"}},
      {"Totals", {past, "t"}},
      {"Study", {past, "\r"}},
      {"Variation", {past, "\r", "z", "\t"}},
      {"Match", {local, "5\r1\ru"}},
      {"AgainstComputer", {down() + "\r\r", "5\r"}},
      {"Ultimate", {"\r" + down(2) + right() + "\r"}},
      {"FiveInARow", {"\r" + down(2) + left(2) + "\r", "h8\r"}},
      {"Renju",
       {"\r" + down(2) + left(2) + down(3) + "\r" + right() + right() + "\r",
        "f8\ra1\rg8\rc1\rh6\re1\rh7\rg1\r"}},
      {"SideLine", {"\r" + down(2) + left(2) + "\r", "h8\r", "xy", "v", "\x1b[H", "a1\r"}},
      {"Resigning", {local, "x"}, true},
      {"RoundOver", {local, won}},
      {"MatchOver", {"\r" + down(3) + "1\r", won}},
      {"Review", {local, won, "v"}},
      {"Hosting", {rooms, "\r", "\r\r\r"}},
      {"Inviting", {rooms, down() + "\r", "\r"}},
      {"Joined", {"j"}},
      {"Talking", {rooms, "\r", "\r\r\r", "\thi"}},
      {"People", {rooms, "\r", "\r\r\r", "@"}},
      {"LeavingARoom", {rooms, "\r", "\r\r\r", escape}, true},
      {"Proposing", {rooms, "\r", "\r\r\r", "xy", "g"}},
      {"Help", {"?"}, true},
  };
  // The rows of each form, with More shut and then open, and with a board of one's own.
  const std::vector<std::tuple<std::string, Steps, int>> forms{
      {"TwoPlayers", {"\r"}, 7},
      {"OwnBoard", {"\r" + down(2) + left() + down() + right()}, 2},
      {"Computer", {down() + "\r" + up(2) + "\r"}, 9},
      {"Host", {rooms, "\r"}, 9},
      {"Friend", {rooms, down() + "\r"}, 1},
      {"Guest", {rooms, down(2) + "\r"}, 4}};
  for (const auto& [name, steps, rows] : forms) {
    for (int row = 0; row < rows; ++row) {
      scenes.push_back({name + std::to_string(row), steps});
      scenes.back().steps.push_back(down(row));
    }
  }
  return scenes;
}

Explorer explorer_at(const Scene& scene, view::Size size) {
  Explorer explorer{{80, 24}, scene.visit};
  for (const std::string& step : scene.steps) {
    explorer.press(step);
  }
  explorer.window = size;
  explorer.screens.resize(size);
  if (!scene.is_question) {
    explorer.press(unbound_key);  // It takes away the messages that any key would.
  }
  explorer.effects.clear();
  return explorer;
}

/// By the names that the key bar and the help page give them.
std::map<std::string, std::string> make_keys() {
  std::map<std::string, std::string> keys{{"Enter", "\r"},       {"Space", " "},
                                          {"Esc", escape},       {"Up", up()},
                                          {"Down", down()},      {"Left", left()},
                                          {"Right", right()},    {"Tab", "\t"},
                                          {"BackTab", "\x1b[Z"}, {"Home", "\x1b[H"},
                                          {"End", "\x1b[F"},     {"PgUp", "\x1b[5~"},
                                          {"PgDn", "\x1b[6~"},   {"Backspace", "\x7f"},
                                          {"Del", "\x1b[3~"},    {"Paste", "\x1b[200~5\x1b[201~"}};
  for (char key = ' '; key <= '~'; ++key) {
    keys[{key}] = {key};
  }
  for (const char letter : std::string_view{"ABDEFGKNOPQRSTUVWXY"}) {
    keys[std::string{"Ctrl-"} + letter] = {static_cast<char>(letter - '@')};
  }
  return keys;
}

const std::map<std::string, std::string>& all_keys() {
  static const auto keys = make_keys();
  return keys;
}

/// "Up/Down" stands for two keys. A range of cells stands for the arrows that go with it.
std::vector<std::string> keys_named(const std::string& name) {
  if (!all_keys().contains(name) && name.find('/') == std::string::npos) {
    return {"Up", "Down", "Left", "Right"};
  }
  const std::size_t slash = name.size() > 1 ? name.find('/') : std::string::npos;
  return slash == std::string::npos ? Steps{name}
                                    : Steps{name.substr(0, slash), name.substr(slash + 1)};
}

/// What has come of a key.
struct Outcome {
  nav::Navigation navigation;
  bool has_left = false;
  std::string keys;  ///< In the bar.
  std::string look;
  std::string labels;  ///< Of all the controls, which tell the modes of a screen apart.

  bool operator==(const Outcome&) const = default;
};

Outcome outcome_of(const Explorer& explorer) {
  Outcome outcome{explorer.navigation, explorer.exit.has_value()};
  const view::Canvas frame = outcome.has_left ? view::Canvas{} : explorer.frame();
  for (const view::Canvas::Button& button : frame.buttons) {
    outcome.keys += button.key + " ";
  }
  for (const view::Control& control : outcome.has_left
                                          ? view::Screen{}.controls
                                          : explorer.screens.screen(explorer.navigation).controls) {
    outcome.labels += control.label;
  }
  outcome.look = text_of(frame);
  for (const view::Canvas::Run& run : frame.runs) {
    outcome.look += run.span.style.reverse ? run.span.text : "";
  }
  return outcome;
}

Outcome after_key(Explorer explorer, const std::string& bytes) {
  explorer.press(bytes);
  return outcome_of(explorer);
}

/// Says yes to any question on the way.
testing::AssertionResult escapes_home(Explorer explorer) {
  for (int presses = 0; presses < 8 && !explorer.exit; ++presses) {
    if (explorer.navigation.stack.size() == 1 && has_menus(explorer.navigation)) {
      return testing::AssertionSuccess();
    }
    explorer.press(escape);
    if (explorer.is_at<nav::Playing>() && explorer.screen().find("(y/N)") != std::string::npos) {
      explorer.press("y");
    }
  }
  return testing::AssertionFailure() << (explorer.exit ? "it left the game" : explorer.screen());
}

class EveryScreen : public testing::TestWithParam<Scene> {};

INSTANTIATE_TEST_SUITE_P(, EveryScreen, testing::ValuesIn(all_scenes()),
                         [](const auto& it) { return it.param.name; });

TEST(EveryPlace, HasAScene) {
  std::set<std::size_t> places;
  for (const Scene& scene : all_scenes()) {
    places.insert(explorer_at(scene, sizes.back()).navigation.stack.back().place.index());
  }
  EXPECT_EQ(places.size(), std::variant_size_v<nav::PlaceKinds>);
}

TEST(EveryKeyBar, GivesALetterOrASignOneMeaning) {
  std::map<std::string, std::set<std::string>> meanings;
  for (const Scene& scene : all_scenes()) {
    const Explorer explorer = explorer_at(scene, sizes.back());
    for (const view::Control& control : explorer.screens.screen(explorer.navigation).controls) {
      const bool is_answer = control.key == "y" || control.key == "n";
      if (control.key.size() == 1 && !control.label.empty() && !is_answer) {
        meanings[control.key].emplace(text::split_word(control.label).word);
      }
    }
  }
  ASSERT_GT(meanings.size(), 8);
  EXPECT_THAT(meanings, testing::Each(testing::Pair(testing::_, testing::SizeIs(1))));
}

TEST_P(EveryScreen, EscapeLeadsHomeAtAnySize) {
  for (const view::Size size :
       {view::Size{1, 1}, sizes[0], sizes[1], sizes[2], view::Size{200, 60}}) {
    Explorer explorer = explorer_at(GetParam(), size);
    std::ignore = explorer.frame();
    explorer.press(size == view::Size{1, 1} ? "?" : "");
    explorer.screens.resize(explorer.window = size.holds(sizes[0]) ? size : sizes[0]);
    EXPECT_TRUE(escapes_home(explorer)) << size.width;
  }
}

TEST_P(EveryScreen, AQuestionMarkGivesHelpAndAnyKeyLeavesItUnchanged) {
  Explorer explorer = explorer_at(GetParam(), {100, 50});
  const Outcome before = outcome_of(explorer);
  explorer.press("?");
  if (GetParam().name == "Help") {
    EXPECT_THAT(explorer.screen(), testing::Not(HasSubstr("Ctrl-L")));
    return;
  }
  if (GetParam().name == "Talking") {
    EXPECT_THAT(explorer.screen(), HasSubstr("Say: hi?"));
    return;
  }
  EXPECT_THAT(explorer.screen(), HasSubstr("Ctrl-L"));
  EXPECT_EQ(explorer.screen().find("man ttt") == std::string::npos,
            GetParam().visit == Visit::AsMember);
  EXPECT_THAT(before.keys, HasSubstr("?"));
  EXPECT_TRUE(after_key(explorer, "5") == before);
}

TEST_P(EveryScreen, TheKeyBarIsShortAndAlwaysOffersHelp) {
  for (const view::Size size : {sizes[0], sizes[1], sizes[2], view::Size{200, 60}}) {
    const Explorer explorer = explorer_at(GetParam(), size);
    EXPECT_LE(std::ranges::count_if(explorer.screens.screen(explorer.navigation).controls,
                                    [](const view::Control& it) { return !it.label.empty(); }),
              7);
    EXPECT_THAT(explorer.screen(),
                testing::AnyOf(HasSubstr(GetParam().name == "Help" ? " back" : "? help"),
                               HasSubstr("too small"), HasSubstr("Say: ")));
  }
}

TEST_P(EveryScreen, EachKeyThatIsListedWorks) {
  const Explorer explorer = explorer_at(GetParam(), sizes.back());
  const Outcome before = outcome_of(explorer);
  for (const view::Control& control : explorer.screens.screen(explorer.navigation).controls) {
    const auto works = [&](const std::string& key) {
      return after_key(explorer, all_keys().at(key)) != before;
    };
    EXPECT_TRUE(control.label.empty() || std::ranges::any_of(keys_named(control.key), works))
        << control.key << " in\n"
        << explorer.screen();
  }
}

TEST_P(EveryScreen, TheMouseCanPressEachKeyThatIsListed) {
  const Explorer explorer = explorer_at(GetParam(), sizes.back());
  for (const view::Control& control : explorer.screens.screen(explorer.navigation).controls) {
    for (const std::string& key : keys_named(control.key)) {
      EXPECT_TRUE(key == "Paste" || view::key_named(key)) << key;
    }
  }
}

TEST(SmallWindow, NamesRenjuAndWhyItRefusesAMove) {
  const std::vector<Scene> scenes = all_scenes();
  Explorer explorer = explorer_at(*std::ranges::find(scenes, "Renju", &Scene::name), sizes[1]);
  explorer.press("h8\r");
  EXPECT_THAT(explorer.screen(), testing::AllOf(HasSubstr("renju"), HasSubstr("two open threes")));
}

TEST_P(EveryScreen, EachKeyThatWorksIsListedOrDoesWhatAListedOneDoes) {
  for (const view::Size size : sizes_in_full) {
    const Explorer explorer = explorer_at(GetParam(), size);
    // At a board a key may type a cell or get a refusal, and in a form it may give an answer.
    const bool has_cursor = explorer.is_at<nav::Playing>() || explorer.is_at<nav::Puzzles>() ||
                            explorer.is_at<nav::Studying>();
    const auto result = [&](const std::string& bytes) {
      Outcome outcome = after_key(explorer, bytes);
      if (has_cursor) {
        outcome.look = outcome.keys = "";
      }
      return outcome;
    };
    std::vector<Outcome> listed{result(unbound_key), result(has_cursor ? "5" : unbound_key)};
    for (const view::Control& control : explorer.screens.screen(explorer.navigation).controls) {
      for (const std::string& key : keys_named(control.key)) {
        listed.push_back(result(all_keys().at(key)));
      }
    }
    for (const auto& [name, bytes] : all_keys()) {
      const Outcome outcome = result(bytes);
      const bool answers =
          (form_at(explorer.navigation) != nullptr || explorer.is_at<nav::Entrance>()) &&
          !outcome.has_left &&
          outcome.navigation.stack.size() == explorer.navigation.stack.size() &&
          (name.size() == 1 || name == "Space" || name == "Paste" || name == "Backspace");
      EXPECT_TRUE(answers || GetParam().is_question || std::ranges::count(listed, outcome) > 0)
          << name << " in\n"
          << explorer.screen();
    }
  }
}

/// What a click on each of these words must bring about.
void expect_deed(const std::string& label, const Explorer& before, const Explorer& now) {
  const Form* form = form_at(now.navigation);
  const std::map<std::string, bool> deeds{
      {"[ Start ]",
       now.asked || now.is_at<nav::Standings>() || !now.navigation.stack.back().problem.empty()},
      {"More", form != nullptr && form->shows_more},
      {"Continue", now.is_at<nav::Playing>() && now.asked && now.request().resume},
      {"Join Bob", now.is_at<nav::Playing>() && now.asked && now.request().venue == Venue::Join},
      {"Two players", now.is_at<Form>() && now.at<Form>().kind == FormKind::TwoPlayers},
      {"Play the computer", now.is_at<Form>() && now.at<Form>().kind == FormKind::Computer},
      {"Play a friend", now.is_at<nav::Rooms>()},
      {"Computer, puzzles, past games", now.is_at<nav::Home>()},
      {"Standings", now.is_at<nav::Standings>()},
      {"Puzzle of the day", now.is_at<nav::Puzzles>() && now.at<nav::Puzzles>().run.day},
      {"Practice", now.is_at<nav::Puzzles>() && !now.at<nav::Puzzles>().run.day},
      {"Past games", now.is_at<nav::PastGames>()}};
  const auto deed = deeds.find(label);
  EXPECT_TRUE(deed == deeds.end() || deed->second) << label << " in\n" << before.screen();
}

/// The label of a button or of a menu's row. A title is bold, and stands alone on its row.
std::string label_at(const view::Canvas& frame, view::Point point) {
  for (const view::Canvas::Run& run : frame.runs) {
    const std::string& text = run.span.text;
    const bool is_label = text.starts_with(' ') || text.starts_with('>') || text.starts_with('[');
    if (is_label && view::Rect{run.at.y, run.at.x, view::width_of(text), 1}.contains(point)) {
      return std::string{text::trim(text.substr(text.starts_with('>') ? 1 : 0))};
    }
  }
  return "";
}

/// At either end of a button or a piece of text, inside it or just outside, where mistakes are.
bool is_worth_a_click(const view::Canvas& frame, view::Point point) {
  const auto is_at_an_end = [&](int y, int left, int width) {
    const int x = point.x - left;
    return point.y == y && (x == -1 || x == 0 || x == width - 1 || x == width);
  };
  return std::ranges::any_of(frame.buttons,
                             [&](const view::Canvas::Button& it) {
                               return is_at_an_end(it.area.top, it.area.left, it.area.width);
                             }) ||
         std::ranges::any_of(frame.runs, [&](const view::Canvas::Run& it) {
           return it.at.y == point.y && it.span.text.size() > 3 &&
                  is_at_an_end(it.at.y, it.at.x, view::width_of(it.span.text));
         });
}

TEST_P(EveryScreen, AClickAnywhereDoesWhatItsLabelSays) {
  for (const view::Size size : sizes_in_full) {
    const Explorer before = explorer_at(GetParam(), size);
    const view::Canvas frame = before.frame();
    for (int place = 0; place < size.width * size.height; ++place) {
      const view::Point point{place / size.width, place % size.width};
      const auto button = frame.button_at(point);
      if (!is_worth_a_click(frame, point) && place % 13 != 0) {
        continue;
      }
      Explorer now = before;
      now.asked.reset();
      now.click_at(point);
      if (button && all_keys().contains(button->key) && GetParam().name != "Help") {
        ASSERT_TRUE(outcome_of(now) == after_key(before, all_keys().at(button->key)))
            << button->key << " in\n"
            << before.screen();
      } else if (const std::string label = label_at(frame, point);
                 !label.empty() && GetParam().name != "Help") {
        expect_deed(label, before, now);
      }
    }
  }
}

TEST(RandomWalk, NothingThrowsAndEscapeLeadsHome) {
  std::vector<std::string> keys;
  for (const auto& [name, bytes] : all_keys()) {
    const std::size_t weight = name.size() > 1 && !name.starts_with("Ctrl") ? 6 : 1;
    keys.insert(keys.end(), name == "Enter" || name == "Down" ? 30 : weight, bytes);
  }
  const std::vector<Scene> scenes = all_scenes();
  std::mt19937 random{16};  // NOLINT(cert-msc*): the same walk each time.
  const auto below = [&](int count) {
    return static_cast<int>(random() % static_cast<unsigned>(count));
  };
  for (std::size_t walk = 0; walk < 2 * scenes.size(); ++walk) {
    Explorer explorer = explorer_at(scenes[walk % scenes.size()], sizes.at(walk % sizes.size()));
    for (int step = 0; step < 100; ++step) {
      const Explorer before = explorer;
      explorer.failure = below(10) == 0 ? std::optional{"it failed"} : std::nullopt;
      if (below(5) == 0) {
        explorer.click_at({below(explorer.window.height), below(explorer.window.width)});
      } else if (below(30) == 0) {
        explorer.screens.resize(explorer.window = {1 + below(120), 1 + below(40)});
      } else {
        explorer.press(keys.at(random() % keys.size()));
      }
      explorer = explorer.exit ? before : explorer;
      std::ignore = explorer.frame();
    }
    explorer.screens.resize(explorer.window = sizes.back());
    ASSERT_TRUE(escapes_home(explorer)) << "walk " << walk;
  }
}

}  // namespace
}  // namespace ttt::test
