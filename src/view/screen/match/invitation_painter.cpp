// What a host sees until a friend has come by SSH. There is nothing to play yet, so the line to
// send has the screen to itself.

#include "screen/drawing/drawing.hpp"
#include "screen/match/match.hpp"
#include "ttt/view/wording/rooms.hpp"

namespace ttt::view {

void paint_invitation(Canvas& canvas, const SshInvitation& invitation, const Span& message,
                      const Controls& keys) {
  const int gap = canvas.size.height >= 16 ? 1 : 0;
  const int end =
      canvas.size.height - 1 - gap - static_cast<int>(wrap(message.text, canvas.size.width).size());
  int y = title_row(canvas.size) + 1;
  const auto paragraph = [&](const std::string& text, Style style) {
    y += paint_paragraph(canvas, y, end - y, text, style);
  };
  paint_masthead(canvas, "Play a friend");
  y += gap;
  if (const Phrase line{{friend_joins_with}, {invitation.command, bold}};
      width_of(line) <= canvas.size.width) {
    canvas.put_centred(y++, line);
  } else {
    paragraph(friend_joins_with, {});
    paragraph(invitation.command, bold);
  }
  for (const Span& note :
       {Span{"Send them that line. They paste it into any terminal, and need nothing else."},
        Span{others_watch_with + unbroken(invitation.watch_command)},
        Span{other_addresses_line(invitation)}, Span{fingerprint_lines(invitation), faint}}) {
    // Half an address or half a key would be worse than none.
    if (!note.text.empty() && gap + std::ssize(wrap(note.text, canvas.size.width)) <= end - y) {
      y += gap;
      paragraph(note.text, note.style);
    }
  }
  paint_paragraph(canvas, std::min(y + (y < end ? 2 * gap : 0), end), canvas.size.height,
                  message.text, message.style);
  paint_key_bar(canvas, keys, 1);
}

}  // namespace ttt::view
