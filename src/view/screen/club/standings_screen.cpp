// The standings. An organiser's screen has the line to join with above them, and is meant for a
// projector.

#include <algorithm>

#include "screen/screen.hpp"
#include "ttt/view/wording/club.hpp"

namespace ttt::view {
namespace {

struct StandingsScene {
  const ClubView* club = nullptr;
  std::vector<Standing> rows;
  std::size_t selected = 0;
  std::string message;
};

/// The line in large letters, broken before the code and before the address where it must be.
/// Empty if it does not fit the room.
std::vector<std::string> large_line(const Canvas& canvas, const std::string& line, bool is_huge,
                                    int height) {
  const std::size_t code = line.rfind(' ') + 1;
  const std::size_t address = line.find('@');
  std::vector<std::string> parts{line.substr(0, code)};
  for (const std::string& part : {line.substr(code, address - code), line.substr(address)}) {
    const auto joined = large_text(canvas, parts.back() + part, is_huge);
    if (!joined.empty() && width_of(joined.front()) <= canvas.size.width) {
      parts.back() += part;
    } else {
      parts.push_back(part);
    }
  }
  std::vector<std::string> rows;
  for (const std::string& part : parts) {
    const auto picture = large_text(canvas, part, is_huge);
    if (picture.empty() || width_of(picture.front()) > canvas.size.width) {
      return {};
    }
    rows.insert(rows.end(), picture.begin(), picture.end());
    rows.resize(rows.size() + (is_huge ? 1 : 0));
  }
  return std::ssize(rows) <= height ? rows : std::vector<std::string>{};
}

/// Once a tournament has begun, its standings need the room more. Returns the next free row.
int paint_join_line(Canvas& canvas, const Agenda& agenda) {
  const std::string& line = agenda.join_line;
  if (line.empty()) {
    return 0;
  }
  const int height = canvas.size.height / (agenda.has_running_tournament() ? 4 : 2);
  std::vector<std::string> rows = large_line(canvas, line, true, height);
  rows = rows.empty() ? large_line(canvas, line, false, height) : rows;
  const int y = static_cast<int>(rows.size());
  paint_picture(canvas, {y / 2, canvas.size.width / 2}, rows, {});
  const std::string labelled = "Join with: " + line;
  return y + paint_paragraph(canvas, y, 3,
                             width_of(labelled) <= canvas.size.width ? labelled : line, bold);
}

std::string company_clause(const ClubView& club) {
  int here = 0;
  int playing = 0;
  for (const auto& [key, member] : club.members) {
    here += member.is_here() ? 1 : 0;
    playing += member.activity == Activity::Playing ? 1 : 0;
  }
  return text::format("{} here, {} playing", here, playing);
}

/// What there is to say beside a name. Being in the lobby needs no word.
std::string status_of(const Member& member) {
  if (member.activity == Activity::Playing) {
    return "v " + member.opponent;
  }
  return member.activity == Activity::InLobby ? "" : activity_clause(member);
}

/// The members in as many columns as they need and as fit, a page at a time.
void paint_members(Canvas& canvas, const StandingsScene& scene, const Rect& area) {
  int name_width = 0;
  int status_width = 0;
  for (const Standing& row : scene.rows) {
    name_width = std::max(name_width, width_of(row.member->name.text()));
    status_width = std::max(status_width, width_of(status_of(*row.member)));
  }
  name_width = std::clamp(name_width, 4, area.width >= 60 ? 14 : 10);
  status_width = std::min(status_width, name_width + 2);
  const int figures = scene.rows.front().rank > 0 ? 4 : 0;
  const int width = std::min(area.width, 2 * figures + name_width + status_width + 4);
  const int count = static_cast<int>(scene.rows.size());
  const int columns = std::min(area.width / width, (count + area.height - 1) / area.height);
  const int page = columns * area.height;
  const int first = static_cast<int>(scene.selected) / page * page;
  for (int at = first; at < std::min(count, first + page); ++at) {
    const auto index = static_cast<std::size_t>(at);
    const Standing& row = scene.rows[index];
    const Member& member = *row.member;
    const Point start{area.top + (at - first) % area.height,
                      (area.width - columns * width) / 2 + (at - first) / area.height * width};
    const Style style{member.is_here() || row.rank > 0 ? Tint::Plain : Tint::Faint, row.rank == 1,
                      index == scene.selected};
    canvas.put(start, row.rank > 0 ? text::format("{:>3}.", row.rank) : "");
    canvas.put({start.y, start.x + figures + 1}, shorten(member.name.text(), name_width), style);
    const int after = start.x + figures + 1 + name_width;
    canvas.put({start.y, after}, row.rank > 0 ? text::format("{:>4}", member.tally.points()) : "",
               bold);
    canvas.put({start.y, after + figures + 2}, shorten(status_of(member), status_width), faint);
    canvas.buttons.push_back({{start.y, start.x, width, 1}, "", index});
  }
  canvas.put({area.bottom(), area.right()}, first + page < count ? canvas.glyph("↓", "v") : "");
}

void paint_standings(Canvas& canvas, const StandingsScene& scene, const Controls& keys) {
  if (!canvas.size.holds(smallest_window)) {
    paint_too_small(canvas, smallest_window);
    return;
  }
  const ClubView& club = *scene.club;
  const int gap = canvas.size.height >= 20 ? 1 : 0;
  int y = paint_join_line(canvas, club.agenda) + gap;
  const bool has_standings =
      club.agenda.tournament || (!scene.rows.empty() && scene.rows.front().rank > 0);
  y += paint_paragraph(
      canvas, y, 2,
      (has_standings ? standings_title(club) + ". " : "") + company_clause(club) + ".");
  const auto message_rows =
      std::clamp(static_cast<int>(wrap(scene.message, canvas.size.width).size()), 1, 3);
  const int end = canvas.size.height - 1 - message_rows;
  y += end - y > 10 ? 1 : 0;
  if (!scene.rows.empty() && y < end) {
    paint_members(canvas, scene, {y, 0, canvas.size.width, end - y});
  }
  paint_paragraph(canvas, end, message_rows, scene.message, bold);
  paint_key_bar(canvas, keys, 1);
}

Pressed press_in_standings(const StandingsScene& scene, const Key& key, Size window) {
  Canvas canvas{window};
  paint_standings(canvas, scene, {});
  if (canvas.buttons.empty()) {
    return std::nullopt;
  }
  if (const auto row = row_after(key, scene.selected, scene.rows.size(), canvas.buttons.size())) {
    return Select{*row};
  }
  // A first click only chooses, since the other keys act on the chosen member too.
  const auto hit = key.kind == Kind::Click ? canvas.button_at(key.point) : std::nullopt;
  return hit ? Select{hit->row, hit->row == scene.selected}
             : Select{scene.selected, key.kind == Kind::Enter};
}

std::string question_text(Intent question, const std::string& name) {
  if (question == Intent::Remove) {
    return text::format("Remove {} from the club? (y/N)", name);
  }
  if (question == Intent::ResetPin) {
    return text::format("Give {} a new PIN, and show it on this screen? (y/N)", name);
  }
  return question == Intent::Quit ? "Stop the server, and disconnect everyone? (y/N)"
                                  : "End the tournament now? (y/N)";
}

Controls organisers_controls(const ClubView& club, const Member* member) {
  Controls controls{
      club.agenda.has_running_tournament()
          ? Control{"b", "", 0, "End the tournament early.", Intent::Tournament}
          : Control{"b", "begin tournament", 0, "Begin a tournament.", Intent::Tournament}};
  if (member != nullptr) {
    controls.push_back(
        member->activity == Activity::Removed
            ? Control{"a", "allow", 2, "Let the chosen member in again.", Intent::Remove}
            : Control{"k", "remove", 2, "Disconnect the chosen member, and bar the name.",
                      Intent::Remove});
    controls.push_back({"p", "new PIN", 3, "Give the chosen member a new PIN.", Intent::ResetPin});
  }
  return controls;
}

}  // namespace

Screen screen_of(const nav::Standings& standings, const Context& context) {
  const ClubView& club = context.navigation.club.value();
  const Member* member = selected_member(club, standings);
  StandingsScene scene{&club, standings_of(club, club.is_organiser)};
  scene.selected = static_cast<std::size_t>(
      std::ranges::find(scene.rows, member, &Standing::member) - scene.rows.begin());
  scene.message = context.problem + std::string{club.is_organiser ? text::trim(club.news) : ""};
  if (standings.question || (scene.rows.empty() && !club.is_organiser)) {
    scene.message = standings.question ? question_text(*standings.question, standings.selected)
                                       : "Nobody has a result yet.";
  }
  Screen screen{.help = {"The standings",
                         "A win is 2 points, and a draw 1. Beside the points stands whom the "
                         "member is playing.\n\n" +
                             club.server_notes.value_or("")},
                .controls = club.is_organiser ? organisers_controls(club, member) : Controls{},
                .paint = [scene](Canvas& canvas,
                                 const Controls& keys) { paint_standings(canvas, scene, keys); },
                .press = [scene](const Key& key,
                                 Size window) { return press_in_standings(scene, key, window); }};
  if (member != nullptr && member->activity == Activity::Playing) {
    screen.controls.insert(screen.controls.begin(),
                           {"Enter", "watch", 1, "Watch the chosen member's match."});
  }
  if (scene.rows.size() > 1) {
    screen.controls.insert(screen.controls.begin(),
                           {{"Up/Down", "choose", 5, "Choose a member. A click does too."},
                            {.key = "PgUp/PgDn", .help = "Go a page at a time."},
                            {.key = "Home/End", .help = "Go to the first member, or the last."}});
  }
  if (standings.question) {
    screen.controls = {{"y", "yes", 0, "Yes, do it.", Intent::Yes},
                       {"n", "no", 0, "No, as is any other key."},
                       {"?", "help"}};
    screen.press = [](const Key&, Size) { return Intent::No; };
    screen.has_own_exits = true;
  }
  return screen;
}

}  // namespace ttt::view
