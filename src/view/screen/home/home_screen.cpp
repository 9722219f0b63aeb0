#include "view/screen/home/home_screen.hpp"

#include <array>

#include "ttt/text/strings.hpp"
#include "view/game_names.hpp"
#include "view/screen/drawing/menu.hpp"
#include "view/screen/drawing/short_names.hpp"
#include "view/screen/form/form_screen.hpp"
#include "view/screen/home/age.hpp"
#include "view/screen/rooms/rooms_screen.hpp"

namespace ttt::view {
namespace {

struct HomeRow {
  const char* label;
  const char* detail;
  Screen (*open)(const Context&);
};

constexpr std::array<HomeRow, 3> home_rows{{
    {"Two players", "Take turns at this keyboard", two_players_form},
    {"Play the computer", "From gentle to unbeatable", computer_form},
    {"Play another login", "Each at a screen of their own", rooms_screen},
}};

Open open_row(const HomeRow& row, const Context& context) { return {row.label, row.open(context)}; }

std::string saved_detail(const SavedMatch& saved) {
  const Names names = names_to_wrap(saved.match, 10);
  const PerMark<int> wins = score(saved.match).wins;
  return names.x + " " + std::to_string(wins.x) + "-" + std::to_string(wins.o) + " " + names.o +
         ", " + unbroken(game_name(saved.match.terms.rules)) + ", " +
         (saved.room ? unbroken("room " + shorten(*saved.room, 10)) + ", " : "") +
         unbroken(age_text(std::chrono::system_clock::now() - saved.played));
}

class HomeScreen {
 public:
  explicit HomeScreen(std::string message) : message_{std::move(message)} {}

  Outcome press(const Key& key, const Context& context) {
    if (is_quit(key)) {
      return Request{Destination::Shell};
    }
    Menu shown = menu();
    const bool opens = press_in_menu(shown, key, context.window);
    selected_ = static_cast<int>(shown.selected) - static_cast<int>(*shown.late_items);
    if (!opens) {
      return {};
    }
    message_.clear();
    if (selected_ >= 0) {
      return open_row(home_rows.at(static_cast<std::size_t>(selected_)), context);
    }
    Plan plan = context.plan;
    plan.resume = true;
    return Request{plan};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const { paint_menu(canvas, menu()); }

  void hear(const News& news, const Context& /*context*/) {
    if (const auto* saved = std::get_if<std::optional<SavedMatch>>(&news)) {
      saved_ = *saved;
      has_looked_ = true;
      selected_ = saved_ ? selected_ : std::max(selected_, 0);
    } else if (const auto* setback = std::get_if<Setback>(&news)) {
      message_ = text::as_sentence(setback->cause);
      has_looked_ = false;  // The match may be gone, or in play elsewhere.
    }
  }

  [[nodiscard]] std::optional<Lookup> wanted() const {
    return has_looked_ ? std::nullopt : std::optional{Lookup::SavedMatch};
  }

 private:
  [[nodiscard]] Menu menu() const {
    Menu shown{.title = game_title().front().text,
               .message = message_,
               .keys = {{"Up/Down", "choose", 1}, {"Enter", "open"}, {"q", "quit"}}};
    if (saved_) {
      shown.items.push_back({"Continue", saved_detail(*saved_), true});
    }
    shown.late_items = shown.items.size();
    shown.selected = shown.items.size() + static_cast<std::size_t>(selected_);
    for (const HomeRow& row : home_rows) {
      shown.items.push_back({row.label, row.detail});
    }
    return shown;
  }

  std::string message_;
  std::optional<SavedMatch> saved_;
  bool has_looked_ = false;
  int selected_ = 0;  ///< Counted from the first of `home_rows`, so that no late row moves it.
};

bool needs_introduction(const Context& context) {
  return context.lobby.shared_account && !context.plan.own_name;
}

}  // namespace

Screen first_screen(const Context& context) {
  if (needs_introduction(context)) {
    return visitor_form(context);
  }
  return Screen{HomeScreen{context.lobby.problem}};
}

std::optional<Open> form_asked_for(const Context& context) {
  const Plan& plan = context.plan;
  const bool computer = plan.computer.x || plan.computer.o;
  if (needs_introduction(context) || !(computer || plan.names.x || plan.names.o)) {
    return std::nullopt;
  }
  return open_row(home_rows.at(computer ? 1 : 0), context);
}

}  // namespace ttt::view
