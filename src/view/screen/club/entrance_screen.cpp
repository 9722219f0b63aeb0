// A club asks for a name and a PIN.

#include <algorithm>
#include <utility>
#include "screen/screen.hpp"
#include "ttt/text/utf8.hpp"
#include "ttt/view/wording/club.hpp"

namespace ttt::view {
namespace {

Pressed press_at_entrance(std::u32string& answer, bool is_name, const Key& key) {
  // There is room to type past the limits, so that too long an answer is refused rather than cut.
  constexpr std::size_t longest = 2 * Name::max_characters;
  if (key.kind == Kind::Enter || (key.kind == Kind::Escape && !is_name)) {
    const std::string text = text::encode(std::exchange(answer, {}));
    return AskClub{is_name ? AskClub::For::Name : AskClub::For::Pin,
                   key.kind == Kind::Enter ? text : ""};
  }
  if (key.kind == Kind::Character) {
    answer += key.character;
  } else if (key.kind == Kind::Paste) {
    answer += text::decode(text::printable(key.pasted.substr(0, key.pasted.find_first_of("\r\n"))));
  } else if (key.kind == Kind::Backspace && !answer.empty()) {
    answer.pop_back();
  } else if (key == Key{Kind::Control, U'U'}) {
    answer.clear();
  }
  answer.resize(std::min(answer.size(), longest));
  return std::nullopt;
}

}  // namespace

Screen screen_of(const nav::Entrance& entrance, const Context& context) {
  const bool is_name = entrance.step == nav::Entrance::Step::Name;
  const std::string& news = context.navigation.club.value().news;
  const auto paint = [&entrance, &news, &answer = context.answer, is_name](Canvas& canvas,
                                                                           const Controls& keys) {
    paint_masthead(canvas, game_title().front().text);
    const int gap = canvas.size.height >= 16 ? 1 : 0;
    const int width = std::min(canvas.size.width, 36);
    int y = title_row(canvas.size) + 1 + gap;
    const Point start =
        canvas.put({y, (canvas.size.width - width) / 2}, entrance_prompt(entrance) + " ");
    const std::string shown = is_name ? text::encode(answer) : std::string(answer.size(), '*');
    canvas.caret = canvas.put(start, tail(shown, canvas.size.width - start.x - 1), bold);
    y += 1 + gap;
    y +=
        paint_paragraph(canvas, y, canvas.size.height - 1 - y, std::string{text::trim(news)}, bold);
    paint_paragraph(canvas, y, canvas.size.height - 1 - y, entrance_note(entrance));
    paint_key_bar(canvas, keys, 1);
  };
  Controls controls{{"Enter", "next", 0, "Go on."}, {.key = "Ctrl-U", .help = "Empty the row."}};
  if (!is_name) {
    controls.push_back({"Esc", "back", 1, "Give another name."});
  }
  return {
      .help = {"Your name and your PIN",
               "At your first visit you choose a PIN, and from then on nobody else can play under "
               "your name. If you forget it, the organiser can give you a new one."},
      .controls = controls,
      .paint = paint,
      .press = [&answer = context.answer, is_name](
                   const Key& key, Size) { return press_at_entrance(answer, is_name, key); },
      .takes_text = true,
      .takes_question_mark = !is_name || !context.answer.empty()};
}

}  // namespace ttt::view
