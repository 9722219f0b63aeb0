#include "view/screen/home/home_screen.hpp"

#include <algorithm>
#include <array>

#include "ttt/text/strings.hpp"
#include "view/games/games.hpp"
#include "view/screen/drawing/menu.hpp"
#include "view/screen/drawing/short_names.hpp"
#include "view/screen/form/form_screen.hpp"
#include "view/screen/history/history_screen.hpp"
#include "view/screen/home/age.hpp"
#include "view/screen/puzzle/puzzle_screen.hpp"
#include "view/screen/rooms/rooms_screen.hpp"
#include "view/wording/puzzle.hpp"

namespace ttt::view {
namespace {

struct HomeRow {
  const char* label = "";
  const char* detail = "";
  Screen (*open)(const Context&) = nullptr;
  bool is_kept = true;  ///< As it was left, when it is opened again.
};

Screen daily_puzzles(const Context& context) {
  return puzzle_screen(daily_course(), context.plan.scheme);
}

constexpr std::array<HomeRow, 5> home_rows{{
    {"Two players", "Take turns at this keyboard", two_players_form},
    {"Play the computer", "From gentle to unbeatable", computer_form},
    {"Play another login", "Each at a screen of their own", rooms_screen},
    {"Puzzles", "A new one every day, and more", daily_puzzles, false},
    {"Past games", "Replay them, and see the totals", history_screen, false},
}};

Open open_row(const HomeRow& row, const Context& context) {
  return {row.is_kept ? row.label : "", row.open(context)};
}

std::string saved_detail(const SavedMatch& saved) {
  const Names names = names_to_wrap(saved.match, 10);
  const PerMark<int> wins = score(saved.match).wins;
  return names.x + " " + std::to_string(wins.x) + "-" + std::to_string(wins.o) + " " + names.o +
         ", " + unbroken(game_name(saved.match.terms.rules)) + ", " +
         (saved.room ? unbroken("room " + shorten(*saved.room, 10)) + ", " : "") +
         unbroken(age_text(std::chrono::system_clock::now() - saved.played));
}

/// The player's own seat comes before a free one.
std::optional<RoomChoice> invitation_among(const std::vector<RoomChoice>& rooms,
                                           const Context& context) {
  auto room = std::ranges::find_if(rooms, [&](const auto& it) { return holds_seat(context, it); });
  room = room != rooms.end() ? room : std::ranges::find(rooms, true, &RoomChoice::seat_free);
  return room != rooms.end() ? std::optional{*room} : std::nullopt;
}

class HomeScreen {
 public:
  explicit HomeScreen(std::string message) : message_{std::move(message)} {}

  Outcome press(const Key& key, const Context& context) {
    if (is_quit(key)) {
      return Request{Destination::Shell};
    }
    // The screen never wakes by itself, so a key is the occasion to look again.
    if (rooms_seen_ && context.time - *rooms_seen_ > std::chrono::seconds{1}) {
      rooms_seen_.reset();
    }
    if (key.is(U'j') && invitation_) {
      return open(invitation_row, context);
    }
    Menu shown = menu();
    const bool opens = press_in_menu(shown, key, context.window);
    selected_ = rows().at(shown.selected);
    return opens ? open(selected_, context) : Outcome{};
  }

  void paint(Canvas& canvas, const Context& /*context*/) const { paint_menu(canvas, menu()); }

  void hear(const News& news, const Context& context) {
    if (const auto* saved = std::get_if<std::optional<SavedMatch>>(&news)) {
      saved_ = *saved;
      has_looked_ = true;
    } else if (const auto* rooms = std::get_if<std::vector<RoomChoice>>(&news)) {
      invitation_ = invitation_among(*rooms, context);
      rooms_seen_ = context.time;
    } else if (const auto* setback = std::get_if<Setback>(&news)) {
      message_ = text::as_sentence(setback->cause);
      has_looked_ = false;  // The match may be gone, or in play elsewhere.
      rooms_seen_.reset();
    }
    selected_ = std::ranges::count(rows(), selected_) > 0 ? selected_ : 0;
  }

  [[nodiscard]] std::optional<Lookup> wanted() const {
    if (!has_looked_) {
      return Lookup::SavedMatch;
    }
    return rooms_seen_ ? std::nullopt : std::optional{Lookup::Invitations};
  }

 private:
  // A row is known by its index in `home_rows`, or by one of these, so that none that arrives late
  // moves the selection.
  static constexpr int invitation_row = -2;
  static constexpr int saved_row = -1;

  [[nodiscard]] std::vector<int> rows() const {
    std::vector<int> all;
    for (int row = invitation_row; row < std::ssize(home_rows); ++row) {
      if ((row != invitation_row || invitation_) && (row != saved_row || saved_)) {
        all.push_back(row);
      }
    }
    return all;
  }

  Outcome open(int row, const Context& context) {
    message_.clear();
    if (row == invitation_row) {
      return Request{plan_to_enter(context, invitation_.value())};
    }
    if (row == saved_row) {
      Plan plan = context.plan;
      plan.resume = true;
      return Request{plan};
    }
    has_looked_ = has_looked_ &&
                  home_rows.at(static_cast<std::size_t>(row)).is_kept;  // It may delete the match.
    return open_row(home_rows.at(static_cast<std::size_t>(row)), context);
  }

  [[nodiscard]] Menu menu() const {
    Menu shown{.title = game_title().front().text,
               .message = message_,
               .keys = {{"Up/Down", "choose", 1}, {"Enter", "open"}, {"q", "quit"}}};
    if (invitation_) {
      const std::string verb = invitation_->seat_free ? "Join" : "Rejoin";
      shown.items.push_back({verb + " " + shorten(invitation_->host, 12),
                             "In the room " + shorten(invitation_->address, 24)});
      shown.keys.insert(shown.keys.begin(), {"j", text::fold(verb)});
    }
    if (saved_) {
      shown.items.push_back({"Continue", saved_detail(*saved_), true});
    }
    shown.late_items = shown.items.size();
    const std::vector<int> all = rows();
    shown.selected = static_cast<std::size_t>(std::ranges::find(all, selected_) - all.begin());
    for (const HomeRow& row : home_rows) {
      shown.items.push_back({row.label, row.detail});
    }
    return shown;
  }

  std::string message_;
  std::optional<SavedMatch> saved_;
  bool has_looked_ = false;
  std::optional<RoomChoice> invitation_;
  std::optional<Time> rooms_seen_;
  int selected_ = 0;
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
