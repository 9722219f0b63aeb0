// The top of the home screen: the games, with a picture and a line for the chosen one.

#include "screen/menus/game_shelf.hpp"

namespace ttt::view {
namespace {

constexpr Size thumbnail{11, 5};
constexpr int shelf_width = 56;

/// A board of one's own is a classic one.
std::size_t place_on_shelf(const Rules& rules) {
  const std::vector<NamedGame> games = games_on_shelf();
  return static_cast<std::size_t>(std::ranges::find(games, rules.freestyle(), &NamedGame::rules) -
                                  games.begin()) %
         games.size();
}

/// In one row, or else in two. Returns the row after them.
int paint_names(Canvas& canvas, int y, const Rules& chosen) {
  const std::vector<NamedGame> games = games_on_shelf();
  const std::size_t in_a_row = canvas.size.width >= shelf_width ? games.size() : 3;
  for (std::size_t first = 0; first < games.size(); first += in_a_row, ++y) {
    Phrase names;
    for (std::size_t index = first; index < std::min(first + in_a_row, games.size()); ++index) {
      const std::string& name = games[index].name;
      names.push_back(index == place_on_shelf(chosen) ? Span{"[" + name + "]", bold}
                                                      : Span{" " + name + " "});
    }
    int x = canvas.put_centred(y, names).x - width_of(names);
    for (std::size_t index = first; const Span& name : names) {
      const int width = width_of(name.text);
      canvas.buttons.push_back(
          {.area = {y, std::exchange(x, x + width), width, 1}, .option = index++});
    }
  }
  return y;
}

Span thumbnail_dot(const Canvas& canvas, char dot) {
  switch (dot) {
    case 'X':
    case 'O':
      return {{dot}, {tint_of(dot == 'X' ? Mark::X : Mark::O), true}};
    case '|':
      return {canvas.glyph("│", "|")};
    case '-':
      return {canvas.glyph("─", "-")};
    case '+':
      return {canvas.glyph("┼", "+")};
    case '.':
      return {canvas.glyph("·", ".")};
    default:
      return {{dot}, dot == 'x' ? faint : Style{}};
  }
}

void paint_chosen_game(Canvas& canvas, int top, const Rules& rules) {
  const int width = std::min(canvas.size.width - 2, shelf_width - 6);
  const int left = (canvas.size.width - width) / 2;
  for (int place = 0; const char dot : thumbnail_of(rules)) {
    canvas.put({top + place / thumbnail.width, left + place % thumbnail.width},
               {thumbnail_dot(canvas, dot)});
    ++place;
  }
  const int indent = thumbnail.width + (width > 40 ? 3 : 2);
  const std::vector<std::string> lines = wrap(description_of(rules), width - indent);
  for (int y = top + (thumbnail.height - static_cast<int>(lines.size())) / 2;
       const std::string& line : lines) {
    canvas.put({y++, left + indent}, line);
  }
}

}  // namespace

std::vector<NamedGame> games_on_shelf() {
  std::vector<NamedGame> games = named_games();
  std::erase_if(games, [](const NamedGame& it) { return it.word.empty(); });
  return games;
}

Rules game_beside(const Rules& rules, int step) {
  const std::vector<NamedGame> games = games_on_shelf();
  const std::size_t ahead = step > 0 ? 1 : games.size() - 1;
  return games.at((place_on_shelf(rules) + ahead) % games.size()).rules;
}

int paint_game_shelf(Canvas& canvas, const Rules& chosen) {
  const Size window = canvas.size;
  if (!window.holds({40, 20})) {
    const std::vector<NamedGame> games = games_on_shelf();
    Phrase line = game_title();
    line.push_back({"  < " + games.at(place_on_shelf(chosen)).name + " >"});
    const Point end = canvas.put_centred(0, line);
    const int width = width_of(line.back().text) - 2;
    canvas.buttons.push_back(
        {.area = {0, end.x - width, width, 1}, .option = place_on_shelf(game_beside(chosen, 1))});
    canvas.buttons.push_back(
        {.area = {0, end.x - width, 1, 1}, .option = place_on_shelf(game_beside(chosen, -1))});
    return 0;
  }
  const int gap = window.holds({shelf_width, 23}) || window.height >= 24 ? 1 : 0;
  int y = std::max(0, window.height - 22) / 2;
  if (window.height >= 44) {
    paint_masthead(canvas, game_title().front().text);
    y = title_row(window);
  } else {
    canvas.put_centred(y, game_title());
  }
  y = paint_names(canvas, y + 1 + gap, chosen) + gap;
  paint_chosen_game(canvas, y, chosen);
  return y + thumbnail.height - 1;
}

}  // namespace ttt::view
