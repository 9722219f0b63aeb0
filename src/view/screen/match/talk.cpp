// The players' messages in a room: the line that one is typed on, and the latest of them.

#include "screen/match/match.hpp"
#include "ttt/controller/match/prompt.hpp"
#include "ttt/text/utf8.hpp"

namespace ttt::view {

Pressed press_in_talk(MatchUi& ui, const State& state, const Key& key) {
  std::u32string& draft = ui.draft.value();
  const Say message = say_text(text::encode(draft));
  ui.message = {};
  if (key.kind == Kind::Character) {
    draft += key.character;
  } else if (key.kind == Kind::Paste) {
    draft += text::decode(say_text(key.pasted).text);
  } else if (key.kind == Kind::Backspace && !draft.empty()) {
    draft.pop_back();
  } else if (key == Key{Kind::Control, U'U'}) {
    draft.clear();
  } else if (key.kind == Kind::Enter && !message.text.empty()) {
    if (is_available(state, message)) {  // A message that is refused stays, to be sent later.
      ui.draft.reset();
    }
    return Entered{message};
  } else if (key.kind == Kind::Enter || key.kind == Kind::Escape || key.kind == Kind::Tab) {
    ui.draft.reset();
  }
  // There is room to type past the limit, so that too long a message is refused rather than cut.
  if (ui.draft && ui.draft->size() > max_talk_length) {
    ui.draft->resize(std::min(ui.draft->size(), 2 * max_talk_length));
    ui.message = {refusal_line(state.match, {Refusal::TalkTooLong, message}, ui.scheme), bold};
  }
  return std::nullopt;
}

std::string talk_text(const State& state, const Said& said) {
  return text::format("{}: {}", name_of(with_fitted_names(state.match, 10), said.by), said.text);
}

int paint_talk(Canvas& canvas, const State& state, const Rect& area) {
  std::vector<Span> rows;
  std::vector<Said> latest = state.room ? state.room->talk.latest : std::vector<Said>{};
  std::ranges::reverse(latest);
  for (const Said& said : latest) {
    const std::string text = talk_text(state, said);
    const Size room{area.width, area.height - static_cast<int>(rows.size())};
    if (!rows.empty() && std::ssize(wrap(text, area.width)) > room.height) {
      break;  // Only the newest is worth showing in part.
    }
    for (auto at = rows.begin(); std::string & line : fitted_lines(canvas, text, room)) {
      at = std::next(rows.insert(at, {std::move(line), {tint_of(said.by)}}));
    }
  }
  for (int y = area.bottom() + 1 - static_cast<int>(rows.size()); const Span& row : rows) {
    canvas.put({y++, area.left}, row.text, row.style);
  }
  return static_cast<int>(rows.size());
}

}  // namespace ttt::view
