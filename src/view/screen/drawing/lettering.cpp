// Letters and digits that are three rows high, or five, for a winner's name and a large cell's
// label.

#include "screen/drawing/drawing.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {
namespace {

constexpr int dots_high = 5;
/// The letters are drawn as capitals. "SHP" stand for three small ones, which "ssh -p" needs.
constexpr std::string_view font_characters = "abcdefghijklmnopqrstuvwxyz0123456789 ,.-'@SHP";

// clang-format off
constexpr std::array<std::string_view, dots_high> font{
    ".#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...# #..# .##. ##. .##. ##. .## ### #..# "
    "#.# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ### . . . .. # .###. ... #.. ... ",
    "#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.## ##.# #..# #.# #..# #.# #.. .#. #..# "
    "#.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# . . . .. # #...# .## #.. ##. ",
    "### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.## #..# ##. #..# ##. .#. .#. #..# "
    "#.# #.#.# .#. .#. .#. #.# .#. ### .## ### ### ### ..# ### ### . . . ## . #.### ##. ##. #.# ",
    "#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...# #..# #..# #.. #.#. #.# ..# .#. #..# "
    "#.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . # . .. . #.##. ..# #.# ##. ",
    "#.# ##. .## ##. ### #.. .##. #.# ### .#. #..# ### #...# #..# .##. #.. .#.# #.# ##. .#. .##. "
    ".#. #...# #.# .#. ### ### ### ### ### ..# ### ### ..# ### ### . # # .. . .#... ##. #.# #.. "};
// clang-format on

/// The letters from U+00C0 on, in capitals and again in lower case, without their accents.
constexpr std::string_view unaccented = "aaaaaa?ceeeeiiii?nooooo?ouuuuy??";

/// One row of dots, with an empty one between the characters. Empty if the font lacks any.
std::string dots_of(const std::string& text, std::string_view row) {
  std::string dots;
  std::string folded = text::fold(text);
  if (const std::string_view command = "ssh -p"; folded.starts_with(command)) {
    folded.replace(0, command.size(), "SSH -P");
  }
  for (char32_t character : text::decode(folded)) {
    if (character >= U'À' && character <= U'ÿ') {
      character = static_cast<char32_t>(unaccented.at(character % unaccented.size()));
    }
    const std::size_t index = character < U'\x7f'
                                  ? font_characters.find(static_cast<char>(character))
                                  : std::string_view::npos;
    if (index == std::string_view::npos) {
      return "";
    }
    text::Split glyphs = text::split_word(row);
    for (std::size_t skipped = 0; skipped < index; ++skipped) {
      glyphs = text::split_word(glyphs.rest);
    }
    dots.append(dots.empty() ? "" : ".").append(glyphs.word);
  }
  return dots;
}

}  // namespace

std::vector<std::string> large_text(const Canvas& canvas, const std::string& text, bool is_huge) {
  const std::array<std::string, 4> inks{" ", "▀", "▄", canvas.glyph("█", "#")};
  if (!is_huge && !(canvas.unicode && canvas.half_blocks)) {
    return {};
  }
  std::vector<std::string> rows;
  // A huge dot is two columns and a row. Otherwise two dots share a row, and the top one is empty.
  for (std::size_t dot_row = 0; dot_row < font.size(); dot_row += is_huge ? 1 : 2) {
    const std::string lower = dots_of(text, font.at(dot_row));
    const std::string upper = is_huge       ? lower
                              : dot_row > 0 ? dots_of(text, font.at(dot_row - 1))
                                            : std::string(lower.size(), '.');
    std::string& row = rows.emplace_back();
    for (std::size_t x = 0; x < lower.size(); ++x) {
      row += repeated(inks.at((upper[x] == '#' ? 1U : 0U) + (lower[x] == '#' ? 2U : 0U)),
                      is_huge ? 2 : 1);
    }
  }
  return rows.front().empty() ? std::vector<std::string>{} : rows;
}

void paint_picture(Canvas& canvas, Point centre, const std::vector<std::string>& rows,
                   Style style) {
  for (int y = centre.y - static_cast<int>(rows.size()) / 2; const std::string& row : rows) {
    canvas.put({y++, centre.x - width_of(row) / 2}, row, style);
  }
}

}  // namespace ttt::view
